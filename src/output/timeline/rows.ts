import {formatDuration} from '../../model/duration.js'
import {groupBy} from '../../model/group-by.js'
import type {Report, Span} from '../../model/report.js'
import {isStage} from '../../model/stage.js'
import {oneLine} from '../plain-text.js'

/** A target or a stage, with all its spans. */
export interface TimelineRow {
  id: string
  title: string
  stage?: string
  spans: readonly Span[]
  /** Those in which it was waited for. */
  delays: readonly Span[]
  seconds: number
}

const MOST_ROWS = 20
const MOST_IN_A_STAGE = 5

export function formatSeconds(seconds: number): string {
  return formatDuration(seconds * 1000)
}

export function secondsIn({fromSeconds, toSeconds}: Span): number {
  return toSeconds - fromSeconds
}

export function isDelayed({delays}: TimelineRow): boolean {
  return delays.length > 0
}

export function rowsOf(timeline: readonly Span[]): TimelineRow[] {
  const rows = [...groupBy(timeline, ({id, stage}) => `${stage}\n${id}`).values()].map((spans) => {
    const delays = spans.filter(({state, unstarted, advisory}) => state !== 'ready' && !unstarted && !advisory)
    const seconds = delays.reduce((sum, span) => sum + secondsIn(span), 0)
    return {id: spans[0].id, title: oneLine(spans[0].title), stage: spans[0].stage, spans, delays, seconds}
  })
  return rows.sort((a, b) => b.seconds - a.seconds)
}

/** Slowest first, with a stage's slow targets after it; and a note on what is left out. */
export function shownRows({timeline = [], timelineThinned}: Report): {rows: TimelineRow[]; note: string} {
  const all = rowsOf(timeline)
  const byStage = groupBy(all, ({stage}) => stage)
  const rows = (byStage.get(undefined) ?? [])
    .slice(0, MOST_ROWS)
    .flatMap((row) => [row, ...(byStage.get(row.id) ?? []).filter(isDelayed).slice(0, MOST_IN_A_STAGE)])
  const more = all.filter(isDelayed).length - rows.filter(isDelayed).length
  const notes = [
    more > 0 && `Not drawn: ${more} more that ${more === 1 ? 'was' : 'were'} waited for.`,
    timelineThinned && 'Thinned: some short spans are left out.',
  ]
  return {rows, note: notes.filter(Boolean).join(' ')}
}

/** The reason that a row spent longest in, as deep as it is known. */
export function mainDelay({delays}: TimelineRow): {reason: string; seconds: number} | undefined {
  const totals = new Map<string, number>()
  for (const span of delays) {
    const {reason, seconds} = span.cause ?? {reason: span.reason, seconds: secondsIn(span)}
    totals.set(reason, (totals.get(reason) ?? 0) + seconds)
  }
  return [...totals]
    .map(([reason, seconds]) => ({reason: oneLine(reason), seconds}))
    .sort((a, b) => b.seconds - a.seconds)[0]
}

/** What the wait ended on: "4m10s of 5m: Deployment/db, of which 3m50s ImagePullBackOff". */
export function endedOn({timeline = [], elapsedSeconds}: Report): string {
  const endOf = ({delays}: TimelineRow): number => delays.at(-1)?.toSeconds ?? -1
  const rank = (row: TimelineRow): number => (isStage(row) ? 2 : row.delays.at(-1)?.state === 'failed' ? 0 : 1)
  // Of those that were last, a target says more than its stage, and a failure is what ends a wait.
  const [last] = rowsOf(timeline).sort((a, b) => endOf(b) - endOf(a) || rank(a) - rank(b))
  const delay = last && mainDelay(last)
  if (!delay) return 'All was ready from the start.'
  const spent = `${formatSeconds(last.seconds)} of ${formatSeconds(elapsedSeconds)}`
  return `${spent}: ${last.title}, of which ${formatSeconds(delay.seconds)} ${delay.reason}.`
}
