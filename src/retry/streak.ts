import {formatDuration} from '../model/duration.js'
import type {Finding} from '../model/finding.js'
import {joinBlocking} from '../model/roll-up.js'
import {byPath, flapBetween, heldBetween, type FindingsByPath} from './compare-passes.js'
import type {Policy} from './policy.js'

export interface Observation {
  findings: readonly Finding[]
  ready: boolean
  fresh: boolean
  startedAt: number
  endedAt: number
  /** Why readiness may not have held since the last pass. */
  interruption?: string
  /** Its reads were too far apart to count as one moment. */
  spread?: boolean
}

/** An unbroken run of ready passes, measured against `--stable-for` and `--count`. */
export class Streak {
  /** How many runs have been broken so far. */
  resets = 0
  /** What broke the last one. */
  lastBreak?: string
  private run?: {since: number; counted: number; countedAt: number; spread?: FindingsByPath}
  private seen: FindingsByPath = new Map()

  constructor(private readonly policy: Policy) {}

  /** Takes in a pass, and says whether it meets the policy. */
  observe({findings, ready, fresh, startedAt, endedAt, interruption, spread}: Observation): boolean {
    const {stableForMs, count, intervalMs, endless} = this.policy
    const tracked = ready && this.hasWindow
    const seen = byPath(tracked ? findings : [])
    if (this.run) {
      const broke = ready ? (flapBetween(this.seen, seen) ?? interruption) : joinBlocking(findings)
      if (broke !== undefined) {
        this.run = undefined
        this.lastBreak = broke
        this.resets++
      }
    }
    this.seen = seen
    if (!ready) return false

    // From the end of the first pass to the start of the last, so that a slow pass cannot shorten the window.
    const run = (this.run ??= {since: endedAt, counted: 0, countedAt: -Infinity})
    if (!fresh) return false
    // Two spread passes in a row that agree were both true of the moment between them.
    const earlier = run.spread
    run.spread = spread ? byPath(findings) : undefined
    if (run.spread && !(earlier && heldBetween(earlier, run.spread))) return false
    if (startedAt >= run.countedAt + intervalMs) {
      run.counted++
      run.countedAt = endedAt
    }
    return !endless && run.counted >= count && (stableForMs === 0 || startedAt >= run.since + stableForMs)
  }

  /** Whether it matters what happens between the last pass and the next. */
  get isOpen(): boolean {
    return !!this.run && (this.hasWindow || !!this.run.spread)
  }

  private get hasWindow(): boolean {
    return this.policy.stableForMs > 0 || this.policy.count > 1 || !!this.policy.endless
  }

  /** When a fresh pass could next bring the run closer to its end. */
  get dueAt(): number {
    const {stableForMs, count, intervalMs, endless} = this.policy
    if (!this.run || endless) return Infinity
    return this.run.counted < count ? this.run.countedAt + intervalMs : this.run.since + stableForMs
  }

  /** What is still needed, while all is ready. */
  holding(now: number): string | undefined {
    const {stableForMs, count, endless} = this.policy
    if (!this.run || endless) return undefined
    const heldMs = Math.min(Math.floor((now - this.run.since) / 1000) * 1000, stableForMs)
    const needs = [
      stableForMs > 0 && `ready for ${formatDuration(heldMs)} of ${formatDuration(stableForMs)}`,
      count > 1 && `ready in ${Math.min(this.run.counted, count)} of ${count} passes`,
    ]
    const unconfirmed = this.run.spread
      ? 'its reads were too far apart, and no second look has confirmed them'
      : 'not yet confirmed by a fresh look'
    return needs.filter(Boolean).join(', ') || `ready, but ${unconfirmed}`
  }
}
