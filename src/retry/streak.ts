import {formatDuration} from '../model/duration.js'
import type {Finding} from '../model/finding.js'
import {joinBlocking} from '../model/roll-up.js'
import type {Policy} from './policy.js'

export interface Observation {
  findings: readonly Finding[]
  ready: boolean
  fresh: boolean
  startedAt: number
  endedAt: number
  breaks: number
}

/** Each finding by its path in the tree, down to the advisories. */
function byPath(findings: readonly Finding[], path = '', into = new Map<string, Finding>()): Map<string, Finding> {
  for (const found of findings) {
    const key = `${path}\n${found.id}`
    into.set(key, found)
    if (!found.advisory) byPath(found.parts, key, into)
  }
  return into
}

/** Names something that gates and is new, was replaced, or changed state and back between two passes. */
function flapBetween(before: ReadonlyMap<string, Finding>, after: ReadonlyMap<string, Finding>): string | undefined {
  for (const [key, {advisory, title, state, since, object}] of after) {
    const earlier = before.get(key)
    if (advisory || earlier?.advisory) continue
    if (!earlier) {
      // The parts of what was an advisory were not recorded, so they are not new.
      const parent = key.slice(0, key.lastIndexOf('\n'))
      if (parent === '' || before.get(parent)?.advisory === false) return `${title} joined`
    } else if (earlier.object?.metadata.uid !== object?.metadata.uid) return `${title} was replaced`
    else if (earlier.state !== state || earlier.since !== since) return `${title} had a transition`
  }
  return undefined
}

/** An unbroken run of ready passes, measured against `--stable-for` and `--count`. */
export class Streak {
  /** How many runs have been broken so far. */
  resets = 0
  /** What broke the last one. */
  lastBreak?: string
  private run?: {since: number; counted: number; countedAt: number}
  private seen = new Map<string, Finding>()
  private breaks = 0

  constructor(private readonly policy: Policy) {}

  /** Takes in a pass, and says whether it meets the policy. */
  observe({findings, ready, fresh, startedAt, endedAt, breaks}: Observation): boolean {
    const {stableForMs, count, intervalMs, endless} = this.policy
    const tracked = ready && (stableForMs > 0 || count > 1 || endless)
    const seen = byPath(tracked ? findings : [])
    if (this.run) {
      const unseen = breaks === this.breaks ? undefined : 'a watch broke, or something changed and changed back'
      const broke = ready ? (flapBetween(this.seen, seen) ?? unseen) : joinBlocking(findings)
      if (broke !== undefined) {
        this.run = undefined
        this.lastBreak = broke
        this.resets++
      }
    }
    this.seen = seen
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
