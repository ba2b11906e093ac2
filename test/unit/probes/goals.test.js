import assert from 'node:assert/strict'
import {lookFor} from '../../../src/kinds/look.ts'
import {Memory} from '../../../src/model/memory.ts'
import {stateOf} from '../../../src/model/roll-up.ts'
import {goalFrom} from '../../../src/probes/goals/goal.ts'
import {resourcesProbe} from '../../../src/probes/resources/probe.ts'
import {strictProbe} from '../../../src/probes/strict.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {ago, clusterOf, condition, NOW, object, pod, RUNNING, UNREADY, workload} from '../built-in/objects.js'

const met = async (goal, target) => (await goalFrom([goal])).inspect(target, lookFor(clusterOf([target]), {}))

describe('--for on an object that has finished', () => {
  const job = (type) => object('Job', 'j', {status: {succeeded: 1, conditions: [condition(type, 'True')]}})
  for (const [goal, target, state] of [
    ['condition=Failed', job('Complete'), 'failed'],
    ['condition=Complete', job('Complete'), 'ready'],
    ['condition=Complete', job('Failed'), 'failed'],
    ['condition=Failed', job('FailureTarget'), 'pending'],
    ['jsonpath={.status.succeeded}=2', job('Complete'), 'failed'],
    ['cel=status.failed > 0', job('Complete'), 'failed'],
    ['jsonpath={.metadata.labels.seen}', job('Complete'), 'pending'],
    ['cel=status.succeeded == 1 && has(metadata.labels)', job('Complete'), 'pending'],
    ['condition=Ready', pod('p', UNREADY, {status: {phase: 'Succeeded'}}), 'failed'],
  ]) {
    it(`${goal} on ${target.status.phase ?? target.status.conditions[0].type}: ${state}`, async () =>
      assert.equal((await met(goal, target)).state, state))
  }
})

describe('a false cel= goal', () => {
  const conditions = [condition('Available', 'False', 'Slow')]
  const deployment = workload('Deployment', {metadata: {labels: {'a/b': 'c'}}, status: {conditions}})
  for (const [source, values] of [
    ['status.readyReplicas > spec.replicas', 'status.readyReplicas is 2, spec.replicas is 2'],
    ['status.?terminatingReplicas.orValue(0) > 0', 'status.terminatingReplicas is absent'],
    ["metadata.labels['a/b'] == 'd'", `metadata.labels['a/b'] is "c"`],
    ["status.conditions[0].reason == 'Fast'", 'status.conditions[0].reason is "Slow"'],
    [
      "status.conditions.exists(c, c.type == 'Available' && c.status == 'True')",
      'status.conditions is [{"type":"Available","status":"False"}]',
    ],
  ]) {
    it(`shows what it read: ${source}`, async () =>
      assert.equal((await met(`cel=${source}`, deployment)).message, `--for=cel is false: ${source}, as ${values}`))
  }

  it('shows nothing of a Secret', async () => {
    const {message} = await met("cel=data.key == 'x'", object('Secret', 's', {data: {key: 'c2VjcmV0'}}))
    assert.equal(message, '--for=cel is false')
  })
})

describe('--for=delete --strict', () => {
  /** The state after a wait has seen each of these sets of objects in turn. */
  async function stateAfter(target, ...passes) {
    const inspecting = {thorough: true, memory: new Memory()}
    const targets = [{form: 'typed', ...target}]
    const probe = strictProbe(
      resourcesProbe({targets, goal: await goalFrom(['delete']), inspecting, namespace: 'shop'}),
    )
    let findings
    for (const objects of passes) findings = await probe({read: new FileSource(objects), now: NOW})
    return findings[0].state
  }

  const of = (kind, name, metadata) => pod('p', RUNNING, {owner: object(kind, name), metadata})
  const web = {type: 'deploy', name: 'web'}
  const labelled = workload('Deployment', {metadata: {labels: {tier: 'front'}}})
  const heir = workload('Deployment', {metadata: {uid: 'heir'}})
  // prettier-ignore
  for (const [title, target, passes, state] of [
    ['its pod', web, [[of('ReplicaSet', 'web-6d4f')]], 'pending'],
    ["another's pod", web, [[of('ReplicaSet', 'web-api-6d4f'), of('StatefulSet', 'web')]], 'ready'],
    ["the pod of a CronJob's run", {type: 'cronjob', name: 'web'}, [[of('Job', 'web-29000000')]], 'pending'],
    ['an orphan of a Job', {type: 'job', name: 'web'}, [[pod('p', RUNNING, {metadata: {labels: {'job-name': 'web'}}})]], 'pending'],
    ['a pod with the labels of a selection', {type: 'deploy', labels: 'app=web'}, [[of('ReplicaSet', 'web-6d4f')]], 'pending'],
    ['such a pod of a workload that was not selected', {type: 'deploy', labels: 'app=web'}, [[labelled, of('ReplicaSet', 'web-6d4f')]], 'ready'],
    ['the pod of a workload that was seen selected', {type: 'deploy', labels: 'tier=front'}, [[labelled], [of('ReplicaSet', 'web-6d4f')]], 'pending'],
    ["an heir's pod", web, [[labelled], [heir, of('ReplicaSet', 'web-6d4f')]], 'ready'],
    ['its pod beside an heir', web, [[labelled], [heir, of('ReplicaSet', 'web-6d4f', {deletionTimestamp: ago(1)})]], 'pending'],
  ]) {
    it(`with ${title} left: ${state}`, async () => assert.equal(await stateAfter(target, ...passes), state))
  }
})

describe('an evicted pod that is both named and selected', () => {
  const owner = workload('ReplicaSet')
  const objects = [pod('gone', UNREADY, {owner, status: {phase: 'Failed'}}), pod('heir', RUNNING, {owner})]
  const targets = [
    {form: 'typed', type: 'pod', name: 'gone'},
    {form: 'typed', type: 'pod'},
  ]

  it('blocks in either order', async () => {
    for (const ordered of [targets, targets.toReversed()]) {
      const pass = {now: NOW, read: Object.assign(new FileSource(objects), {live: true})}
      assert.equal(stateOf(await resourcesProbe({targets: ordered, inspecting: {}, namespace: 'shop'})(pass)), 'failed')
    }
  })
})
