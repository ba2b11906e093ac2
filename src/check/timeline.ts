import {blocks, type Finding} from '../model/finding.js'
import type {JournalEntry} from '../model/journal.js'
import type {Report, Span, SpanCause} from '../model/report.js'
import {rootCausesOf} from '../model/root-causes.js'
import {isStage} from '../model/stage.js'
import {followed, keyOfHeadline} from './journal.js'

const MOST_SPANS_OF_ONE = 50
const MOST_SPANS = 20_000
const MOST_DEPARTED = 500
const MOST_CAUSES = 10

interface OpenSpan extends Omit<Span, 'cause'> {
  /** How long each root cause has lasted, by reason, up to `causeAt`. */
  causes?: Map<string, SpanCause>
  cause?: SpanCause
  causeAt?: number
}

function lengthOf({fromSeconds, toSeconds}: OpenSpan): number {
  return toSeconds - fromSeconds
}

/** Gives the time of the shortest span, other than the first and the last, to the one before it. */
function thin(spans: OpenSpan[]): void {
  const lengths = spans.slice(1, -1).map(lengthOf)
  const at = lengths.indexOf(Math.min(...lengths))
  const [before, shortest, after] = spans.slice(at) as [OpenSpan, OpenSpan, OpenSpan]
  const joins = before.state === after.state && before.reason === after.reason && before.advisory === after.advisory
  before.toSeconds = (joins ? after : shortest).toSeconds
  spans.splice(at + 1, joins ? 2 : 1)
}

function closed({causes, cause: latest, causeAt = 0, ...span}: OpenSpan, endSeconds: number): Span {
  const toSeconds = Math.min(span.toSeconds, endSeconds)
  const totals = [...(causes?.values() ?? [])].map((cause) => {
    const seconds = cause.seconds + (cause === latest ? toSeconds - causeAt : 0)
    return {...cause, seconds: Math.round(seconds * 1000) / 1000}
  })
  return {...span, toSeconds, cause: totals.sort((a, b) => b.seconds - a.seconds)[0]}
}

/** The spans that each target and stage has spent in each state and reason: a view of the journal, of bounded size. */
export class Timeline {
  private readonly rows = new Map<string, OpenSpan[]>()
  private readonly departed = new Set<string>()
  private thinned = false

  add({changed, removed, elapsedSeconds}: JournalEntry): void {
    const at = this.rows.size === 0 ? 0 : elapsedSeconds
    const most = Math.max(4, Math.min(MOST_SPANS_OF_ONE, MOST_SPANS / this.rows.size))
    for (const headline of changed) {
      const {id, title, stage, state, reason, unstarted, advisory} = headline
      const key = keyOfHeadline(headline)
      const spans = this.rows.get(key) ?? []
      const last = this.departed.delete(key) ? undefined : spans.at(-1)
      if (last?.state === state && last.reason === reason && last.advisory === advisory) continue
      if (last) last.toSeconds = at
      spans.push({id, title, stage, state, reason, unstarted, advisory, fromSeconds: at, toSeconds: Infinity})
      this.rows.set(key, spans)
      this.thinned ||= spans.length > most
      while (spans.length > most) thin(spans)
    }
    for (const key of removed.map(keyOfHeadline)) {
      Object.assign(this.rows.get(key)?.at(-1) ?? {}, {toSeconds: at})
      this.departed.add(key)
    }
    for (const key of this.departed) {
      if (this.departed.size <= MOST_DEPARTED) break
      this.departed.delete(key)
      this.rows.delete(key)
      this.thinned = true
    }
  }

  /** Notes the root causes of a pass that has been explained. Later passes may have been added since. */
  explain(findings: readonly Finding[], at: number): void {
    const roots = new Map<Finding, Finding>()
    for (const list of [findings, ...findings.filter(isStage).map(({parts}) => parts)]) {
      for (const {members, targets} of rootCausesOf(list).toReversed()) {
        for (const target of targets) roots.set(target, members[0].found)
      }
    }
    for (const {found, stage} of followed(findings)) {
      const root = roots.get(found)
      if (!root) continue
      const span = this.rows.get(keyOfHeadline({id: found.id, stage}))?.findLast((each) => each.fromSeconds <= at)
      if (!span || at > span.toSeconds) continue
      if (span.cause) span.cause.seconds += at - (span.causeAt ?? at)
      const {id, title, reason, message} = root
      const causes = (span.causes ??= new Map<string, SpanCause>())
      const isBelow = found.parts.some(blocks) || found.causes.some(blocks)
      if (isBelow && (causes.has(reason) || causes.size < MOST_CAUSES)) {
        causes.set(reason, {id, title, reason, message, seconds: causes.get(reason)?.seconds ?? 0})
      }
      span.cause = isBelow ? causes.get(reason) : undefined
      span.causeAt = at
    }
  }

  until(endSeconds: number): Pick<Report, 'timeline' | 'timelineThinned'> {
    const timeline = [...this.rows.values()].flat().map((span) => closed(span, endSeconds))
    return {timeline, timelineThinned: this.thinned}
  }
}
