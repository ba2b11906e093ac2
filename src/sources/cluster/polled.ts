export interface PollHost {
  intervalMs: number
  /** Aborts when the source closes. */
  lifetime: AbortSignal
  /** Wakes the loop. */
  changed(): void
}

const FIRST_RETRY_MS = 250

/** The outcome of a request, held for cached passes until it is due again: after the interval, or sooner for a fault. */
export class Polled<T> {
  usedAt = performance.now()
  private latest?: Promise<T>
  private faults = 0
  private timer?: NodeJS.Timeout

  constructor(
    private readonly load: (signal: AbortSignal) => Promise<T>,
    private readonly host: PollHost,
    /** While a watch reports the changes, nobody needs waking when the outcome is due. */
    private readonly isWatched = (): boolean => false,
  ) {}

  fresh(signal: AbortSignal): Promise<T> {
    this.expire()
    this.usedAt = performance.now()
    const outcome = (this.latest = this.load(signal))
    const retryMs = Math.min(this.host.intervalMs, FIRST_RETRY_MS * 2 ** this.faults)
    outcome.then(
      () => this.holdFor(outcome, this.host.intervalMs, 0),
      () => {
        // That a pass stopped waiting for it is no fault of the server.
        if (signal.aborted && outcome === this.latest) this.expire()
        else this.holdFor(outcome, retryMs, this.faults + 1)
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

  private holdFor(outcome: Promise<T>, ms: number, faults: number): void {
    if (outcome !== this.latest) return
    this.faults = faults
    this.timer = setTimeout(() => {
      this.expire()
      if (!this.isWatched()) this.host.changed()
    }, ms).unref()
  }
}
