import Table from 'cli-table3'
import stringWidth from 'string-width'

import {oneLine} from '../plain-text.js'
import type {View} from '../view.js'
import {paint, type Tone} from './colour.js'
import {leadLines, type Leads} from './leads.js'
import {wrap} from './wrap.js'

export interface Row {
  /** By column heading. */
  cells: Readonly<Record<string, string | undefined>>
  /** May have several lines. */
  message: string
  /** Drawn under the row. */
  leads?: Leads
  /** The colour of the STATE cell. */
  tone?: Tone
  /** A tree's lines: in front of the name, and in front of the row's further lines. */
  branch?: {first: string; rest: string}
}

export interface Grid {
  headings: readonly string[]
  /** The heading of the rows' messages, which follow the cells. */
  tail?: string
  rows: readonly Row[]
}

/** One line on the screen: cells to align, if any, then text that runs on to the edge. */
interface GridLine {
  cells?: string[]
  tail: string
}

interface Layout {
  headings: readonly string[]
  /** Of each column, without the gap after it. */
  widths: readonly number[]
  view: View
}

const GAP = 2
const NARROWEST_COLUMN = 7
/** A message that would wrap in less than this goes under its row. */
const NARROWEST_MESSAGE = 30
/** cli-table3 takes quadratic time in its rows, so it draws a long table in pieces of this many. */
const ROWS_AT_ONCE = 25
const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle'

function spanOf(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP, 0)
}

function widest(rows: readonly Row[], widthOf: (row: Row) => number): number {
  return rows.reduce((most, row) => Math.max(most, widthOf(row)), 0)
}

/** As wide as their cells. While that is too wide for the screen, the column with most to spare gives way. */
function columnWidths({headings, rows}: Grid, screen: number): number[] {
  const columns = headings.map((heading, index) => {
    const indent = (row: Row): number => (index === 0 ? (row.branch?.first.length ?? 0) : 0)
    const width = widest(rows, (row) => indent(row) + stringWidth(row.cells[heading] ?? ''))
    return {width: Math.min(width, screen), least: widest(rows, indent) + NARROWEST_COLUMN}
  })
  for (let excess = spanOf(columns.map(({width}) => width)) - GAP - screen; excess > 0; excess--) {
    const roomiest = columns.reduce((a, b) => (b.width - b.least > a.width - a.least ? b : a))
    if (roomiest.width > roomiest.least) roomiest.width--
  }
  return columns.map(({width}) => width)
}

function linesUnder({message, branch, leads = {}}: Row, beside: boolean, view: View): GridLine[] {
  const indent = (branch?.rest ?? '').padEnd((branch?.first.length ?? 0) + GAP)
  const text = beside ? [] : wrap(message, (view.width ?? Infinity) - indent.length).map((line) => indent + line)
  return [...text, ...leadLines(leads, indent, view)].map((tail) => ({tail}))
}

function linesOf(row: Row, layout: Layout): GridLine[] {
  const {headings, widths, view} = layout
  const {first = '', rest = ''} = row.branch ?? {}
  const isHeading = row.tone === 'heading'
  const columns = headings.map((heading, index) => {
    const tone = isHeading || heading === 'STATE' ? row.tone : undefined
    const room = (widths[index] ?? 0) - (index === 0 ? Math.max(first.length, rest.length) : 0)
    const text = row.cells[heading] ?? ''
    const fits = stringWidth(text) + (index === 0 ? first.length : 0) <= (widths[index] ?? 0)
    return (fits ? [text] : wrap(text, room)).map((piece) => paint(piece, tone, view))
  })
  const room = (view.width ?? Infinity) - spanOf(widths)
  const beside = room >= NARROWEST_MESSAGE || stringWidth(row.message) <= Math.max(0, room)
  const message = beside ? wrap(row.message, Math.max(1, room)) : []
  const height = Math.max(message.length, ...columns.map((pieces) => pieces.length))
  const lines = Array.from({length: height}, (_, line) => ({
    cells: columns.map((pieces, index) => (index > 0 ? '' : line > 0 ? rest : first) + (pieces[line] ?? '')),
    tail: paint(message[line] ?? '', isHeading ? 'heading' : undefined, view),
  }))
  return isHeading ? lines : [...lines, ...linesUnder(row, beside, view)]
}

function align(rows: readonly string[][], widths: readonly number[]): string[] {
  const table = new Table({
    chars: Object.fromEntries(BORDERS.split(' ').map((name) => [name, ''])),
    style: {head: [], border: [], compact: true, 'padding-left': 0, 'padding-right': GAP},
  })
  // A first row of blanks sets the widths. `colWidths` would too, but cuts off text that cli-table3 takes to be wider.
  table.push(
    widths.map((width) => ' '.repeat(width)),
    ...rows,
  )
  return table.toString().split('\n').slice(1)
}

function tidy(row: Row): Row {
  const cells = Object.fromEntries(Object.entries(row.cells).map(([heading, text]) => [heading, oneLine(text ?? '')]))
  return {...row, cells, message: row.message.replaceAll('\t', ' ').trim()}
}

/** Borderless columns, as kubectl prints them, fitted to the view's width. */
export function drawGrid({headings: all, tail = 'MESSAGE', rows: body}: Grid, view: View): string {
  if (body.length === 0) return ''
  const cells = Object.fromEntries(all.map((heading) => [heading, heading]))
  const rows: Row[] = [{cells, message: tail, tone: 'heading'}, ...body.map(tidy)]
  // An empty column gives way before a name is broken.
  const overflows = view.width && spanOf(columnWidths({headings: all, rows}, Infinity)) - GAP > view.width
  const headings = overflows ? all.filter((heading) => body.some((row) => row.cells[heading])) : all
  const widths = columnWidths({headings, rows}, view.width ?? Infinity)
  const layout = {headings, widths, view}
  const lines = rows.flatMap((row) => linesOf(row, layout))
  const celled = lines.map((line) => line.cells).filter((line) => line !== undefined)
  const aligned: string[] = []
  while (aligned.length < celled.length) {
    aligned.push(...align(celled.slice(aligned.length, aligned.length + ROWS_AT_ONCE), widths))
  }
  let next = 0
  return lines.map((line) => `${line.cells ? aligned[next++] : ''}${line.tail}`.trimEnd()).join('\n')
}
