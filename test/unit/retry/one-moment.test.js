import assert from 'node:assert/strict'

import fc from 'fast-check'

import {simulateApi} from './simulated-api.js'

const [WEB, POD] = ['deployments/web', 'pods/db']
const STORM_MS = 13_000
const moment = fc.integer({min: 0, max: STORM_MS})
const mostlyReady = fc.constantFrom(true, true, false)
const plural = fc.constantFrom('deployments', 'pods')

/** During a fault one object goes unready, and then the other becomes ready. */
const swapDuring = (fault) =>
  fc
    .tuple(
      fc.constantFrom(0, 0, 1990, 5000),
      plural,
      fault,
      fc.boolean(),
      fc.integer({min: 1, max: 3000}),
      fc.nat(4000),
    )
    .map(([at, plural, fault, webFirst, downMs, gapMs]) => [
      {at, plural, fault},
      {at: at + downMs, key: webFirst ? WEB : POD, ready: false},
      {at: at + downMs + gapMs, key: webFirst ? POD : WEB, ready: true},
      {at: at + downMs + gapMs + 500, plural, fault: 'well'},
    ])

function historiesWith(...faults) {
  const fault = fc.constantFrom(...faults)
  const episode = fc.oneof(
    swapDuring(fault),
    fc.record({at: moment, key: fc.constantFrom(WEB, POD), ready: mostlyReady}),
    fc.record({at: moment, plural, fault: fc.oneof(fault, fc.constant('well'))}),
  )
  return fc.record({
    initial: fc
      .constantFrom([true, false], [false, true], [true, true])
      .map(([web, pod]) => ({[WEB]: web, [POD]: pod})),
    events: fc.array(episode, {minLength: 1, maxLength: 6}).map((episodes) => episodes.flat()),
    canWatch: fc.constantFrom(true, true, false),
  })
}
const policies = fc.constantFrom({timeoutMs: 0}, {}, {}, {stableForMs: 2500}, {count: 2})

/** Whether each object was ready at some time in the span that the manual allows for two lists. */
function wereReadyTogether({versions}) {
  const readyWithin = (key, from) =>
    versions.findLast((each) => each.key === key && each.at < from)?.ready ||
    versions.some((each) => each.key === key && each.ready && each.at >= from && each.at <= from + 1020)
  return versions.some(({at}) => [at, at - 1020].some((from) => readyWithin(WEB, from) && readyWithin(POD, from)))
}

describe('a ready answer, on random histories of an API server', function () {
  this.timeout(120_000)

  async function forAllMet(histories, seed, check) {
    let met = 0
    const property = fc.asyncProperty(histories, policies, async (history, policy) => {
      const {api, last, endedAt} = await simulateApi(history, policy)
      if (last.outcome !== 'met') return
      met++
      check(api, endedAt, policy)
    })
    await fc.assert(property, {seed, numRuns: 600})
    assert.ok(met > 150, `only ${met} were met`)
  }

  it('is true of one moment, however its lists are delayed', () =>
    forAllMet(historiesWith('throttled', 'throttled', 'slow', 'silent', 'cut'), 6, (api) =>
      assert.ok(wereReadyTogether(api)),
    ))

  it('is not contradicted by what a watch has delivered, though lists are late or old', () =>
    forAllMet(historiesWith('throttled', 'slow', 'cached', 'cached'), 7, ({versions}, endedAt, {stableForMs = 0}) => {
      const delivered = versions.filter(({deliveredAt}) => deliveredAt < endedAt)
      for (const key of [WEB, POD]) {
        const newest = delivered.findLast((each) => each.key === key)
        const mended = versions.some((each) => each.key === key && each.ready && each.version > newest?.version)
        assert.ok(newest?.ready !== false || mended, `${key} was last shown unready`)
      }
      assert.ok(!delivered.some(({ready, at}) => !ready && at > endedAt - stableForMs), 'the window was unbroken')
    }))

  it('comes once things settle, even if every list stays slow', async () => {
    const calm = [WEB, POD].map((key) => ({at: STORM_MS + 1, key, ready: true}))
    const histories = historiesWith('throttled', 'slow', 'cached', 'silent', 'cut')
    const property = fc.asyncProperty(
      histories,
      policies,
      fc.constantFrom('well', 'slow'),
      async (history, policy, fault) => {
        const events = [
          ...history.events,
          ...calm,
          ...['deployments', 'pods'].map((plural) => ({at: STORM_MS + 1, plural, fault})),
        ]
        const {last} = await simulateApi({...history, events}, {...policy, timeoutMs: 90_000})
        assert.equal(last.outcome, 'met')
      },
    )
    await fc.assert(property, {seed: 8, numRuns: 200})
  })
})

describe('a look whose reads are far apart', () => {
  const inTurn = (from) => [
    {at: from, plural: 'pods', fault: 'throttled'},
    {at: from + 1000, key: WEB, ready: false},
    {at: from + 6000, key: POD, ready: true},
    {at: from + 7000, plural: 'pods', fault: 'well'},
  ]
  for (const [when, policy, from] of [
    ['in one look', {timeoutMs: 0}, 0],
    ['at the start of a wait', {}, 0],
    ['in the middle of a wait', {}, 1900],
  ]) {
    for (const canWatch of [true, false]) {
      it(`does not pass objects that were ready in turn, ${when}, ${canWatch ? 'with' : 'without'} watches`, async () => {
        const events = inTurn(from)
        const {last} = await simulateApi({initial: {[WEB]: true, [POD]: false}, events, canWatch}, policy)
        assert.deepEqual(
          last.findings.map(({state}) => state),
          ['pending', 'ready'],
        )
      })
    }
  }

  const slow = {at: 0, plural: 'pods', fault: 'slow'}

  it('is confirmed by one more look, which a single list does not need', async () => {
    const history = {initial: {[WEB]: true, [POD]: true}, events: [slow]}
    for (const [targets, lists] of [
      [[WEB, POD], 4],
      [[POD], 1],
    ]) {
      const {last, api} = await simulateApi(history, {timeoutMs: 0}, targets)
      assert.deepEqual([last.outcome, api.lists.length], ['met', lists])
    }
  })

  it('is never confirmed by an object that changes and changes back between looks', async () => {
    const flaps = [1000, 4000, 7000, 10_000].map((at) => ({at, key: WEB, ready: [false, true]}))
    const {last} = await simulateApi({initial: {[WEB]: true, [POD]: true}, events: [slow, ...flaps]}, {timeoutMs: 0})
    assert.equal(last.outcome, 'unmet')
    assert.match(last.holding, /too far apart/)
  })
})

describe('a list that is older than its watch', () => {
  const events = [
    {at: 100, plural: 'deployments', fault: 'cached'},
    {at: 200, key: WEB, ready: false},
    {at: 300, key: POD, ready: true},
  ]
  const initial = {[WEB]: true, [POD]: false}

  it('gives way to the watch', async () => {
    const {last} = await simulateApi({initial, events}, {timeoutMs: 120_000})
    assert.deepEqual([last.outcome, last.state], ['timeout', 'pending'])
  })

  it('is a fault once the watch has gone, and is believed after 30 s, as from a restored cluster', async () => {
    const lose = [{at: 400, plural: 'deployments', fault: 'cut'}]
    const history = {initial, events: [...events, ...lose]}
    const {last} = await simulateApi(history, {})
    assert.match(last.findings[0].message, /older than what its watch has shown/)
    const later = await simulateApi(history, {timeoutMs: 60_000})
    assert.ok(later.passes.some(({at, findings}) => at > 30_000 && !findings[0].fault))
  })
})

describe('the stability window', () => {
  const targets = ['a', 'b', 'c'].map((name) => `deployments/${name}`)
  const initial = Object.fromEntries([...targets, 'deployments/other'].map((key) => [key, true]))
  const policy = {stableForMs: 5000}

  it('is not restarted by a neighbour that flaps on the same watch', async () => {
    const events = Array.from({length: 200}, (_, step) => ({
      at: 97 * step,
      key: 'deployments/other',
      ready: [false, true],
    }))
    const {last} = await simulateApi({initial, events}, policy, targets)
    assert.deepEqual([last.outcome, last.resets], ['met', 0])
  })

  it('is restarted by a target that is unready only between two passes, which it names', async () => {
    const events = [{at: 3000, key: targets[1], ready: [false, true]}]
    const {last, endedAt} = await simulateApi({initial, events}, policy, targets)
    assert.deepEqual([last.outcome, last.resets, endedAt >= 8000], ['met', 1, true])
    assert.match(last.lastBreak, /Deployment\/b/)
  })

  for (const [key, resets] of [
    [targets[0], 1],
    ['deployments/other', 0],
  ]) {
    it(`restarts ${resets} times when a silent watch has missed a change to ${key}`, async () => {
      const events = [
        {at: 500, plural: 'deployments', fault: 'silent'},
        {at: 600, key, ready: [false, true]},
      ]
      const {last} = await simulateApi({initial, events}, policy, targets)
      assert.deepEqual([last.outcome, last.resets], ['met', resets])
    })
  }
})

describe('a wait on 200 namespaces, with no right to the whole cluster', () => {
  it('keeps the last 16 of 64 watches for large lists', async () => {
    const sizes = Array.from({length: 200}, (_, team) => (team < 180 ? 2 : 50))
    const keys = sizes.flatMap((size, team) => Array.from({length: size}, (_, index) => `pods/team-${team}.p${index}`))
    const {api} = await simulateApi({initial: Object.fromEntries(keys.map((key) => [key, false]))}, {timeoutMs: 3000})
    assert.equal(api.mostWatches, 64)
  })

  it('opens 48 watches on small lists, polls the rest at a bounded rate, and sees each change', async () => {
    const keys = Array.from({length: 400}, (_, index) => `deployments/team-${index % 200}.app-${index}`)
    const initial = Object.fromEntries(keys.map((key) => [key, false]))
    const events = keys.map((key) => ({at: 8000, key, ready: true}))
    const {last, api, endedAt, passes} = await simulateApi({initial, events}, {timeoutMs: 60_000, intervalMs: 500})
    assert.deepEqual([last.outcome, api.mostWatches], ['met', 48])
    assert.ok(endedAt < 13_000, `ended at ${endedAt}`)
    const during = api.lists.filter(({at}) => at > 1000 && at < 8000)
    assert.ok(during.length <= 7 * 100, `${during.length} lists in 7 s`)
    assert.ok(passes.filter(({at}) => at < 8000).length <= 3, 'a poll without news starts no pass')
  })
})
