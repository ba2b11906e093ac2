import {finding, type Finding} from '../../model/finding.js'
import type {Probe, ProbeContext} from '../../model/probe.js'
import {joinSpans} from '../../model/read-span.js'
import type {Reader, Review, Source, Tracker} from '../../model/reader.js'
import {limit, LONGEST_TIMER_MS} from '../../model/timing.js'
import {pending} from '../../model/verdict.js'
import {findingsOf, reviewed} from '../../retry/look.js'
import {FileSource} from '../../sources/file-source.js'
import type {StageSpec} from './read.js'
import type {Stage} from './stage.js'

// A stage's last look starts at its timeout. One that hangs is given up after this long.
const LAST_LOOK_MS = 1000
const SHORTEST_REST_MS = 50
const TICK_MS = 1000

/**
 * The stages of a plan, as one probe and one source for the one loop. All stages of a cluster read through one reader in
 * a pass, so they share requests, and the pass that ends the wait sees them all together.
 */
export class Stages implements Source {
  /** Aborts when a stage is past its timeout and no look has come back to say so. */
  readonly overdue = new AbortController()
  private readonly byName: ReadonlyMap<string, Stage>
  private readonly sources: readonly Source[]
  private readonly nothing = new FileSource([])
  private trackers = new Map<Source, Tracker>()
  private pass = {fresh: true, signal: AbortSignal.abort()}
  private review: Review = {}
  private timer?: NodeJS.Timeout

  constructor(readonly all: readonly Stage[]) {
    this.byName = new Map(all.map((stage) => [stage.spec.name, stage]))
    this.sources = [...new Set(all.map(({check}) => check.source))]
  }

  // No one reader serves all clusters, so the loop gets an empty one, and `probe` takes the real ones.
  fresh = (): Reader => this.nothing
  cached = (): Reader => this.nothing
  close = (): void => clearTimeout(this.timer)

  track(lifetime: AbortSignal): Tracker {
    this.trackers = new Map(this.sources.map((source) => [source, source.track(lifetime)]))
    const begin = (fresh: boolean) => (signal: AbortSignal) => {
      this.pass = {fresh, signal}
      return this.nothing
    }
    return {fresh: begin(true), cached: begin(false), review: () => this.review}
  }

  async changed(signal: AbortSignal): Promise<void> {
    const ticks = this.all.some((stage) => stage.ticks)
    const idle = limit(Math.min(Math.max(this.dueInMs(), SHORTEST_REST_MS), ticks ? TICK_MS : Infinity), signal)
    await Promise.race(this.sources.map((source) => source.changed(idle.signal))).finally(idle.end)
  }

  probe: Probe = async (context) => {
    this.review = {}
    const fresh = this.pass.fresh || this.dueInMs() <= 0
    const findings = await this.look(fresh, context)
    const canStart = ({started, spec}: Stage): boolean =>
      !started && this.needsOf(spec).every((need) => findings[this.all.indexOf(need)]?.state === 'ready')
    return (!fresh && this.dueInMs() <= 0) || this.all.some(canStart) ? this.look(true, context) : findings
  }

  private dueInMs(): number {
    return Math.min(...this.all.map(({dueAt}) => dueAt)) - performance.now()
  }

  private needsOf({needs}: StageSpec): Stage[] {
    return needs.flatMap((name) => this.byName.get(name) ?? [])
  }

  private watchClocks(): void {
    clearTimeout(this.timer)
    const leftMs = Math.min(...this.all.map(({expiresAt}) => expiresAt)) + LAST_LOOK_MS - performance.now()
    this.timer = setTimeout(() => this.overdue.abort(), Math.min(leftMs, LONGEST_TIMER_MS)).unref()
  }

  /** Stages that have started are looked at together, and each other one after those that it needs. */
  private async look(fresh: boolean, outer: ProbeContext): Promise<Finding[]> {
    const startedAt = performance.now()
    const readerOf = memoised((source: Source) =>
      (this.trackers.get(source) ?? source)[fresh ? 'fresh' : 'cached'](this.pass.signal),
    )
    const contextOf = memoised(({check, subject}: Stage): ProbeContext => ({
      read: readerOf(check.source),
      now: Date.now(),
      // Two stages may ask different things of one member.
      follow: async (member) => ({
        ...(await outer.follow({...member, id: `${subject.id}/${member.id}`})),
        id: member.id,
      }),
    }))
    const awaitedBy = memoised(async (stage: Stage): Promise<string[]> => {
      const needs = stage.started ? [] : this.needsOf(stage.spec)
      const seen = await Promise.all(needs.map(findingsIn))
      return needs.filter((need, at) => !need.allows(seen[at] ?? [], fresh)).map(({spec}) => spec.name)
    })
    const findingsIn = memoised(async (stage: Stage): Promise<readonly Finding[]> => {
      if ((await awaitedBy(stage)).length > 0) return []
      if (!stage.started) stage.start()
      this.watchClocks()
      return findingsOf(stage.check.probe, contextOf(stage))
    })
    await Promise.all(this.all.map(findingsIn))

    const reviewOf = memoised((source: Source) => this.trackers.get(source)?.review() ?? {})
    const conclude = async (stage: Stage): Promise<Finding> => {
      if (!stage.started)
        return finding(stage.subject, pending('NotStarted', `waits for ${(await awaitedBy(stage)).join(', ')}`))
      const {probe, source} = stage.check
      const look = await reviewed(await findingsIn(stage), probe, contextOf(stage), reviewOf(source), true)
      const doubted = look.contradicted || look.outdated
      this.review.outdated ||= doubted
      this.review.lostChanges ||= look.interruption !== undefined
      return stage.observe({...look, fresh: fresh && !doubted, startedAt})
    }
    const findings = await Promise.all(this.all.map(conclude))
    const read = new Set(this.all.filter(({started}) => started).map(({check}) => check.source))
    this.review.span = [...read].map((source) => reviewOf(source).span).reduce(joinSpans, undefined)
    this.watchClocks()
    return findings
  }
}

function memoised<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>()
  return (key) => {
    if (!made.has(key)) made.set(key, make(key))
    return made.get(key) as Value
  }
}
