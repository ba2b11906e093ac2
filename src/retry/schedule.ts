import {DutyCycle} from '../model/timing.js'
import type {Policy} from './policy.js'

const LONGEST_RESYNC_MS = 30_000
const RESYNC_MS_PER_READ = 50
const SHORTEST_LAST_LOOK_MS = 1500
const SHORTEST_REST_MS = 2
const LONGEST_REST_MS = 2000
const LONGEST_BACKOFF_MS = 1000
const BUSY_TICK_MS = 1000
const IDLE_TICK_MS = 5000

/** When the loop looks next. All times are on the monotonic clock. */
export class Schedule {
  private resyncMs: number
  private lastFresh = {startedAt: -Infinity, endedAt: -Infinity, tookMs: 0}
  private readonly duty = new DutyCycle(LONGEST_REST_MS)
  private cachedTookMs = 0
  private refuted = 0
  /** No cached pass starts before this, which folds a burst of events into few passes. */
  restsUntil = 0

  constructor(
    private readonly policy: Policy,
    private readonly deadline: number,
  ) {
    this.resyncMs = policy.intervalMs / 2
  }

  record(fresh: boolean, startedAt: number, endedAt: number, reads = 0): void {
    const tookMs = endedAt - startedAt
    this.restsUntil = fresh ? 0 : endedAt + Math.max(SHORTEST_REST_MS, this.duty.restAfter(tookMs))
    if (!fresh) return void (this.cachedTookMs = tookMs)
    this.lastFresh = {startedAt, endedAt, tookMs}
    this.resyncMs = Math.max(
      this.policy.intervalMs,
      reads * RESYNC_MS_PER_READ,
      Math.min(2 * this.resyncMs, LONGEST_RESYNC_MS),
    )
  }

  /** A fresh pass contradicted what a cached one saw. */
  refute(): void {
    this.refuted++
  }

  /** How long a fresh pass may take before the server counts as not answering. */
  get patienceMs(): number {
    return Math.max(SHORTEST_LAST_LOOK_MS, 3 * this.lastFresh.tookMs)
  }

  /** `wantedAt` is when the policy asks for one. A silent watch is also checked now and then, and before the deadline. */
  nextFreshAt(wantedAt: number): number {
    const {startedAt, endedAt, tookMs} = this.lastFresh
    const confirmAt = Math.max(wantedAt, endedAt + Math.min(50 * (2 ** this.refuted - 1), LONGEST_BACKOFF_MS))
    const resyncAt = endedAt + Math.max(this.resyncMs, Math.min(40 * tookMs, 10 * LONGEST_RESYNC_MS))
    const lastLookAt = this.deadline - 1.1 * this.patienceMs
    return Math.min(confirmAt, resyncAt, startedAt < lastLookAt - 250 ? lastLookAt : Infinity)
  }

  /** The longest pause between passes when nothing happens. */
  tickMs(ready: boolean): number {
    if (this.policy.timeSensitive || (ready && !this.policy.endless)) return BUSY_TICK_MS
    return Math.min(Math.max(IDLE_TICK_MS, 50 * this.cachedTookMs), LONGEST_RESYNC_MS)
  }
}
