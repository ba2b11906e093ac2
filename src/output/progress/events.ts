import type {Progress} from '../../model/report.js'
import {plainData} from '../plain-text.js'
import {changesBetween} from './changes.js'
import type {ProgressDisplay, ProgressOptions} from './display.js'

function eventsBetween(before: Progress | undefined, after: Progress): object[] {
  const {changed, removed, blockers, whole} = changesBetween(before, after)
  const {elapsedSeconds, state, message, summary, holding} = after
  const when = {time: new Date().toISOString(), elapsedSeconds}
  return [
    ...changed.map(({finding: {id, title, ref, state, reason, message, since}, previousState}) => ({
      type: 'change',
      ...when,
      id,
      title,
      ref,
      previousState,
      state,
      reason,
      message,
      since,
    })),
    ...removed.map(({id, title, ref}) => ({type: 'removed', ...when, id, title, ref})),
    ...blockers.map((blocker) => ({type: 'blocker', ...when, ...blocker})),
    ...(whole ? [{type: 'status', ...when, state, message, summary, holding}] : []),
  ]
}

/** `-o jsonl`: every change, written as it happens. */
export function showEvents({stream}: ProgressOptions): ProgressDisplay {
  let latest: Progress | undefined
  return {
    update(progress) {
      const lines = eventsBetween(latest, progress).map((event) => `${JSON.stringify(plainData(event))}\n`)
      if (lines.length > 0) stream.write(lines.join(''))
      latest = progress
    },
    stop: () => Promise.resolve(),
  }
}
