import assert from 'node:assert/strict'

import fc from 'fast-check'

import {Journal} from '../../../src/check/journal.ts'
import {Timeline} from '../../../src/check/timeline.ts'
import {finding} from '../../../src/model/finding.ts'
import {drawTimeline} from '../../../src/output/timeline/bars.ts'
import {ganttOf} from '../../../src/output/timeline/gantt.ts'

const found = (id, state, reason = 'Why', causes = []) => ({
  ...finding({id, title: id}, {state, reason, message: ''}),
  causes,
})

/** Each pass is its time in seconds, and its findings. */
function reportOf(passes, elapsedSeconds) {
  const [journal, timeline] = [new Journal(), new Timeline()]
  for (const [seconds, ...findings] of passes) {
    timeline.add(journal.record({findings}, seconds * 1000))
    timeline.explain(findings, seconds)
  }
  return {outcome: 'met', elapsedSeconds, ...timeline.until(elapsedSeconds)}
}

const db = (cause) => found('Deployment/db', 'pending', 'RollingOut', [found('Pod/db-1', 'pending', cause)])
const SLOW_PULL = [
  [0, found('Service/db', 'missing', 'NotFound'), db('ContainerCreating')],
  [20, found('Service/db', 'ready'), db('ImagePullBackOff')],
  [250, found('Service/db', 'ready'), found('Deployment/db', 'ready')],
]

describe('the timeline', () => {
  it('has a span for each state and reason, with the root cause that lasted longest', () => {
    const {timeline, timelineThinned} = reportOf(SLOW_PULL, 300)
    assert.deepEqual(
      timeline.map(({id, state, fromSeconds, toSeconds, cause}) =>
        [id, state, fromSeconds, toSeconds, cause?.reason, cause?.seconds].join(' ').trim(),
      ),
      [
        'Service/db missing 0 20',
        'Service/db ready 20 300',
        'Deployment/db pending 0 250 ImagePullBackOff 230',
        'Deployment/db ready 250 300',
      ],
    )
    assert.equal(timelineThinned, false)
  })

  it('does not blame an advisory for the wait', () => {
    const forgiven = {...found('Deployment/old', 'pending'), advisory: true}
    const report = reportOf(
      SLOW_PULL.map((pass) => [...pass, forgiven]),
      300,
    )
    assert.match(drawTimeline(report, {colour: false}), /^Deployment\/old +~+$[^]*of 5m: Deployment\/db/m)
    assert.doesNotMatch(ganttOf(report), /old/)
  })

  it('is drawn slowest first, and says what the wait ended on', () => {
    assert.deepEqual(drawTimeline(reportOf(SLOW_PULL, 300), {width: 70}).split('\n'), [
      'TIMELINE       0s                          5m  WAITED',
      'Deployment/db  █████████████████████████─────  4m10s  ImagePullBackOff',
      'Service/db     ▒▒────────────────────────────  20s    NotFound',
      '█ pending  ─ ready  ▒ missing',
      '4m10s of 5m: Deployment/db, of which 3m50s ImagePullBackOff.',
    ])
  })

  it('stays bounded and without gaps however a target flaps, and keeps its last state', () => {
    const steps = fc.array(fc.tuple(fc.integer({min: 1, max: 9}), fc.constantFrom('ready', 'pending', 'failed')), {
      minLength: 200,
      maxLength: 400,
    })
    const property = (history) => {
      let now = 0
      const {timeline, timelineThinned} = reportOf(
        history.map(([gap, state]) => [(now += gap), found('a', state)]),
        10_000,
      )
      assert.ok(timelineThinned && timeline.length <= 50)
      assert.deepEqual(
        timeline.map(({fromSeconds}) => fromSeconds),
        [0, ...timeline.slice(0, -1).map(({toSeconds}) => toSeconds)],
      )
      assert.deepEqual([timeline.at(-1).state, timeline.at(-1).toSeconds], [history.at(-1)[1], 10_000])
    }
    fc.assert(fc.property(steps, property), {seed: 1, numRuns: 30})
  })

  it('stays bounded when targets come and go', () => {
    const report = reportOf(
      Array.from({length: 2000}, (_, at) => [at, found(`Pod/${at}`, 'pending')]),
      2000,
    )
    assert.deepEqual(
      [report.timeline.length, report.timelineThinned, report.timeline.at(-2).toSeconds],
      [501, true, 1999],
    )
    assert.match(drawTimeline(report, {}), /Thinned/)
  })

  it('is a Mermaid diagram in which names stay text, once the wait had to wait', () => {
    const name = 'a: b; #c\n``` %% <i>'
    const gantt = ganttOf(
      reportOf(
        [
          [0, found(name, 'pending', 'click x')],
          [61.5, found(name, 'ready')],
        ],
        62,
      ),
    )
    assert.deepEqual(gantt.split('\n').slice(-2), [
      '  pending a： b； ＃c ｀｀｀ ％％ ＜i＞ - click x :active, 2000-01-01T00:00:00.000, 2000-01-01T00:01:01.500',
      '```',
    ])
    assert.equal(ganttOf(reportOf([[0, found('a', 'ready')]], 1)), undefined)
  })
})
