import http, {type ClientRequest, type IncomingMessage, type RequestOptions} from 'node:http'
import https from 'node:https'
import type {Socket} from 'node:net'

import {formatDuration} from '../../model/duration.js'
import {ReadFault} from '../../model/errors.js'
import {LONGEST_TIMER_MS} from '../../model/timing.js'

// A NAT or a load balancer can drop an idle connection silently, so a reused one must answer quickly.
const IDLE_MS = 1000
const REUSED_PATIENCE_MS = 700
const idleSince = new WeakMap<Socket, number>()

export interface ExchangeLimits {
  /** Any of them ends the exchange. */
  signals: readonly AbortSignal[]
  patienceMs: number
  /** Names the server in messages. */
  route: string
}

export function outOfTime(route: string): ReadFault {
  return new ReadFault('NoAnswer', `no answer from ${route} in time`)
}

/** One request and its response. It keeps its own timer, since a socket's does not cover lookups and tunnels. */
export class Exchange {
  readonly response: Promise<IncomingMessage>
  readonly sentAt = performance.now()
  private readonly request: ClientRequest
  private timer?: NodeJS.Timeout
  private reuseTimer?: NodeJS.Timeout
  private socket?: Socket
  private fault?: ReadFault
  private reject?: (error: Error) => void
  private incoming?: IncomingMessage

  constructor(
    options: RequestOptions,
    body: string | undefined,
    private readonly limits: ExchangeLimits,
  ) {
    const {signals, patienceMs, route} = limits
    if (signals.some((signal) => signal.aborted)) throw outOfTime(route)
    this.request = (options.protocol === 'http:' ? http : https).request(options)
    this.response = new Promise((resolve, reject) => {
      this.reject = reject
      this.request.on('error', reject).on('response', (incoming) => {
        // Whoever reads the body meets the error; until then it must not be an uncaught one.
        this.incoming = incoming.on('error', () => {})
        clearTimeout(this.reuseTimer)
        this.timer?.refresh()
        resolve(incoming)
      })
    })
    this.request.on('socket', (socket) => this.use(socket))
    this.timer = setTimeout(
      () => this.cut(new ReadFault('NoAnswer', `no answer from ${route} within ${formatDuration(patienceMs)}`)),
      Math.min(patienceMs, LONGEST_TIMER_MS),
    )
    for (const signal of signals) signal.addEventListener('abort', this.abort)
    // As a string, the body would be joined to the headers and change their encoding.
    this.request.end(body === undefined ? undefined : Buffer.from(body))
  }

  get reusedSocket(): boolean {
    return this.request.reusedSocket
  }

  /** For a watch, which may be silent for as long as it likes. */
  waitIndefinitely(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }

  async *chunks(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of await this.response) {
        this.timer?.refresh()
        yield chunk as Buffer
      }
      if (this.fault) throw this.fault
    } catch (error) {
      throw this.fault ?? error
    } finally {
      this.end()
    }
  }

  /** A connection whose response was read to its end stays in the pool. */
  end(): void {
    clearTimeout(this.timer)
    for (const signal of this.limits.signals) signal.removeEventListener('abort', this.abort)
    clearTimeout(this.reuseTimer)
    if (this.socket && this.incoming?.readableEnded) return void idleSince.set(this.socket, performance.now())
    this.incoming?.destroy()
    this.request.destroy()
  }

  private readonly abort = (): void => this.cut(outOfTime(this.limits.route))

  private use(socket: Socket): void {
    this.socket = socket
    if (performance.now() - (idleSince.get(socket) ?? Infinity) < IDLE_MS) return
    const dead = new ReadFault('ConnectionClosed', `an idle connection to ${this.limits.route} had died`)
    this.reuseTimer = setTimeout(() => this.cut(dead), REUSED_PATIENCE_MS)
  }

  private cut(fault: ReadFault): void {
    this.fault ??= fault
    this.reject?.(fault)
    this.end()
  }
}
