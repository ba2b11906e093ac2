// Scores verdicts against Argo CD's labelled health test data. Needs tsx, as it imports the source.
import {readFileSync} from 'node:fs'
import {inspectContext} from '../src/kinds/look.ts'
import {readStatus} from '../src/kinds/conventions/index.ts'
import {withLifecycle} from '../src/kinds/lifecycle.ts'
import {FileSource} from '../src/sources/file-source.ts'

export const CORPUS = 'corpus/health.jsonl'

// A fixed clock, so that the figures do not drift as dates in the data go by.
const NOW = Date.parse('2026-12-01T00:00:00Z')

/** The ways of judging, each with its targets as percentages. */
export const JUDGES = [
  {
    name: 'All rules',
    mostFalseReady: 5,
    leastRecognised: 92,
    // As `validate --local` does it.
    judge: (object) => inspectContext({read: new FileSource([object]), now: NOW}, {}).inspect(object),
  },
  {
    name: 'General reading alone',
    mostFalseReady: 12,
    leastRecognised: 80,
    judge: (object) => withLifecycle(object, readStatus(object)),
  },
]

export function readCorpus(path) {
  const rows = readFileSync(path, 'utf8').split('\n').filter(Boolean).map(JSON.parse)
  return rows.map((row) => ({...row, object: {...row.object, metadata: {name: 'unnamed', ...row.object.metadata}}}))
}

function share(rows) {
  const count = rows.filter(({verdict}) => verdict.state === 'ready').length
  return {count, total: rows.length, percent: (100 * count) / rows.length}
}

export async function score(rows, {judge, mostFalseReady, leastRecognised}) {
  const judged = await Promise.all(rows.map(async (row) => ({...row, verdict: await judge(row.object)})))
  const falseReady = share(judged.filter(({label}) => label !== 'Healthy'))
  const recognised = share(judged.filter(({label}) => label === 'Healthy'))
  return {
    falseReady,
    recognised,
    met: falseReady.percent <= mostFalseReady && recognised.percent >= leastRecognised,
    judged,
    misses: judged.filter(({label, verdict}) => (label === 'Healthy') !== (verdict.state === 'ready')),
  }
}
