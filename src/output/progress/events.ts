import type {JournalEntry} from '../../model/journal.js'
import type {Progress} from '../../model/report.js'
import {jsonLine} from '../reports/data.js'
import {changesBetween} from './changes.js'

function eventsOf({changed, removed, status, ...when}: JournalEntry): object[] {
  return [
    ...changed.map((finding) => ({type: 'change', ...when, ...finding})),
    ...removed.map(({id, title, ref, stage}) => ({type: 'removed', ...when, id, title, ref, stage})),
    ...(status ? [{type: 'status', ...when, ...status}] : []),
  ]
}

/** `-o jsonl`: every entry of the journal, and each new root cause. */
export function eventWriter(
  stream: Pick<NodeJS.WriteStream, 'write'>,
): (entries: readonly JournalEntry[], progress: Progress) => void {
  let latest: Progress | undefined
  return (entries, progress) => {
    const {time, elapsedSeconds} = entries.at(-1) ?? {time: new Date().toISOString(), ...progress}
    const blockers = changesBetween(latest, progress).blockers.map((each) => ({
      type: 'blocker',
      time,
      elapsedSeconds,
      ...each,
    }))
    const events = entries.flatMap(eventsOf)
    // The status of a pass comes after its causes.
    const status = entries.at(-1)?.status ? events.splice(-1) : []
    const text = [...events, ...blockers, ...status].map(jsonLine).join('')
    if (text) stream.write(text)
    latest = progress
  }
}
