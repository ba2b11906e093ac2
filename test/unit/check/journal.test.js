import assert from 'node:assert/strict'

import {Journal} from '../../../src/check/journal.ts'
import {reportOn} from '../../../src/check/report.ts'
import {finding} from '../../../src/model/finding.ts'
import {stateOf} from '../../../src/model/roll-up.ts'
import {eventWriter} from '../../../src/output/progress/events.ts'

const found = (id, state, causes = []) => ({...finding({id, title: id}, {state, reason: 'Why', message: id}), causes})
const passOf = (...findings) => ({findings, state: stateOf(findings), fresh: true, resets: 0})
const progressOf = (pass, elapsedMs = 0) => reportOn(pass, {command: 'wait', context: ''}, elapsedMs)

describe('the journal, as JSON lines', () => {
  let journal, show
  beforeEach(() => {
    let text = ''
    const write = eventWriter({write: (more) => (text += more)})
    journal = new Journal(progressOf)
    show = (pass, elapsedMs) => {
      text = ''
      const progress = progressOf(pass, elapsedMs)
      write(journal.take(progress), progress)
      return text.split('\n').slice(0, -1).map(JSON.parse)
    }
  })

  it('has a typed event for each change, and a status that names the cause', () => {
    const pass = passOf(found('web', 'pending'), found('db', 'ready'))
    journal.record(pass, 10)
    const events = show(passOf(found('web', 'pending', [found('pod', 'pending')]), found('db', 'ready')), 10)
    assert.deepEqual(
      events.map(({type}) => type),
      ['change', 'change', 'blocker', 'status'],
    )
    assert.match(events.at(-1).message, /pod/)

    journal.record(pass, 20)
    assert.deepEqual(show(pass, 20), [])

    const last = passOf(found('web', 'ready'))
    journal.record(last, 30)
    assert.deepEqual(
      show(last, 30).map(({type, previousState, state}) => [type, previousState, state]),
      [
        ['change', 'pending', 'ready'],
        ['removed', undefined, undefined],
        ['status', undefined, 'ready'],
      ],
    )
  })

  it('keeps passes that were never shown, each with its own time, and holds back later ones', () => {
    const passes = ['pending', 'failed', 'pending', 'ready'].map((state) => passOf(found('web', state)))
    for (const [index, pass] of passes.entries()) journal.record(pass, index * 100)
    const changes = (events) =>
      events.filter(({type}) => type === 'change').map((each) => `${each.elapsedSeconds} ${each.state}`)
    assert.deepEqual(changes(show(passes[2], 200)), ['0 pending', '0.1 failed', '0.2 pending'])
    assert.deepEqual(changes(show(passes[3], 300)), ['0.3 ready'])
  })
})
