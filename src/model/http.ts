import type {ReadFault} from './errors.js'
import type {ReadSpan} from './read-span.js'

/** Where a client of a route or a Service sends its requests. */
export interface Frontend {
  secure: boolean
  /** A name or an IP address. Absent if none is published. */
  address?: string
  port: number
  /** For the Host header, SNI and the certificate, if that is not the address. */
  host?: string
  /** It can be reached only from within the cluster. */
  internal?: boolean
}

/** All of an object's, or why it has none. */
export type Frontends = readonly Frontend[] | {lack: string; internal?: boolean}

export interface HttpRequest extends Frontend {
  address: string
  /** With its query, already escaped. */
  path: string
}

export type HttpOutcome = ({status: number} | {fault: ReadFault}) & {span: ReadSpan}

/** Sends one GET with no credentials, and reads no more than the status. */
export type SendHttp = (request: HttpRequest, signal: AbortSignal) => Promise<HttpOutcome>

/** `host:port` as a URL has it: an IPv6 address in brackets, and no default port. */
export function authorityOf(host: string, {secure, port}: Frontend): string {
  return `${host.includes(':') ? `[${host}]` : host}${port === (secure ? 443 : 80) ? '' : `:${port}`}`
}

export function originOf(host: string, frontend: Frontend): string {
  return `${frontend.secure ? 'https' : 'http'}://${authorityOf(host, frontend)}`
}
