import assert from 'node:assert/strict'

import fc from 'fast-check'

import {FileSource} from '../../../src/sources/file-source.ts'
import {play, SimulatedCluster} from './simulated-cluster.js'

const STORM_MS = 8000
const moment = fc.integer({min: 1, max: STORM_MS})
const state = fc.constantFrom('ready', 'ready', 'ready', 'ready', 'pending', 'pending', 'failed', 'missing')

const histories = fc.record({
  initial: fc.array(state, {minLength: 1, maxLength: 3}),
  events: fc.array(
    fc.oneof(
      {weight: 3, arbitrary: fc.record({at: moment, index: fc.nat(2), state, replaced: fc.boolean()})},
      fc.record({at: moment, mode: fc.constantFrom('well', 'well', 'down', 'frozen', 'silent', 'cut')}),
    ),
    {maxLength: 14, size: 'max'},
  ),
  latencyMs: fc.constantFrom(1, 20, 400),
  lagMs: fc.constantFrom(0, 5, 700),
})

const policies = fc.record({
  timeoutMs: fc.constantFrom(3000, 6000, 12_000),
  stableForMs: fc.constantFrom(0, 0, 500, 2500),
  count: fc.constantFrom(1, 1, 3),
  intervalMs: fc.constantFrom(300, 1000),
  failFast: fc.boolean(),
})

async function simulate(history, policy, interruptAt) {
  const {source, ...played} = await play(() => new SimulatedCluster(history), policy, interruptAt)
  return {cluster: source, ...played}
}

/** Each history is a cluster of one fleet. */
async function simulateFleet(members, policy) {
  function fleet() {
    const clusters = members.map((history) => new SimulatedCluster(history))
    const memberOf = (cluster, index) => ({
      id: `${index}`,
      title: `${index}`,
      open: () => cluster,
      probe: cluster.probe,
    })
    const probe = ({follow}) => Promise.all(clusters.map(memberOf).map(follow))
    return Object.assign(new FileSource([]), {clusters, probe})
  }
  const {source, ...played} = await play(fleet, policy)
  return {clusters: source.clusters, ...played}
}

const allReady = (look) => look.states?.every((object) => object.state === 'ready') === true
const identity = (look) => JSON.stringify(look.states)

function assertEarned({looks, brokeAt}, {stableForMs, count, intervalMs}) {
  const last = looks.at(-1)
  assert.ok(last.fresh && allReady(last), 'the last look was fresh and all ready')
  if (stableForMs === 0 && count === 1) return

  const unbroken = looks.slice(looks.findLastIndex((look) => identity(look) !== identity(last)) + 1)
  const lastBreak = Math.max(-1, ...brokeAt.filter((at) => at < last.endedAt))
  const streak = unbroken.filter((look) => look.endedAt >= lastBreak)
  if (stableForMs > 0) assert.ok(last.startedAt - streak[0].endedAt >= stableForMs, 'no break was seen in the window')
  let [counted, countedAt] = [0, -Infinity]
  for (const look of streak) {
    if (look.fresh && look.startedAt >= countedAt + intervalMs) [counted, countedAt] = [counted + 1, look.endedAt]
  }
  assert.ok(counted >= count, 'enough fresh passes in a row, an interval apart')
}

describe('the retry loop, on random histories', function () {
  this.timeout(120_000)

  it('says ready or failed only when it has earned it, ends by the deadline and never spins', async () => {
    const outcomes = {met: 0, unmet: 0, timeout: 0}
    await fc.assert(
      fc.asyncProperty(histories, policies, async (history, policy) => {
        const {cluster, passes, last, endedAt} = await simulate(history, policy)
        outcomes[last.outcome]++
        assert.equal(passes.filter((pass) => pass.outcome).length, 1)
        assert.ok(endedAt <= policy.timeoutMs, `ended at ${endedAt}`)
        assert.ok(cluster.looks.length <= 3 * history.events.length + 2 * (endedAt / policy.intervalMs) + 20)
        if (last.outcome === 'met') assertEarned(cluster, policy)
        else assert.ok(last.state !== 'ready' || last.holding, 'an unearned ready says what it lacks')
        if (last.outcome === 'timeout') assert.equal(endedAt, policy.timeoutMs)
        if (last.outcome === 'unmet') {
          const look = cluster.looks.at(-1)
          assert.ok(policy.failFast && look.fresh && look.states.some((object) => object.state === 'failed'))
        }
      }),
      {seed: 1, numRuns: 3000},
    )
    for (const [outcome, times] of Object.entries(outcomes)) assert.ok(times > 200, `${outcome} was reached`)
  })

  it('passes once things settle, even if the watch has gone silent', async () => {
    await fc.assert(
      fc.asyncProperty(histories, policies, fc.constantFrom('well', 'silent'), async (history, policy, mode) => {
        const calm = [0, 1, 2].map((index) => ({at: STORM_MS + 2, index, state: 'ready'}))
        const events = [...history.events, {at: STORM_MS + 1, mode}, ...calm]
        const {last} = await simulate({...history, events}, {...policy, timeoutMs: 45_000, failFast: false})
        assert.equal(last.outcome, 'met')
      }),
      {seed: 2, numRuns: 1000},
    )
  })

  it('stops at once when interrupted', async () => {
    await fc.assert(
      fc.asyncProperty(histories, policies, fc.integer({min: 1, max: 2900}), async (history, policy, at) => {
        const {last, endedAt} = await simulate(history, policy, at)
        assert.ok(endedAt <= at)
        if (endedAt < at) assert.notEqual(last.outcome, 'interrupted')
        else assert.notEqual(last.outcome, 'timeout')
      }),
      {seed: 3, numRuns: 300},
    )
  })

  it('is unknown, not stale, when the server freezes for good', async () => {
    const history = {initial: ['pending'], events: [{at: 1000, mode: 'frozen'}], latencyMs: 20, lagMs: 0}
    const policy = {timeoutMs: 60_000, stableForMs: 0, count: 1, intervalMs: 59_000, failFast: true}
    const {last} = await simulate(history, policy)
    assert.deepEqual([last.outcome, last.state], ['timeout', 'unknown'])
  })
})

describe('a fleet', function () {
  this.timeout(120_000)
  const fleets = fc.array(histories, {minLength: 2, maxLength: 2})
  const history = (initial, events = [], latencyMs = 20) => ({initial: [initial], events, latencyMs, lagMs: 0})
  const patient = {timeoutMs: 60_000, stableForMs: 0, count: 1, intervalMs: 2000, failFast: true}
  const states = ({findings}) => findings.map((found) => found.state)

  it('is ready only once a fresh look at each cluster says so, and ends by the deadline without spinning', async () => {
    let met = 0
    await fc.assert(
      fc.asyncProperty(fleets, policies, async (members, policy) => {
        const {clusters, passes, last, endedAt} = await simulateFleet(members, policy)
        assert.ok(endedAt <= policy.timeoutMs)
        assert.ok(passes.length <= 200, `${passes.length} passes`)
        if (last.outcome !== 'met') return
        met++
        const askedAt = passes.at(-2).at
        for (const {looks} of clusters) {
          assert.ok(looks.some((look) => look.fresh && look.startedAt >= askedAt && allReady(look)))
        }
      }),
      {seed: 4, numRuns: 400},
    )
    assert.ok(met > 20)
  })

  it('passes once every cluster has settled', async () => {
    await fc.assert(
      fc.asyncProperty(fleets, policies, async (members, policy) => {
        const calm = [
          {at: STORM_MS + 1, mode: 'well'},
          ...[0, 1, 2].map((index) => ({at: STORM_MS + 2, index, state: 'ready'})),
        ]
        const settling = members.map((member) => ({...member, events: [...member.events, ...calm]}))
        const {last} = await simulateFleet(settling, {...policy, timeoutMs: 45_000, failFast: false})
        assert.equal(last.outcome, 'met')
      }),
      {seed: 5, numRuns: 200},
    )
  })

  it('ends at once on a failure, although a ready cluster has frozen', async () => {
    const frozen = history('ready', [{at: 1000, mode: 'frozen'}])
    const failing = history('pending', [{at: 5000, index: 0, state: 'failed'}])
    const {last, endedAt} = await simulateFleet([frozen, failing], patient)
    assert.deepEqual([last.state, endedAt < 5100], ['failed', true])
  })

  it('hears the slower clusters when one has failed from the start', async () => {
    const members = [history('failed'), history('ready', [], 400), history('ready', [], 50_000)]
    const {last, endedAt} = await simulateFleet(members, patient)
    assert.deepEqual([states(last), endedAt], [['failed', 'ready', 'unknown'], 1000])
  })

  it('restarts the window at a flap in one cluster', async () => {
    const flap = ['pending', 'ready'].map((state, step) => ({at: 2000 + step, index: 0, state}))
    const {last, endedAt} = await simulateFleet([history('ready'), history('ready', flap)], {
      ...patient,
      stableForMs: 3000,
    })
    assert.deepEqual([last.outcome, endedAt >= 5000], ['met', true])
    assert.match(last.lastBreak, /Pod\/p0/)
  })
})
