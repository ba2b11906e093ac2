import type {Blocker, Report} from '../../model/report.js'
import {CROWD, firstOf, mostAdvisories} from '../grouping.js'
import {paint} from '../text/colour.js'
import {leadLines, onceEach} from '../text/leads.js'
import {wrap} from '../text/wrap.js'
import {drawTimeline} from '../timeline/bars.js'
import {BREVITY, type View} from '../view.js'
import {baselineSentence, blockerDescriber, closingSentence, lastSeenSentence, openingOf} from '../wording.js'

/** Three lines of 80 columns. */
const LONGEST_CLOSING = 240

/** Leaves out the middle of a long cause, which stands whole above. Go's errors end with what matters most. */
function shortened(sentence: string): string {
  if (sentence.length <= LONGEST_CLOSING) return sentence
  return `${sentence.slice(0, 100).replace(/ \S{0,30}$/, '')} ... ${sentence.slice(-120).replace(/^\S{0,30} /, '')}`
}

/** A heading and its entries. */
export function drawList(
  heading: 'Blockers' | 'Advisories' | 'Details',
  entries: readonly Blocker[],
  report: Report,
  view: View,
  fresh = onceEach(),
): string {
  if (entries.length === 0) return ''
  const describe = blockerDescriber(report)
  const {shown, rest} = firstOf(
    entries,
    heading === 'Advisories' ? mostAdvisories(view) : view.grouping ? CROWD : Infinity,
  )
  const item = (text: string): string[] =>
    wrap(text, (view.width ?? Infinity) - 2).map((line, index) => (index === 0 ? '- ' : '  ') + line)
  return [
    paint(`${heading}:`, 'heading', view),
    ...shown.flatMap((entry) => [...item(describe(entry)), ...leadLines(fresh(entry), '  ', view)]),
    ...(rest ? item(rest) : []),
  ].join('\n')
}

/** The answer, which comes last. */
export function drawAnswer(report: Report, view: View): string {
  const drawn = (text: string): string => wrap(text, view.width ?? Infinity).join('\n')
  const verdict = openingOf(report)
  const closing = drawn(report.blockers.length > 0 ? shortened(closingSentence(report)) : closingSentence(report))
  const answer = closing.replace(verdict, paint(verdict, report.state, view))
  const last = [...[baselineSentence(report), lastSeenSentence(report)].filter(Boolean).map(drawn), answer].join('\n')
  return view.timeline ? `${drawTimeline(report, view)}\n\n${last}` : last
}

/** Puts a blank line between blocks of text. */
export function page(blocks: readonly string[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

/** Draws a report in the fullest form that keeps its problems on one screen, logs aside unless the view limits them. */
export function fitted(report: Report, view: View, draw: (view: View) => string): string {
  const {height, grouping} = view
  const tightest = BREVITY.rootCausesOnly
  let brevity: number = grouping && report.everything ? BREVITY.problemsOnly : BREVITY.full
  if (height === undefined || !grouping || report.blockers.length === 0) return draw({...view, brevity})
  // No form fits, and drawing thousands of rows several times is slow.
  if (report.findings.length - report.summary.ready > 10 * height) brevity = tightest
  while (brevity < tightest && draw({...view, brevity, logLines: view.logLines ?? 0}).split('\n').length > height)
    brevity++
  return draw({...view, brevity})
}
