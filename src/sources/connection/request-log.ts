import type {OutgoingHttpHeaders} from 'node:http'

import type {Surroundings} from './options.js'

/** The level at which kubectl adds request headers. */
const HEADERS_LEVEL = 7

/** Called as a request starts; what it returns is called with the status or the fault. */
export type RequestLog = (method: string, url: string, headers: OutgoingHttpHeaders) => (outcome: string) => void

/** Bodies are never logged, since they can hold Secrets. */
export function requestLog(verbosity: number, stderr: Surroundings['stderr']): RequestLog | undefined {
  if (verbosity <= 0) return undefined
  return (method, url, headers) => {
    const started = Date.now()
    return (outcome) => {
      const time = new Date(started).toISOString().slice(11, 23)
      const lines = [`${time} ${method} ${url} ${outcome} in ${Date.now() - started}ms`]
      if (verbosity >= HEADERS_LEVEL) lines.push(...Object.entries(headers).map(headerLine))
      stderr.write(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join(''))
    }
  }
}

function headerLine([name, value]: [string, OutgoingHttpHeaders[string]]): string {
  const text = String(value)
  return `    ${name}: ${name === 'authorization' ? `${text.split(' ')[0]} <masked>` : text}`
}
