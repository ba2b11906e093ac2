import assert from 'node:assert/strict'
import FakeTimers from '@sinonjs/fake-timers'
import {startProgress} from '../../../src/output/progress.ts'
import {until} from '../../support/until.js'
import {blocker, crashingReport, found, many, NOW, progressOf, VIEW} from './reports.js'

async function start(mode, screen) {
  const writes = []
  const stream = {...screen, write: (text) => writes.push(text)}
  const display = await startProgress({stream, mode, format: 'tree', view: VIEW})
  return {...display, writes, take: () => writes.splice(0).join('').split('\n').slice(0, -1)}
}

const crashing = () => progressOf(crashingReport().findings, {blockers: crashingReport().blockers})

describe('progress in a log', () => {
  let clock, log
  beforeEach(async () => {
    clock = FakeTimers.install({now: NOW, toFake: ['Date', 'setInterval', 'clearInterval']})
    log = await start('lines')
  })
  afterEach(() => clock.uninstall())

  it('prints a timestamped line for each change and cause, and none for a pass with no news', () => {
    log.update(crashing())
    assert.deepEqual(log.take(), [
      '2026-01-01T00:04:00Z Waiting 1s of 5m: 1 ready, 1 pending',
      '2026-01-01T00:04:00Z Deployment/web pending RollingOut: 0 of 2 available',
      '2026-01-01T00:04:00Z cause: Pod/a and 1 more: CrashLoopBackOff: container app exits with code 7',
    ])
    log.update(crashing())
    assert.deepEqual(log.take(), [])
    log.update(progressOf([found('Deployment/web')]))
    assert.deepEqual(log.take(), [
      '2026-01-01T00:04:00Z Deployment/web ready Fine',
      '2026-01-01T00:04:00Z Service/web is no longer listed',
    ])
  })

  it('says "no longer listed" of neither a stand-in nor an object that is out of sight', () => {
    const passes = [
      [found('API server', 'unknown')],
      [found('pods', 'missing'), found('Widget/w', 'missing')],
      [found('Pod/a', 'pending')],
      [found('pods', 'unknown')],
      [found('Pod/a', 'pending')],
    ]
    for (const findings of passes) log.update(progressOf(findings))
    assert.doesNotMatch(log.take().join('\n'), /no longer listed/)
  })

  it('beats every 30 s until it is stopped', async () => {
    log.update(crashing())
    log.take()
    clock.tick(30_000)
    assert.deepEqual(log.take(), ['2026-01-01T00:04:30Z Waiting 31s of 5m: 1 ready, 1 pending; the answer'])
    await log.stop()
    clock.tick(60_000)
    assert.deepEqual(log.take(), [])
  })

  it('says once that the stability window has begun', () => {
    for (const holding of ['ready for 0s of 9s', 'ready for 1s of 9s']) {
      const blockers = [blocker(found('Stability', 'pending', {message: holding}), {targets: []})]
      log.update(progressOf([found('Pod/a')], {state: 'pending', ready: false, holding, blockers}))
    }
    assert.deepEqual(log.take(), ['2026-01-01T00:04:00Z Waiting 1s of 5m: 1 ready; ready for 0s of 9s'])
  })

  it('tells of an outage once, however many targets it hides', () => {
    log.update(progressOf(many(7, (n) => found(`Job/j${n}`, 'unknown', {message: 'refused'}))))
    assert.deepEqual(log.take().slice(1), ['2026-01-01T00:04:00Z Job/j0 and 6 more unknown Stuck: refused'])
  })

  it("tells of an API server's start in one line, and does not repeat an outage", () => {
    const refused = (title, advice = '') => found(title, 'unknown', {message: `refused${advice}`})
    const starting = (count) => {
      const parts = many(count, (n) => found(`check-${n}`, 'pending', {message: `${n} fails`}))
      const blockers = parts.map((part) => blocker(part, {targets: ['API']}))
      return progressOf([found('API', 'pending', {message: `${count} fail`, parts}), refused('Nodes')], {blockers})
    }
    log.update(progressOf(['API', 'Nodes'].map((title) => refused(title, '; it may be starting'))))
    log.take()
    for (const count of [13, 11, 8]) log.update(starting(count))
    assert.deepEqual(log.take().slice(1), ['2026-01-01T00:04:00Z API pending Stuck: 13 fail'])
  })

  it('stays short while a huge selection churns, and says what it left out', () => {
    for (let pass = 0; pass < 10; pass++) {
      log.update(progressOf(many(1000, (n) => found(`Pod/p${n}`, 'pending', {message: `pass ${pass}`}))))
    }
    assert.ok(log.take().length < 120)
    clock.tick(30_000)
    assert.match(log.take()[0], /5000 changes not shown$/)
  })

  it('keeps cluster text on its line', () => {
    log.update(progressOf([found('Pod/a', 'pending', {message: 'a\n::error::b\x1b[2J ##[c]'})]))
    assert.equal(log.take()[1], '2026-01-01T00:04:00Z Pod/a pending Stuck: a ::error::b # #[c]')
  })
})

describe('progress on a terminal', () => {
  it("has a task for each stage, with an unready stage's targets beneath it", async () => {
    const live = await start('live', {isTTY: true, columns: 60, rows: 20})
    const stage = (title, state, parts) => ({...found(title, state, {parts}), id: `stage/${title}`})
    const stages = [
      stage('base', 'ready', [found('Job/a')]),
      stage('shop', 'pending', [found('Job/b'), found('Job/c', 'failed')]),
    ]
    live.update(progressOf(stages))
    const frame = await until(() => live.writes.find((text) => text.includes('Job/b')))
    await live.stop()
    assert.match(
      frame,
      /^[^✔✖] shop pending.*\n {2}✖ Job\/c .*failed.*\n {2}✔ Job\/b .*ready.*\n✔ base ready.*\n.{5}$/m,
    )
  })

  it('fits the screen, shows the cause first, and erases itself', async () => {
    const live = await start('live', {isTTY: true, columns: 60, rows: 8})
    const {findings, blockers} = crashing()
    live.update(progressOf([...many(50, (n) => found(`Job/j${n}`)), ...findings], {blockers}))
    const frame = await until(() => live.writes.find((text) => text.includes('CrashLoopBackOff')))
    await live.stop()
    const lines = frame.split('\n').slice(1, -1)
    assert.match(lines[0], /Deployment\/web pending/)
    assert.ok(lines.length <= 6 && lines.every((line) => line.length <= 60), frame)
    assert.equal(live.writes.at(-1).split('\x1b[A\x1b[2K').length - 1, lines.length + 1)
  })
})

describe('a watch', () => {
  it('prints into a pipe only when something has changed', async () => {
    const watch = await start('watch')
    for (const [elapsedSeconds, state] of ['pending', 'pending', 'ready'].entries()) {
      watch.update(progressOf([found('Pod/a', state)], {elapsedSeconds}))
    }
    await watch.stop()
    assert.deepEqual(
      watch.take().filter((line) => line.endsWith('answer.')),
      ['Not ready: the answer.', 'Ready: the answer.'],
    )
  })

  it('keeps the answer on a short screen', async () => {
    const watch = await start('watch', {isTTY: true, columns: 80, rows: 8})
    watch.update(progressOf(many(15, (n) => found(`Job/j${n}`))))
    await watch.stop()
    const lines = watch.writes[0].split('\n').slice(0, -1)
    assert.deepEqual([lines.length, ...lines.slice(-2)], [7, '... 12 more lines', 'Ready: the answer.'])
  })
})
