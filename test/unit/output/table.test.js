import assert from 'node:assert/strict'
import {render, viewFor} from '../../../src/output/render.ts'
import {blocker, cellsOf, crashingReport, found, many, reportOf, VIEW} from './reports.js'

const table = (report, view) => render(report, 'table', {...VIEW, ...view})
const rows = async (report, view) => cellsOf(await table(report, view))

describe('the table', () => {
  it('shows the targets, then the blockers with logs and hint, and the answer last', async () => {
    const expected = `\
NAME            STATE    REASON      SINCE  MESSAGE
Deployment/web  pending  RollingOut  4m     0 of 2 available
Service/web     ready    Fine

Blockers:
- Pod/a and 1 more: CrashLoopBackOff: container app exits with code 7
    | no database
  Next: kubectl logs a -n shop

Not ready after 5m: Deployment/web: container app exits with code 7.
`
    assert.equal(await table(crashingReport()), expected)
  })

  for (const [state, outcome, expected] of [
    ['ready', 'met', 'Ready: the answer.'],
    ['pending', 'unmet', 'Not ready: the answer.'],
    ['unknown', 'timeout', 'Not ready after 1s: the answer.'],
    ['failed', 'unmet', 'Failed: the answer.'],
    ['failed', 'timeout', 'Failed after 1s: the answer.'],
    ['ready', 'interrupted', 'Interrupted after 1s: the answer.'],
  ]) {
    it(`closes a ${state}, ${outcome} report with "${expected}"`, async () => {
      assert.equal((await rows(reportOf([found('Pod/a', state)], {outcome}))).at(-2), expected)
    })
  }

  it('gives the last observation with its age', async () => {
    const lastObservation = {state: 'pending', message: '1 of 2', at: '2026-01-01T00:00:00Z', ageSeconds: 12}
    assert.match(await table(reportOf([], {lastObservation})), /^Last seen 12s ago, pending: 1 of 2\.$/m)
  })

  it('names namespaces only when there are several', async () => {
    const lines = await rows(reportOf([found('Pod/a'), found('Pod/a', 'ready', {namespace: 'bank'})]))
    assert.deepEqual(lines.slice(1, 3), ['shop|Pod/a|ready|Fine', 'bank|Pod/a|ready|Fine'])
  })

  it('folds the ready rows of a large report, unless grouping is off', async () => {
    const report = reportOf([...many(60, (index) => found(`Job/j${index}`)), found('Job/bad', 'failed')])
    assert.deepEqual((await rows(report)).slice(1, 4), ['Job/bad|failed|Stuck', '60 others|ready', ''])
    const all = (await table(report, {grouping: false})).split('\n').filter((line) => line.startsWith('Job/'))
    assert.equal(all.length, 61)
    assert.equal(new Set(all.map((line) => line.search(/ready|failed/))).size, 1)
  })

  for (const format of ['table', 'tree']) {
    const names = async (report, view) =>
      cellsOf((await render(report, format, {...VIEW, ...view})).split('\n\n')[0])
        .slice(1)
        .map((line) => line.split('|')[0])
    const bad = found('Job/bad', 'failed')
    const findings = [...many(10, (index) => found(`Job/j${index}`)), bad]

    it(`gives up healthy rows to fit a short screen, as a ${format}`, async () => {
      const report = reportOf(findings, {blockers: [blocker(bad)]})
      assert.equal((await names(report, {height: 24})).length, 11)
      assert.deepEqual(await names(report, {height: 10}), ['Job/bad', '10 others'])
    })

    it(`shows only the problems of everything, unless grouping is off, as a ${format}`, async () => {
      const report = reportOf(findings, {everything: true})
      assert.deepEqual(await names(report), ['Job/bad', '10 others'])
      assert.equal((await names(report, {grouping: false})).length, 11)
    })
  }

  it('keeps both ends of a long cause in a closing sentence of three lines', async () => {
    const job = found('Job/j', 'pending', {message: `first ${'word '.repeat(200)}last`})
    const text = await table(reportOf([job], {message: job.message, blockers: [blocker(job)]}), {width: 80})
    assert.match(text.split('\n\n').at(-1), /^Not ready: first .*\n.* \.\.\. .*\n.* last\.\n$/)
  })

  it('lays out a long table exactly as a short one', async () => {
    const head = async (count) => {
      const report = reportOf(many(count, (n) => found(n % 2 ? 'Role/管理者' : 'Job/j', 'pending', {message: 'why'})))
      return (await table(report, {colour: true})).split('\n', 3)
    }
    assert.deepEqual(await head(500), await head(2))
  })

  it('tells once of a fault that every row shares', async () => {
    const lines = await rows(reportOf(['API', 'Nodes'].map((title) => found(title, 'unknown', {message: 'refused'}))))
    assert.deepEqual(lines.slice(1, 3), ['API|unknown|Stuck|refused', 'Nodes|unknown|Stuck|as above'])
  })

  it('does not list blockers that only repeat their rows', async () => {
    const absent = found('Job/a', 'missing', {message: 'not found'})
    assert.doesNotMatch(await table(reportOf([absent], {blockers: [blocker(absent)]})), /Blockers/)
  })

  it('shows node groups, and counts the ready nodes of a large cluster by role', async () => {
    const node = (name, state, role) => found(`Node/${name}`, state, {namespace: '', role})
    const nodes = [
      node('cp', 'ready', 'control-plane'),
      ...many(30, (n) => node(`w${n}`, n ? 'ready' : 'pending', 'worker')),
    ]
    const group = found('pool', 'pending', {role: 'worker', replicas: {ready: 29, desired: 30}})
    const lines = await rows(
      reportOf([found('nodes', 'pending', {parts: nodes}), found('node-groups', 'pending', {parts: [group]})]),
    )
    assert.deepEqual(lines.slice(4, 11), [
      'NODE GROUP|ROLE|READY|EXPECTED|STATE|MESSAGE',
      'pool|worker|29|30|pending',
      '',
      'NODE|ROLE|STATE|REASON|SINCE|MESSAGE',
      'w0|worker|pending|Stuck',
      'cp|control-plane|ready|Fine',
      '29 nodes|worker|ready|Fine',
    ])
  })

  it('wraps a hint so that it still runs', async () => {
    const pod = found('Pod/a', 'pending', {hint: "kubectl logs 'a long name' --previous --container app -n shop"})
    const text = await table(reportOf([pod], {blockers: [blocker(pod)]}), {width: 40})
    assert.match(text, /Next: kubectl logs 'a long name' \\\n +--previous --container app -n \\\n +shop\n/)
  })

  it('says the same with colour as without', async () => {
    const coloured = await table(crashingReport(), {colour: true})
    assert.ok(coloured.includes('\x1b[33mpending'))
    assert.equal(coloured.replaceAll('\x1b', '').replace(/\[\d+m/g, ''), await table(crashingReport()))
  })
})

describe('the view of a stream', () => {
  const terminal = {isTTY: true, columns: 100}
  for (const [title, stream, env, colour, width] of [
    ['a terminal', terminal, {}, true, 100],
    ['a terminal of no size', {isTTY: true, columns: 0}, {}, true, undefined],
    ['NO_COLOR', terminal, {NO_COLOR: '1'}, false, 100],
    ['an empty NO_COLOR', terminal, {NO_COLOR: ''}, true, 100],
    ['TERM=dumb', terminal, {TERM: 'dumb'}, false, 100],
    ['FORCE_COLOR=0', terminal, {FORCE_COLOR: '0'}, false, 100],
    ['a pipe', {}, {}, false, undefined],
    ['a pipe with FORCE_COLOR and COLUMNS', {}, {FORCE_COLOR: '1', COLUMNS: '60'}, true, 60],
    ['COLUMNS that is no number', {}, {COLUMNS: 'wide'}, false, undefined],
  ]) {
    it(`follows ${title}`, () => {
      const view = viewFor(stream, VIEW, env)
      assert.deepEqual([view.colour, view.width], [colour, width])
    })
  }
})
