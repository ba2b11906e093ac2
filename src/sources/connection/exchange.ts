import http, {type ClientRequest, type IncomingMessage, type RequestOptions} from 'node:http'
import https from 'node:https'
import type {Socket} from 'node:net'

import {formatDuration} from '../../model/duration.js'
import {ReadFault} from '../../model/errors.js'
import {LONGEST_TIMER_MS} from '../../model/timing.js'

// A NAT or a load balancer can forget an idle connection without a word. One that has rested must answer promptly.
const RESTED_MS = 1000
const PROBATION_MS = 700
const restingSince = new WeakMap<Socket, number>()

export interface Limits {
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
  private readonly request: ClientRequest
  private timer?: NodeJS.Timeout
  private probation?: NodeJS.Timeout
  private socket?: Socket
  private fault?: ReadFault
  private reject?: (error: Error) => void
  private incoming?: IncomingMessage

  constructor(
    options: RequestOptions,
    body: string | undefined,
    private readonly limits: Limits,
  ) {
    const {signals, patienceMs, route} = limits
    if (signals.some((signal) => signal.aborted)) throw outOfTime(route)
    this.request = (options.protocol === 'http:' ? http : https).request(options)
    this.response = new Promise((resolve, reject) => {
      this.reject = reject
      this.request.on('error', reject).on('response', (incoming) => {
        // Whoever reads the body meets the error; until then it must not be an uncaught one.
        this.incoming = incoming.on('error', () => {})
        clearTimeout(this.probation)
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
    clearTimeout(this.probation)
    if (this.socket && this.incoming?.readableEnded) return void restingSince.set(this.socket, performance.now())
    this.incoming?.destroy()
    this.request.destroy()
  }

  private readonly abort = (): void => this.cut(outOfTime(this.limits.route))

  private use(socket: Socket): void {
    this.socket = socket
    if (performance.now() - (restingSince.get(socket) ?? Infinity) < RESTED_MS) return
    const dead = new ReadFault('ConnectionClosed', `an idle connection to ${this.limits.route} had died`)
    this.probation = setTimeout(() => this.cut(dead), PROBATION_MS)
  }

  private cut(fault: ReadFault): void {
    this.fault ??= fault
    this.reject?.(fault)
    this.end()
  }
}
