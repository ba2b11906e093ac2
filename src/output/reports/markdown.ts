import type {Blocker, Report} from '../../model/report.js'
import {CROWD, firstOf} from '../grouping.js'
import {oneLine} from '../plain-text.js'
import type {Grid} from '../text/grid.js'
import {ganttOf} from '../timeline/gantt.js'
import {endedOn, shownRows} from '../timeline/rows.js'
import {BREVITY, type View} from '../view.js'
import {baselineSentence, blockerDescriber, closingSentence, lastSeenSentence, openingOf} from '../wording.js'
import {page} from './ending.js'
import {gridsOf, listsOf} from './grids.js'

const ENTITIES: Readonly<Record<string, string>> = {'&': '&amp;', '<': '&lt;', '>': '&gt;'}
// Inline markup; what turns a bare address into a link; and what would open a block at the start of a list item.
const MARKUP = /[\\`*_[\]|~$#@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi

function escaped(text = ''): string {
  return oneLine(text)
    .replace(MARKUP, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? '')
}

/** Inside a list item, in a fence longer than any in the text. */
function codeBlock(text: string, language: string): string[] {
  if (!text) return []
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return [fence + language, ...text.split('\n'), fence].map((line) => `  ${line}`)
}

function table({headings, rows}: Grid): string {
  const titles = [...headings, 'MESSAGE'].map((heading) => heading.charAt(0) + heading.slice(1).toLowerCase())
  const body = rows.map(({cells, message}) =>
    [...headings.map((heading) => cells[heading]), message].map((text) => escaped(text)),
  )
  return [titles, titles.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function list(heading: string, entries: readonly Blocker[], report: Report, {grouping}: View): string {
  if (entries.length === 0) return ''
  const describe = blockerDescriber(report)
  const {shown, rest} = firstOf(entries, grouping ? CROWD : Infinity)
  const lines = shown.flatMap((entry) => [
    `- ${escaped(describe(entry))}`,
    ...codeBlock((entry.logs ?? []).join('\n'), 'text'),
    ...codeBlock(entry.hint ?? '', 'sh'),
  ])
  return [`### ${heading}`, '', ...lines, ...(rest ? [`- ${rest}`] : [])].join('\n')
}

/** For a job summary, which is read from the top: so here the answer comes first. */
export function renderMarkdown(report: Report, view: View): string {
  const {advisories, blockers} = listsOf(report)
  const gantt = ganttOf(report)
  const verdict = openingOf(report)
  return page([
    `## kubectl readiness ${report.command}${report.context && ` (${escaped(report.context)})`}`,
    `**${verdict}**${escaped(closingSentence(report)).slice(verdict.length)}`,
    escaped(lastSeenSentence(report)),
    escaped(baselineSentence(report)),
    ...gridsOf(report, {...view, brevity: report.everything ? BREVITY.problemsOnly : BREVITY.full}).map(table),
    list('Blockers', blockers, report, view),
    list('Advisories', advisories, report, view),
    ...(gantt ? ['### Timeline', escaped(`${endedOn(report)} ${shownRows(report).note}`), gantt] : []),
  ])
}
