// Scores verdicts against labelled objects. Needs tsx, as it imports the source.
import {readFileSync} from 'node:fs'
import {readStatus} from '../src/kinds/conventions/index.ts'
import {withLifecycle} from '../src/kinds/lifecycle.ts'
import {lookFor} from '../src/kinds/look.ts'
import {FileSource} from '../src/sources/file-source.ts'

// A fixed clock, so that the figures do not drift as dates in the data go by.
const NOW = Date.parse('2026-12-01T00:00:00Z')

export const JUDGES = {
  // As `validate --local` does it.
  'All rules': (object) => lookFor({read: new FileSource([object]), now: NOW}, {}).inspect(object),
  'General reading alone': (object) => withLifecycle(object, readStatus(object)),
}

/** A file of one `{id, label, object}` a line. */
export function readCorpus(path) {
  const rows = readFileSync(path, 'utf8').split('\n').filter(Boolean).map(JSON.parse)
  return rows.map((row) => ({...row, object: {...row.object, metadata: {name: 'unnamed', ...row.object.metadata}}}))
}

function share(rows) {
  const count = rows.filter(({verdict}) => verdict.state === 'ready').length
  return {count, total: rows.length, percent: (100 * count) / (rows.length || 1)}
}

export async function score(rows, judge) {
  const judged = await Promise.all(rows.map(async (row) => ({...row, verdict: await judge(row.object)})))
  return {
    falseReady: share(judged.filter(({label}) => label !== 'Healthy')),
    recognised: share(judged.filter(({label}) => label === 'Healthy')),
    judged,
    misses: judged.filter(({label, verdict}) => (label === 'Healthy') !== (verdict.state === 'ready')),
  }
}
