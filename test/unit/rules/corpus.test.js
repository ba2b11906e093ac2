import assert from 'node:assert/strict'
import {CORPUS, JUDGES, readCorpus, score} from '../../../scripts/corpus.js'
import {sharedData} from '../../support/project.js'

describe('the labelled corpus', () => {
  let rows
  before(function () {
    const path = sharedData(CORPUS)
    if (!path) this.skip()
    rows = readCorpus(path)
  })

  for (const judge of JUDGES) {
    it(`meets its targets: ${judge.name}`, async () => {
      const {falseReady, recognised} = await score(rows, judge)
      assert.ok(falseReady.percent <= judge.mostFalseReady, `${falseReady.percent}% false ready`)
      assert.ok(recognised.percent >= judge.leastRecognised, `${recognised.percent}% recognised`)
    })
  }

  it('has only degraded objects among those that the general reading calls failed', async () => {
    const {judged} = await score(rows, JUDGES.at(-1))
    const failed = judged.filter(({verdict}) => verdict.state === 'failed')
    assert.deepEqual([...new Set(failed.map(({label}) => label))], ['Degraded'])
  })
})
