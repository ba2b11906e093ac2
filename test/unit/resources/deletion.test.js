import assert from 'node:assert/strict'

import {stateOf} from '../../../src/model/roll-up.ts'
import {goalFrom} from '../../../src/probes/goals/goal.ts'
import {resourcesProbe} from '../../../src/probes/resources/probe.ts'
import {FileSource} from '../../../src/sources/file-source.ts'

describe('--for=delete, once an object and its type are gone', () => {
  async function stateAfter(...types) {
    const targets = types.map((type) => ({form: 'typed', type, name: 'w'}))
    const probe = resourcesProbe({targets, goal: await goalFrom(['delete']), inspecting: {}, defaultNamespace: 'shop'})
    const widget = {apiVersion: 'example.test/v1', kind: 'Widget', metadata: {name: 'w'}}
    await probe({read: new FileSource([widget]), now: 0})
    return stateOf(await probe({read: new FileSource([]), now: 0}))
  }

  it('is met', async () => assert.equal(await stateAfter('widget'), 'ready'))

  it('is not met for a mistyped type beside it', async () =>
    assert.equal(await stateAfter('widget', 'wigdet'), 'pending'))
})
