import {formatDuration} from '../../model/duration.js'
import type {Progress} from '../../model/report.js'
import {STATES} from '../../model/state.js'
import type {Format} from '../formats.js'
import type {View} from '../view.js'

export interface ProgressOptions {
  stream: NodeJS.WriteStream
  /** `live` and `lines` are for people, on a terminal and in a log; `watch` shows whole reports in `format`. */
  mode: 'live' | 'lines' | 'watch'
  format: Format
  view: View
}

export interface ProgressDisplay {
  update(progress: Progress): void
  /** Leaves the stream ready for the final report. */
  stop(): Promise<void>
}

/** "Waiting 30s of 5m: 11 ready, 1 pending", `laterMs` after the pass. */
export function headline({elapsedSeconds, timeoutSeconds, summary, holding}: Progress, laterMs: number): string {
  const elapsed = formatDuration(Math.floor(elapsedSeconds + laterMs / 1000) * 1000)
  const limit =
    timeoutSeconds > 0 && Number.isFinite(timeoutSeconds) ? ` of ${formatDuration(timeoutSeconds * 1000)}` : ''
  const counts = STATES.filter((state) => summary[state] > 0).map((state) => `${summary[state]} ${state}`)
  return `Waiting ${elapsed}${limit}: ${counts.join(', ') || 'nothing seen yet'}${holding ? `; ${holding}` : ''}`
}
