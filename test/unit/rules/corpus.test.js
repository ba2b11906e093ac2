import assert from 'node:assert/strict'
import {JUDGES, readCorpus, score} from '../../../scripts/corpus.js'
import {sharedData} from '../../support/project.js'

// The file, the judge, the most false ready and the least recognised, in per cent.
const TARGETS = [
  ['health.jsonl', 'All rules', 3, 93],
  ['health.jsonl', 'General reading alone', 12, 80],
  ['others.jsonl', 'All rules', 1, 97],
]

describe('the labelled corpora', () => {
  const scored = (test, file, judge) => score(readCorpus(sharedData(`corpus/${file}`) ?? test.skip()), JUDGES[judge])

  for (const [file, judge, mostFalseReady, leastRecognised] of TARGETS) {
    it(`meets the targets on ${file}: ${judge}`, async function () {
      const {falseReady, recognised} = await scored(this, file, judge)
      assert.ok(falseReady.percent <= mostFalseReady, `${falseReady.percent}% false ready`)
      assert.ok(recognised.percent >= leastRecognised, `${recognised.percent}% recognised`)
    })
  }

  it('has only degraded objects among those that the general reading calls failed', async function () {
    const {judged} = await scored(this, 'health.jsonl', 'General reading alone')
    const failed = judged.filter(({verdict}) => verdict.state === 'failed')
    assert.deepEqual([...new Set(failed.map(({label}) => label))], ['Degraded'])
  })
})
