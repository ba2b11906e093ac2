import type {ChildProcess} from 'node:child_process'
import dns, {type LookupOptions} from 'node:dns'

type LookupDone = (error: Error | null, ...found: unknown[]) => void

interface LookupReply {
  id: number
  error?: {message: string; code?: string}
  found: unknown[]
}

const RESOLVER = `
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  process.on('message', ({id, host, options}) =>
    require('node:dns').lookup(host, options, (error, ...found) =>
      process.send({id, found, error: error && {message: error.message, code: error.code}})))`

/**
 * Node.js cannot exit while the system's resolver is at work, even through `process.exit`. So this process looks names
 * up in a child, which ends with it. Bun exits at once, and a library must leave its host's resolver alone.
 */
export function isolateLookups(): void {
  if (process.versions.bun) return
  const inProcess = dns.lookup as (...args: unknown[]) => void
  const requests = new Map<number, [host: string, options: LookupOptions, done: LookupDone]>()
  let resolver: Promise<ChildProcess> | undefined
  let lastId = 0

  function giveUp(): void {
    Object.assign(dns, {lookup: inProcess})
    for (const request of requests.values()) inProcess(...request)
    requests.clear()
  }

  function receive({id, error, found}: LookupReply): void {
    const done = requests.get(id)?.[2]
    requests.delete(id)
    done?.(error ? Object.assign(new Error(error.message), error) : null, ...found)
  }

  async function start(): Promise<ChildProcess> {
    const {spawn} = await import('node:child_process')
    // It needs no certificates, and loading them doubles its start.
    const env = {...process.env, NODE_EXTRA_CA_CERTS: undefined}
    const child = spawn(process.execPath, ['-e', RESOLVER], {
      env,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      windowsHide: true,
    })
    return child.on('message', receive).on('error', giveUp).on('exit', giveUp)
  }

  function lookup(host: string, options: LookupOptions, done?: LookupDone): void {
    if (host === 'localhost' || !done) return inProcess(host, options, done)
    const id = ++lastId
    requests.set(id, [host, options, done])
    ;(resolver ??= start()).then((child) => child.send({id, host, options})).catch(giveUp)
  }
  Object.assign(dns, {lookup})
}
