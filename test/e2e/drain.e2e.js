import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'

import {
  assertExit,
  barePlane,
  findKubectl,
  orSkip,
  pluginEnvironment,
  pod,
  sideBySide,
  temporaryFolder,
  workload,
} from '../support/index.js'

const owner = (kind, name = 'web') => [{apiVersion: 'apps/v1', kind, name, uid: '0', controller: true}]
const running = (status = 'True') => ({phase: 'Running', conditions: [{type: 'Ready', status}]})
const TIGHT = {observedGeneration: 1, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, disruptionsAllowed: 0}

describe('a drain', () => {
  const it = sideBySide()
  let plane, kubectl
  before(async () => ([plane, kubectl] = [await barePlane(), await orSkip(findKubectl())]))

  /** A node of its own with one pod, by default a ready one of a ReplicaSet. */
  async function nodeWith({metadata, podSpec, status = running(), budgets = []} = {}) {
    const name = await plane.api.namespace()
    const node = await plane.api.create({apiVersion: 'v1', kind: 'Node', metadata: {name}, status: running()})
    const made = pod(name, 'web', {podSpec: {nodeName: name, ...podSpec}})
    await plane.api.create(workload('DaemonSet', name, 'agent'))
    const stored = await plane.api.create({
      ...made,
      metadata: {...made.metadata, ownerReferences: owner('ReplicaSet'), ...metadata},
      status,
    })
    for (const [index, {spec, status}] of budgets.entries()) {
      await plane.api.create({
        apiVersion: 'policy/v1',
        kind: 'PodDisruptionBudget',
        metadata: {namespace: name, name: `budget-${index}`},
        spec: {minAvailable: 1, selector: {matchLabels: {app: 'web'}}, ...spec},
        status: {...TIGHT, ...status},
      })
    }
    return {name, node, pod: stored}
  }

  function kubectlDrains(name) {
    const args = ['drain', name, '--ignore-daemonsets', '--delete-emptydir-data', '--dry-run=server']
    const env = pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder()}})
    // It retries a refused eviction for ever, and says so at once.
    return new Promise((resolve) => {
      const child = execFile(kubectl, args, {env}, (error) => resolve(!error))
      child.stderr.on('data', (text) => /will retry/.test(text) && child.kill())
    })
  }

  const SPARE = {status: {disruptionsAllowed: 1}}
  for (const [title, scene, reason] of [
    ['a pod of a ReplicaSet', {}],
    ['a pod with no controller', {metadata: {ownerReferences: undefined}}, 'NoController'],
    ['a finished pod with no controller', {metadata: {ownerReferences: undefined}, status: {phase: 'Failed'}}],
    ['a mirror pod', {metadata: {ownerReferences: undefined, annotations: {'kubernetes.io/config.mirror': 'a'}}}],
    [
      'a pod of a DaemonSet under a tight budget',
      {metadata: {ownerReferences: owner('DaemonSet', 'agent')}, budgets: [{}]},
    ],
    ['a pod of a DaemonSet that is gone', {metadata: {ownerReferences: owner('DaemonSet', 'gone')}}, 'NoController'],
    ['a tight budget', {budgets: [{}]}, 'DisruptionNotAllowed'],
    ['a tight budget with an empty selector', {budgets: [{spec: {selector: {}}}]}, 'DisruptionNotAllowed'],
    ['a tight budget with no selector', {budgets: [{spec: {selector: undefined}}]}],
    ['a budget with room', {budgets: [SPARE]}],
    ['two budgets with room', {budgets: [SPARE, SPARE]}, 'SeveralBudgets'],
    ['a pending pod under a tight budget', {status: {phase: 'Pending'}, budgets: [{}]}],
    ['an unready pod under a budget that is met', {status: running('False'), budgets: [{}]}],
    [
      'an unready pod under a budget that is not',
      {status: running('False'), budgets: [{status: {currentHealthy: 0}}]},
      'DisruptionNotAllowed',
    ],
    [
      'the same under AlwaysAllow',
      {
        status: running('False'),
        budgets: [{spec: {unhealthyPodEvictionPolicy: 'AlwaysAllow'}, status: {currentHealthy: 0}}],
      },
    ],
  ]) {
    it(`is ${reason ? 'stopped' : 'not stopped'} by ${title}, as with kubectl`, async () => {
      const {name, node} = await nodeWith(scene)
      const [result, drains] = await Promise.all([
        plane.run(`validate node/${name} --for=drainable -o json`),
        kubectlDrains(name),
      ])
      await plane.api.delete(node)
      assertExit(result, reason ? 1 : 0)
      assert.deepEqual([drains, result.report.blockers[0]?.reason], [!reason, reason])
    })
  }

  it('loses local data, which is an advisory', async () => {
    const {name, node} = await nodeWith({podSpec: {volumes: [{name: 'cache', emptyDir: {}}]}})
    const result = await plane.run(`validate node/${name} --for=drainable -o json`)
    assertExit(result, 0)
    assert.match(result.report.advisories[0].message, /loses what is in cache/)
    assertExit(await plane.run(`validate node/${name} --for=drainable --strict`), 1)
    await plane.api.delete(node)
  })

  it('is waited for, and described on the cordoned node meanwhile', async () => {
    const {name, node, pod} = await nodeWith({budgets: [{}]})
    await plane.api.patch(node, {spec: {unschedulable: true}})
    const described = await plane.run(`describe node/${name}`)
    assert.match(described.stdout, /Pod\/web[^]*PodDisruptionBudget\/budget-0[^]*allows no disruption/)
    const wait = plane.start(`wait node/${name} --for=drained`)
    await wait.untilStderr(/budget-0/)
    await plane.api.delete(pod)
    assertExit(await wait.result, 0)
    await plane.api.delete(node)
  })

  it('is not known without the right to list budgets, and is asked only of Nodes', async () => {
    const {name, node} = await nodeWith()
    const user = await plane.user([{apiGroups: [''], resources: ['nodes', 'pods'], verbs: ['list']}])
    assertExit(await plane.run(`validate node/${name} --for=drainable`, user), 4)
    assertExit(await plane.run(`validate ns/${name} --for=drained`), 2)
    await plane.api.delete(node)
  })
})
