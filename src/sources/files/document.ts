import {UsageError} from '../../model/errors.js'

/** One JSON value or YAML document of a file. Lines count from 1. */
export interface Document {
  value: unknown
  line: number
  /** Where a mapping near the top of `value` begins, or one of its keys in YAML. It is slow in a large JSON file. */
  lineOf: (node: unknown, key?: string) => number
}

// Stated in docs/input-files.md.
export const MOST_BYTES = 500 * 2 ** 20
export const MOST_DEPTH = 200
export const MOST_ALIASED_VALUES = 1_000_000

export const TOO_DEEP = `values are nested more than ${MOST_DEPTH} levels deep`
export const UNRENDERED = 'this is an unrendered template; render it first, as with helm template or envsubst'

/** The problem must never quote the file, which may hold a Secret or a credential. */
export function errorAt(name: string, line: number, problem: string): UsageError {
  return new UsageError(`${name}, line ${line}: ${problem}`)
}

export function tooLarge(name: string): UsageError {
  return new UsageError(`${name} is larger than the limit of ${MOST_BYTES / 2 ** 20} MiB; split it into several files`)
}

export function countLineBreaks(text: string, start: number, end: number): number {
  const part = text.slice(start, end)
  let count = 0
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++
  return count
}
