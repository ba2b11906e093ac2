import assert from 'node:assert/strict'

import {stateOf} from '../../../src/model/roll-up.ts'
import {ObjectSet} from '../../../src/model/object-set.ts'
import {goalFrom} from '../../../src/probes/goals/goal.ts'
import {resourcesProbe} from '../../../src/probes/resources/probe.ts'
import {FileSource} from '../../../src/sources/file-source.ts'

/** The state of `TYPE` or `TYPE/NAME`, where `removed` is what a wait has seen deleted. */
async function stateFor(word, objects, {removed = [], goal} = {}) {
  const [type, name] = word.split('/')
  const read = Object.assign(new FileSource(objects), {removed: (query) => new ObjectSet(removed).select(query)})
  const targets = [{form: 'typed', type, name}]
  const probe = resourcesProbe({targets, goal: goal && (await goalFrom([goal])), inspecting: {}, namespace: 'shop'})
  return stateOf(await probe({read, now: 0}))
}

describe('a Job that was removed as it finished', () => {
  const job = (name, outcome, metadata, spec = {ttlSecondsAfterFinished: 0}) => ({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: {namespace: 'shop', name, uid: name, ...metadata},
    spec,
    status: {conditions: outcome ? [{type: outcome, status: 'True'}] : []},
  })
  const [failed, complete] = [job('a', 'Failed'), job('a', 'Complete')]
  const going = job('a', 'Complete', {deletionTimestamp: '2026-01-01T00:00:00Z'})

  for (const [title, word, objects, more, state] of [
    ['still fails a selection that has other Jobs', 'jobs', [job('b', 'Complete')], {removed: [failed]}, 'failed'],
    ['meets --for', 'job/a', [], {removed: [complete], goal: 'condition=complete'}, 'ready'],
    ['is gone for --for=delete', 'job/a', [], {removed: [complete], goal: 'delete'}, 'ready'],
    ['counts while a finalizer holds it', 'jobs', [going], {removed: [complete]}, 'ready'],
    ['gives way to an heir of its name', 'jobs', [job('a', '', {uid: 'heir'})], {removed: [complete]}, 'pending'],
    ['leaves a selection if it was removed by hand', 'jobs', [], {removed: [job('a', 'Failed', {}, {})]}, 'missing'],
  ]) {
    it(title, async () => assert.equal(await stateFor(word, objects, more), state))
  }
})

describe('a failed Pod in a selection, beside one of the same owner that is well', () => {
  const pod = (kind, phase, nodeName) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {namespace: 'shop', name: phase, ownerReferences: [{kind, name: 'owner', controller: true}]},
    spec: {nodeName},
    status: {phase, conditions: [{type: 'Ready', status: phase === 'Running' ? 'True' : 'False'}]},
  })

  for (const [kind, node, state] of [
    ['ReplicaSet', 'n2', 'ready'],
    ['DaemonSet', 'n1', 'ready'],
    ['DaemonSet', 'n2', 'failed'],
    ['StatefulSet', 'n1', 'failed'],
    ['Workflow', 'n1', 'failed'],
  ]) {
    it(`is ${state} under a ${kind}, on ${node === 'n1' ? 'the same' : 'another'} node`, async () => {
      assert.equal(await stateFor('pods', [pod(kind, 'Failed', 'n1'), pod(kind, 'Running', node)]), state)
    })
  }
})
