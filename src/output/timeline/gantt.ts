import type {Report, Span} from '../../model/report.js'
import type {State} from '../../model/state.js'
import {oneLine} from '../plain-text.js'
import {isDelayed, secondsIn, shownRows} from './rows.js'

const TAGS: Readonly<Record<State, string>> = {
  ready: 'done',
  pending: 'active',
  missing: 'active',
  unknown: 'crit, active',
  failed: 'crit',
}
// Mermaid refuses a diagram of more than 50,000 characters.
const MOST_TASKS = 60
const LONGEST_LABEL = 80
const TO_FULL_WIDTH = 0xfee0
const DAY_ONE = Date.UTC(2000, 0, 1)

/** Marks that could be syntax become their full-width forms. Mermaid's own escapes are not drawn right in a gantt. */
function label(text: string): string {
  const letters = [...oneLine(text)]
  const short = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 3).join('')}...` : letters.join('')
  return short.replace(/["#$%&:;<>\\`{}]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH))
}

/** A local time, so that the axis starts at 00:00 in every time zone. */
function clock(seconds: number): string {
  return new Date(DAY_ONE + seconds * 1000).toISOString().slice(0, -1)
}

function task({title, state, reason, cause, fromSeconds, toSeconds}: Span): string {
  // The state comes first, since a name could be one of Mermaid's keywords. A section's name would have no room.
  return `  ${state} ${label(title)} - ${label(cause?.reason ?? reason)} :${TAGS[state]}, ${clock(fromSeconds)}, ${clock(toSeconds)}`
}

/** The timeline as a Mermaid diagram, if the wait had to wait. */
export function ganttOf(report: Report): string | undefined {
  const {timeline = [], outcome, elapsedSeconds} = report
  const rows = shownRows(report).rows.filter(isDelayed)
  const waited = outcome === 'timeout' || outcome === 'interrupted' || timeline.some(({fromSeconds}) => fromSeconds > 0)
  if (!waited || rows.length === 0) return undefined
  const tasks = rows.flatMap(({delays}) => {
    const longest = delays.toSorted((a, b) => secondsIn(b) - secondsIn(a)).slice(0, Math.ceil(MOST_TASKS / rows.length))
    return delays.filter((span) => longest.includes(span)).map(task)
  })
  return [
    '```mermaid',
    'gantt',
    '  dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `  axisFormat ${elapsedSeconds < 3600 ? '%M:%S' : '%H:%M'}`,
    '  todayMarker off',
    ...tasks,
    '```',
  ].join('\n')
}
