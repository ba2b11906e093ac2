import {messageOf, ReadFault} from '../../model/errors.js'
import {abortable} from './abortable.js'

export interface Credential {
  /** The value of the Authorization header. */
  authorization?: string
  cert?: string
  key?: string
  expiresAt?: number
}

/** One way to get credentials. */
export interface Login {
  /** For messages, such as "the credential plugin aws". */
  title: string
  obtain(signal: AbortSignal): Credential | Promise<Credential>
}

// A login can start a process or open a browser, so failures, refusals and short lives must not make it spin.
const SHORTEST_LIFE_MS = 1000
const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 30_000

/** Runs a login once at a time, and keeps its result until it expires or is refused. */
export class Credentials {
  private result?: Credential | ReadFault
  private goodUntil = 0
  private running?: Promise<Credential>
  /** Logins that failed or were refused since a credential last worked. */
  private failuresInARow = 0
  private wasRefused = false
  private obtainedAt = 0
  private readonly closing = new AbortController()

  constructor(private readonly login: Login) {}

  async current(signal: AbortSignal): Promise<Credential> {
    if (this.result && Date.now() < this.goodUntil) {
      if (this.result instanceof ReadFault) throw this.result
      return this.result
    }
    if (!this.running && signal.aborted) throw this.result instanceof ReadFault ? this.result : this.unfinished()
    this.running ??= this.obtain().finally(() => (this.running = undefined))
    return abortable(this.running, signal, () => this.unfinished())
  }

  accepted(): void {
    this.failuresInARow = 0
  }

  /** The first refusal brings a new login at once; further ones in a row, after a growing pause. */
  refused(credential: Credential): void {
    if (credential !== this.result) return
    this.goodUntil = Math.min(this.goodUntil, this.obtainedAt + this.pause())
    this.wasRefused = true
  }

  close(): void {
    this.closing.abort()
  }

  private async obtain(): Promise<Credential> {
    if (this.wasRefused) this.failuresInARow++
    this.wasRefused = false
    try {
      const credential = await this.login.obtain(this.closing.signal)
      this.obtainedAt = Date.now()
      this.goodUntil = Math.max(credential.expiresAt ?? Infinity, this.obtainedAt + SHORTEST_LIFE_MS)
      return (this.result = credential)
    } catch (error) {
      this.failuresInARow++
      this.goodUntil = Date.now() + this.pause()
      throw (this.result = new ReadFault('CredentialsError', messageOf(error)))
    }
  }

  private pause(): number {
    return this.failuresInARow === 0 ? 0 : Math.min(FIRST_PAUSE_MS * 2 ** (this.failuresInARow - 1), LONGEST_PAUSE_MS)
  }

  private unfinished(): ReadFault {
    return new ReadFault('CredentialsError', `${this.login.title} did not finish in time`)
  }
}
