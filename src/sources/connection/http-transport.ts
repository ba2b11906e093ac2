import {setMaxListeners} from 'node:events'
import type {IncomingMessage, OutgoingHttpHeaders} from 'node:http'
import type {Agent} from 'node:https'
import pLimit from 'p-limit'

import {abortable} from './abortable.js'
import {createAgent, targetOf, type ServerRoute} from './agent.js'
import type {Credential, Credentials} from './credentials.js'
import {Exchange, outOfTime} from './exchange.js'
import {networkFault, routeTo} from './network-fault.js'
import {placeholderFault} from './placeholder.js'
import {addressOf, hostOf} from './profile.js'
import type {RequestLog} from './request-log.js'
import {readBody} from './response-body.js'
import type {ApiRequest, HttpResponse, HttpStream, Transport} from './transport.js'

export interface TransportSettings {
  route: ServerRoute
  credentials: Credentials
  /** Sent with every request. */
  headers: OutgoingHttpHeaders
  compress: boolean
  requestTimeoutMs?: number
  log?: RequestLog
}

interface OpenResponse {
  exchange: Exchange
  response: IncomingMessage
}

/** Streams do not count, so open watches never hold up a read. */
const MOST_PARALLEL_READS = 32

/** HTTP/1.1 with a connection for each open request. Redirects are answers: credentials go to one server only. */
export class HttpTransport implements Transport {
  private readonly address: string
  private readonly route: string
  private readonly queue = pLimit(MOST_PARALLEL_READS)
  private readonly closing = new AbortController()
  private pool?: {cert?: string; agent: Promise<Agent>}

  constructor(private readonly settings: TransportSettings) {
    this.address = addressOf(settings.route.server)
    this.route = routeTo(this.address, settings.route.proxy)
    setMaxListeners(Infinity, this.closing.signal)
  }

  async send(request: ApiRequest): Promise<HttpResponse> {
    const headers = {...(this.settings.compress && {'accept-encoding': 'gzip'}), ...request.headers}
    const read = async () => {
      const {exchange, response} = await this.ask({...request, headers})
      const span = {from: exchange.sentAt, to: performance.now(), reads: 1}
      const body = await readBody(exchange.chunks(), response.headers['content-encoding']).catch(this.fail)
      return {status: response.statusCode ?? 0, headers: response.headers, body, span}
    }
    // A login that hangs should be named as the cause, and should not take up a turn.
    await this.credentialFor(request)
    return abortable(this.queue(read), request.signal, () => outOfTime(this.route))
  }

  async stream(request: ApiRequest): Promise<HttpStream> {
    const {exchange, response} = await this.ask(request)
    exchange.waitIndefinitely()
    return {status: response.statusCode ?? 0, headers: response.headers, chunks: this.chunksOf(exchange)}
  }

  close(): void {
    this.closing.abort()
    this.settings.credentials.close()
    void this.pool?.agent.then(
      (agent) => agent.destroy(),
      () => {},
    )
  }

  private credentialFor({signal}: ApiRequest): Promise<Credential> {
    // Hundreds of requests can share one signal.
    setMaxListeners(Infinity, signal)
    return this.settings.credentials.current(signal)
  }

  private async ask(request: ApiRequest, mayRenew = true): Promise<OpenResponse> {
    const {credentials} = this.settings
    const credential = await this.credentialFor(request)
    const answer = await this.attempt(request, credential)
    if (answer.response.statusCode !== 401) {
      credentials.accepted()
      return answer
    }
    credentials.refused(credential)
    if (!mayRenew) return answer
    answer.exchange.waitIndefinitely()
    const renewed = await this.credentialFor(request).catch((fault: unknown) => {
      answer.exchange.end()
      throw fault
    })
    if (renewed.authorization === credential.authorization && renewed.cert === credential.cert) return answer
    answer.exchange.end()
    return this.ask(request, false)
  }

  private async attempt(request: ApiRequest, credential: Credential): Promise<OpenResponse> {
    const {route, log, requestTimeoutMs} = this.settings
    const {method = 'GET', path, body, signal} = request
    const {authorization} = credential
    const headers = {...this.settings.headers, ...request.headers, ...(authorization && {authorization})}
    const logOutcome = log?.(method, this.address + path, headers)
    const host = hostOf(route.server)
    let exchange: Exchange | undefined
    try {
      const placeholder = placeholderFault(host, [host])
      if (placeholder) throw placeholder
      const agent = await this.agentFor(credential)
      exchange = new Exchange(
        {...targetOf(route), agent, method, path: this.address.slice(route.server.origin.length) + path, headers},
        body,
        {signals: [signal, this.closing.signal], patienceMs: requestTimeoutMs ?? request.patienceMs, route: this.route},
      )
      const response = await exchange.response
      logOutcome?.(`${response.statusCode} ${response.statusMessage}`)
      return {exchange, response}
    } catch (error) {
      const fault = networkFault(error, this.address, route.proxy)
      logOutcome?.(fault.reason)
      exchange?.end()
      if (!exchange?.reusedSocket || signal.aborted) throw fault
      // What killed one idle connection has probably killed the others.
      await this.dropIdleConnections()
      // The server may close an idle connection just as we reuse it. Every request here is safe to repeat.
      if (fault.reason === 'ConnectionClosed') return this.attempt(request, credential)
      throw fault
    }
  }

  private agentFor(credential: Credential): Promise<Agent> {
    if (!this.pool || this.pool.cert !== credential.cert) {
      void this.dropIdleConnections()
      this.pool = {cert: credential.cert, agent: createAgent(this.settings.route, credential, this.closing.signal)}
    }
    return this.pool.agent
  }

  private async dropIdleConnections(): Promise<void> {
    const agent = await this.pool?.agent.catch(() => undefined)
    for (const socket of Object.values(agent?.freeSockets ?? {}).flat()) socket?.destroy()
  }

  private async *chunksOf(exchange: Exchange): AsyncGenerator<Buffer> {
    try {
      yield* exchange.chunks()
    } catch (error) {
      this.fail(error)
    }
  }

  private readonly fail = (error: unknown): never => {
    throw networkFault(error, this.address, this.settings.route.proxy)
  }
}
