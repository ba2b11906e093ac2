export interface PollHost {
  intervalMs: number
  /** Aborts when the source closes. */
  lifetime: AbortSignal
  budget: {isOpen: boolean}
  /** Wakes the loop. */
  changed(): void
}

interface PollOptions<T> {
  holdMs?: () => number
  /** While a watch reports the changes, nothing needs doing when the outcome is due. */
  isWatched?: () => boolean
  /** With this it is polled in the background, and wakes the loop only with news. */
  hasNews?: (before: T, after: T) => boolean
}

const FIRST_RETRY_MS = 250
// Longer than any pause between passes.
const IN_USE_MS = 45_000

/** The outcome of a request, held for cached passes until it is due again: after the interval, or sooner for a fault. */
export class Polled<T> {
  usedAt = performance.now()
  /** The last outcome, however old, unless a fault has followed it. */
  last?: T
  private latest?: Promise<T>
  private faults = 0
  private timer?: NodeJS.Timeout

  constructor(
    private readonly load: (signal: AbortSignal) => Promise<T>,
    private readonly host: PollHost,
    private readonly options: PollOptions<T> = {},
  ) {}

  fresh(signal: AbortSignal): Promise<T> {
    this.expire()
    this.usedAt = performance.now()
    const outcome = (this.latest = this.load(signal))
    outcome.then(
      (value) => this.hold(outcome, value),
      () => {
        // That a pass stopped waiting for it is no fault of the server.
        if (signal.aborted && outcome === this.latest) this.expire()
        else this.hold(outcome, undefined)
      },
    )
    return outcome
  }

  held(): Promise<T> {
    this.usedAt = performance.now()
    return this.latest ?? this.fresh(this.host.lifetime)
  }

  expire(): void {
    clearTimeout(this.timer)
    this.latest = undefined
  }

  private hold(outcome: Promise<T>, value: T | undefined): void {
    if (outcome !== this.latest) return
    this.last = value
    const holdMs = this.options.holdMs?.() ?? this.host.intervalMs
    // A hold that was stretched to spare the server is not shortened for a fault.
    const isRetry = value === undefined && holdMs <= this.host.intervalMs
    const ms = isRetry ? Math.min(holdMs, FIRST_RETRY_MS * 2 ** this.faults) : holdMs
    this.faults = value === undefined ? this.faults + 1 : 0
    this.timer = setTimeout(() => this.due(value), ms).unref()
  }

  private due(before: T | undefined): void {
    const {usedAt, host} = this
    const {isWatched, hasNews} = this.options
    this.expire()
    if (isWatched?.()) return void (this.last = undefined)
    if (!before || !hasNews || !host.budget.isOpen || performance.now() - usedAt > IN_USE_MS) return host.changed()
    this.fresh(host.lifetime).then(
      (after) => hasNews(before, after) && host.changed(),
      () => host.changed(),
    )
    this.usedAt = usedAt
  }
}
