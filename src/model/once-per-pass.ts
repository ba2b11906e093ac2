import type {ProbeContext} from './probe.js'
import type {Reader} from './reader.js'

/** Runs `load` once for each pass and key, so that thousands of objects can share one read and its index. */
export function oncePerPass<Pass extends Reader | ProbeContext, T>(
  load: (pass: Pass, ...key: string[]) => Promise<T>,
): typeof load {
  const passes = new WeakMap<Pass, Map<string, Promise<T>>>()
  return (pass, ...key) => {
    const loads = passes.get(pass) ?? new Map<string, Promise<T>>()
    const joined = key.join('\n')
    const loading = loads.get(joined) ?? load(pass, ...key)
    passes.set(pass, loads.set(joined, loading))
    return loading
  }
}
