import assert from 'node:assert/strict'
import {PassThrough} from 'node:stream'
import {setImmediate as settle} from 'node:timers/promises'

import {BUILT_IN_TYPES} from '../../../src/sources/built-in-types.ts'
import {Mirror} from '../../../src/sources/cluster/mirror.ts'

describe('a mirror', () => {
  let lifetime, chunks, stored, breaks, mirror

  function store(availableReplicas) {
    const resourceVersion = `${Number(stored?.metadata.resourceVersion ?? 0) + 1}`
    return (stored = {metadata: {name: 'web', resourceVersion}, status: {availableReplicas}})
  }

  async function announce(...counts) {
    chunks.write(counts.map((count) => `${JSON.stringify({type: 'MODIFIED', object: store(count)})}\n`).join(''))
    await settle()
  }

  beforeEach(async () => {
    lifetime = new AbortController()
    breaks = 0
    const api = {
      read: async () => ({status: 200, json: {metadata: stored.metadata, items: [structuredClone(stored)]}}),
      stream: async () => ({status: 200, headers: {}, chunks: (chunks = new PassThrough())}),
    }
    const pace = {intervalMs: 60_000, lifetime: lifetime.signal, changed() {}}
    const host = {...pace, api, watching: () => true, watchBroke: () => breaks++}
    mirror = new Mirror({type: BUILT_IN_TYPES.find(({kind}) => kind === 'Deployment')}, host)
    store(1)
    await mirror.fresh(lifetime.signal)
    await settle()
  })

  afterEach(() => lifetime.abort())

  it('counts a break when a change is undone before a pass has seen it', async () => {
    await announce(0, 1)
    assert.equal(breaks, 1)
  })

  it('counts none for changes that a pass can judge', async () => {
    await announce(0)
    await mirror.held()
    await announce(1, 2, 3)
    await mirror.fresh(lifetime.signal)
    assert.equal(breaks, 0)
  })

  it('counts a break when a list shows that its silent watch has missed something', async () => {
    store(0)
    store(1)
    await mirror.fresh(lifetime.signal)
    assert.equal(breaks, 1)
  })
})
