import cliTruncate from 'cli-truncate'
import stringWidth from 'string-width'

import type {Report, Span} from '../../model/report.js'
import {STATES, type State} from '../../model/state.js'
import {paint} from '../text/colour.js'
import {wrap} from '../text/wrap.js'
import type {View} from '../view.js'
import {endedOn, formatSeconds, isDelayed, mainDelay, shownRows, type TimelineRow} from './rows.js'

const MARKS: Readonly<Record<State, string>> = {pending: '█', missing: '▒', unknown: '░', failed: 'x', ready: '─'}
const USUAL_WIDTH = 100
const WIDEST_BAR = 60
const NARROWEST_BAR = 12

function markOf({state, unstarted, advisory}: Span): string {
  return unstarted ? '·' : advisory ? '~' : MARKS[state]
}

function bar({spans, delays}: TimelineRow, total: number, width: number, view: View): string {
  const cells = new Array<Span | undefined>(width).fill(undefined)
  // Delays go on top, and get at least one cell, so that a short break shows.
  for (const span of [...spans, ...delays]) {
    const from = Math.min(Math.round((span.fromSeconds / total) * width), width - 1)
    cells.fill(span, from, Math.max(from + 1, Math.round((span.toSeconds / total) * width)))
  }
  const toneOf = (run: string): State | undefined => STATES.find((state) => MARKS[state] === run[0])
  const marks = cells.map((span) => (span ? markOf(span) : ' ')).join('')
  return marks.replace(/(.)\1*/g, (run) => paint(run, toneOf(run), view))
}

/** `--timeline`: a bar for each target or stage, on one time axis. */
export function drawTimeline(report: Report, view: View): string {
  const {rows, note} = shownRows(report)
  const width = view.width ?? USUAL_WIDTH
  const names = rows.map(({title, stage}) => (stage ? '  ' : '') + cliTruncate(title, Math.floor(width / 3)))
  const nameWidth = Math.max('TIMELINE'.length, ...names.map((name) => stringWidth(name)))
  const spent = rows.map((row) =>
    isDelayed(row) ? `${formatSeconds(row.seconds).padEnd(6)} ${mainDelay(row)?.reason}` : '',
  )
  const room = width - nameWidth - 4
  const barWidth = Math.max(NARROWEST_BAR, Math.min(WIDEST_BAR, room - Math.max(6, ...spent.map(({length}) => length))))
  const line = (name: string, middle: string, last: string): string =>
    `${name}${' '.repeat(nameWidth - stringWidth(name))}  ${middle}  ${cliTruncate(last, Math.max(6, room - barWidth))}`.trimEnd()

  const axis = `0s${formatSeconds(report.elapsedSeconds).padStart(barWidth - 2)}`
  const legend = rows.flatMap(({spans}) =>
    spans.map((span) => `${markOf(span)} ${span.unstarted ? 'not started' : span.advisory ? 'advisory' : span.state}`),
  )
  const sentences = [[...new Set(legend)].join('  '), note, endedOn(report)].filter(Boolean)
  return [
    paint(line('TIMELINE', axis, 'WAITED'), 'heading', view),
    ...rows.map((row, at) =>
      line(names[at] ?? '', bar(row, report.elapsedSeconds || 1, barWidth, view), spent[at] ?? ''),
    ),
    ...sentences.flatMap((text) => wrap(text, view.width ?? Infinity)),
  ].join('\n')
}
