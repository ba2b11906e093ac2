import type {ReadSpan} from '../../model/read-span.js'
import type {ApiResponse} from '../../model/reader.js'

export interface ApiRequest {
  /** With its query string, already escaped. */
  path: string
  method?: 'GET' | 'POST' | 'PATCH' | 'PUT'
  headers?: Readonly<Record<string, string>>
  body?: string
  signal: AbortSignal
  /** Give up with a `NoAnswer` fault after this long without a byte. `--request-timeout` replaces it. */
  patienceMs: number
}

export interface HttpResponse extends ApiResponse {
  headers: Readonly<Record<string, string | string[] | undefined>>
  /** From when the request went out, after any login and queueing, to its first answer. */
  span?: ReadSpan
}

export interface HttpStream extends Omit<HttpResponse, 'body'> {
  /** Throws a `ReadFault` if the stream is cut. Patience applies only until the headers arrive. */
  chunks: AsyncIterable<Uint8Array>
}

/**
 * Authenticated HTTP to one API server. Every status is an answer, and all else is a `ReadFault`, an aborted request
 * included. It does not retry, except once with renewed credentials after a 401.
 */
export interface Transport {
  send(request: ApiRequest): Promise<HttpResponse>
  stream(request: ApiRequest): Promise<HttpStream>
  close(): void
}

export interface Connection {
  context: string
  /** The context's namespace, or `default`. */
  namespace: string
  server: string
  /** This runs in a Pod of that cluster. */
  inCluster?: boolean
  transport: Transport
  /** Gets credentials now, so that a login prompt comes before live progress. Faults are left for the first request. */
  authenticate(signal: AbortSignal): Promise<void>
}
