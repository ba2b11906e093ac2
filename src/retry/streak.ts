import {formatDuration} from '../model/duration.js'
import type {Finding} from '../model/finding.js'
import type {Policy} from './policy.js'

export interface Observation {
  findings: readonly Finding[]
  ready: boolean
  fresh: boolean
  startedAt: number
  endedAt: number
  breaks: number
}

const NOT_GATING = ''

function signaturesOf(findings: readonly Finding[], path = '', into = new Map<string, string>()): Map<string, string> {
  for (const {id, advisory, state, object, since, parts} of findings) {
    const key = `${path}\n${id}`
    into.set(key, advisory ? NOT_GATING : `${state} ${object?.metadata.uid} ${since}`)
    if (!advisory) signaturesOf(parts, key, into)
  }
  return into
}

/** True if something that gates is new, was replaced, or changed state and back between two passes. */
function hasFlapped(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): boolean {
  for (const [key, signature] of after) {
    const earlier = before.get(key)
    if (signature === NOT_GATING || earlier === signature || earlier === NOT_GATING) continue
    const parent = key.slice(0, key.lastIndexOf('\n'))
    if (earlier !== undefined || parent === '' || before.get(parent) !== NOT_GATING) return true
  }
  return false
}

/** An unbroken run of ready passes, measured against `--stable-for` and `--count`. */
export class Streak {
  /** How many runs have been broken so far. */
  resets = 0
  private run?: {since: number; counted: number; countedAt: number}
  private signatures = new Map<string, string>()
  private breaks = 0

  constructor(private readonly policy: Policy) {}

  /** Takes in a pass, and says whether it meets the policy. */
  observe({findings, ready, fresh, startedAt, endedAt, breaks}: Observation): boolean {
    const {stableForMs, count, intervalMs, endless} = this.policy
    const tracked = ready && (stableForMs > 0 || count > 1 || endless)
    const signatures = tracked ? signaturesOf(findings) : new Map<string, string>()
    if (this.run && (!ready || breaks !== this.breaks || hasFlapped(this.signatures, signatures))) {
      this.run = undefined
      this.resets++
    }
    this.signatures = signatures
    this.breaks = breaks
    if (!ready) return false

    // From the end of the first pass to the start of the last, so that a slow pass cannot shorten the window.
    const run = (this.run ??= {since: endedAt, counted: 0, countedAt: -Infinity})
    if (fresh && startedAt >= run.countedAt + intervalMs) {
      run.counted++
      run.countedAt = endedAt
    }
    return !endless && fresh && run.counted >= count && (stableForMs === 0 || startedAt >= run.since + stableForMs)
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
    return needs.filter(Boolean).join(', ') || 'ready, but not yet confirmed by a fresh look'
  }
}
