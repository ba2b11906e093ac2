import assert from 'node:assert/strict'
import {advisoriesOf} from '../../../src/check/blockers.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {CONTROL_PLANE, inGroup, liveReader, node, pod, secondsAgo, validate, workload} from './fixtures.js'

/** Each row: a title, the objects, what blocks (or nothing if it is ready), and `{flags, advises}`. */
function table(rows) {
  for (const [title, objects, blocker, {flags, advises} = {}] of rows) {
    it(title, async () => {
      const {state, why, findings} = await validate(objects, flags)
      assert.equal(state, blocker ? 'pending' : 'ready', why)
      if (blocker) assert.match(why, blocker)
      const advisories = advisoriesOf(findings).map(({reason, message}) => `${reason}: ${message}`)
      if (advises) assert.match(advisories.join('\n'), advises)
      else if (!blocker) assert.deepEqual(advisories, [])
    })
  }
}

const UNINITIALISED = 'node.cloudprovider.kubernetes.io/uninitialized'
const KUBEADM = {'node.kubernetes.io/exclude-from-external-load-balancers': ''}
const a = node('a')
const down = (name, labels) => node(name, {ready: false, labels})
const tainted = (key, effect, labels) => node('a', {labels, spec: {taints: [{key, effect}]}})
const withCondition = (type) => node('b', {conditions: [{type, status: 'True'}]})

describe('the nodes check', () => {
  table([
    ['passes a lone ready node', [a]],
    ['blocks on zero nodes', [], /NoNodes/],
    ['blocks on an unready node', [a, down('b')], /^Node\/b/],
    ['blocks on an unavailable network', [a, withCondition('NetworkUnavailable')], /Node\/b NetworkUnavailable/],
    ['advises on pressure', [a, withCondition('DiskPressure')], null, {advises: /DiskPressure/}],
    ['advises on a cordon', [a, node('b', {spec: {unschedulable: true}})], null, {advises: /cordon/i}],
    ['advises on version skew', [a, node('b', {version: 'v1.33.1'})], null, {advises: /v1\.33 on 1 node$/}],
    ['marks a kubelet newer than the server', [node('a', {version: 'v1.35.0'})], null, {advises: /unsupported/}],
    ['blocks when every node is cordoned', [node('a', {spec: {unschedulable: true}})], /take pods: 1 cordoned/],
    ['blocks when every node is tainted', [tainted('dedicated', 'NoSchedule')], /1 tainted dedicated/],
    ['passes a taint that only prefers', [tainted('dedicated', 'PreferNoSchedule')]],
    ['passes a lone system pool', [tainted('CriticalAddonsOnly', 'NoSchedule')]],
    ['blocks on servers with no agent', [tainted('CriticalAddonsOnly', 'NoExecute', CONTROL_PLANE)], /take pods/],
    ['passes at --min-nodes', [a, node('b')], null, {flags: {minNodes: 2}}],
    ['blocks below --min-nodes', [a], /1 node ready, but --min-nodes is 2/, {flags: {minNodes: 2}}],
    [
      'counts no node that is still being set up',
      [tainted(UNINITIALISED, 'NoSchedule'), node('b')],
      /1 node ready, .* 1 tainted node\.cloud/,
      {flags: {minNodes: 2}},
    ],
    [
      'counts no cordoned node',
      [a, node('b', {spec: {unschedulable: true}})],
      /TooFewNodes.*1 cordoned/,
      {flags: {minNodes: 2}},
    ],
    ['counts a node that is reserved', [tainted('gpu', 'NoSchedule'), node('b')], null, {flags: {minNodes: 2}}],
    [
      'counts no such node in its group',
      [tainted(UNINITIALISED, 'NoSchedule', inGroup('g')), node('b')],
      /NodesStarting/,
      {flags: {group: ['g=1']}},
    ],
    [
      'passes a group that has enough without it',
      [tainted(UNINITIALISED, 'NoSchedule', inGroup('g')), node('b', {labels: inGroup('g')})],
      null,
      {flags: {group: ['g=1']}, advises: /^StartupTaint/},
    ],
    ['counts no worker as control plane', [a], /TooFewControlPlaneNodes/, {flags: {minControlPlane: 1}}],
    [
      'knows the older role labels',
      [
        node('a', {labels: {'node-role.kubernetes.io/master': ''}}),
        node('b', {labels: {'kubernetes.io/role': 'master'}}),
      ],
      null,
      {flags: {minControlPlane: 2}},
    ],
  ])
})

describe('a cluster with no nodes', () => {
  it('passes no check that needs them, and has one blocker', async () => {
    const {check, why} = await validate([])
    for (const id of ['nodes', 'node-groups', 'control-plane', 'critical-pods'])
      assert.equal(check(id).state, 'pending', id)
    assert.equal(why, 'Nodes NoNodes: no nodes have joined the cluster')
  })
})

describe('--max-unready-nodes', () => {
  const flags = {maxUnreadyNodes: 1}
  const forgives = {flags, advises: /within --max-unready-nodes/}
  const stranded = (app, on = 'b') => pod(`${app}-${on}`, {on, ready: false, labels: {app}})
  const cni = (ready) => workload('DaemonSet', 'cni', {ready, of: 3})
  const dns = workload('Deployment', 'dns', {ready: 0, of: 1})
  const member = node('a', {labels: inGroup('g')})
  table([
    ['forgives a worker, its pods and their workloads', [a, down('b'), stranded('cni'), cni(2)], null, forgives],
    ['forgives none when there are more', [a, down('b'), down('c')], /Node\/b/, {flags}],
    ['never forgives the control plane', [a, down('b', CONTROL_PLANE)], /Node\/b/, {flags}],
    ['does not forgive pods on other nodes', [a, down('b'), stranded('cni', 'a')], /Pod\/cni-a/, {flags}],
    ['does not forgive a workload that lacks more', [a, down('b'), stranded('cni'), cni(1)], /DaemonSet/, {flags}],
    ['does not forgive a Deployment with no ready pod', [a, down('b'), stranded('dns'), dns], /Deployment/, {flags}],
    ['does not forgive the only node', [down('a')], /NoSchedulableNodes/, {flags}],
    ['does not count a forgiven node as ready', [a, down('b')], /TooFewNodes/, {flags: {...flags, minNodes: 2}}],
    ['forgives an unjoined worker', [member], null, {...forgives, flags: {...flags, group: ['g=2']}}],
    ['adds unjoined to unready', [member, down('b')], /Node\/b[^]*NodesNotJoined/, {flags: {...flags, group: ['g=2']}}],
    [
      'never forgives an empty group',
      [a],
      /GroupEmpty/,
      {flags: {...flags, declared: [{name: 'g', role: 'worker', size: 1}]}},
    ],
  ])
})

describe('the control-plane check', () => {
  const COMPONENTS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler']
  const host = (name, labels) => node(name, {labels: {...CONTROL_PLANE, ...labels}})
  const statics = (on, key, names = COMPONENTS, more = {}) =>
    names.map((name) => pod(`${name}-${on}`, {on, labels: {[key]: name}, priority: '', ...more}))
  const lease = (spec) => ({
    apiVersion: 'coordination.k8s.io/v1',
    kind: 'Lease',
    metadata: {name: 'kube-scheduler', namespace: 'kube-system'},
    spec: {holderIdentity: 'a', leaseDurationSeconds: 15, ...spec},
  })
  const kubeadm = [host('a'), ...statics('a', 'component')]
  const apiOnly = node('b', {labels: {'node-role.kubernetes.io/api-server': ''}})
  table([
    ['passes under kOps labels', [host('a', inGroup('a')), ...statics('a', 'k8s-app')]],
    ['passes under kubeadm labels, with an external etcd', kubeadm],
    ['passes k3s, which shows no pods', [host('a')]],
    ["passes k3s with kubeadm's label", [node('a', {labels: {...CONTROL_PLANE, ...KUBEADM}, version: 'v1.34.3+k3s1'})]],
    ['blocks on a kubeadm node that shows no pods', [host('a', KUBEADM)], /no pod for kube-apiserver/],
    [
      'knows kubeadm by its ConfigMap too',
      [host('a'), {apiVersion: 'v1', kind: 'ConfigMap', metadata: {namespace: 'kube-system', name: 'kubeadm-config'}}],
      /StaticPodMissing/,
    ],
    ['blocks on a kOps node that shows no pods yet', [host('a', inGroup('a'))], /StaticPodMissing/],
    [
      'names the node and the pod it lacks',
      [...kubeadm, host('b'), ...statics('b', 'component', COMPONENTS.slice(0, 2))],
      /node b runs no pod for kube-scheduler/,
    ],
    [
      'blocks on an unready static pod',
      [...kubeadm, ...statics('a', 'component', ['etcd'], {ready: false})],
      /Pod\/etcd-a/,
    ],
    [
      'needs etcd where a peer runs it',
      [...kubeadm, host('b'), ...statics('b', 'component', [...COMPONENTS, 'etcd'])],
      /node a runs no pod for etcd/,
    ],
    [
      'needs only the API server on an api-server node',
      [...kubeadm, apiOnly, ...statics('b', 'k8s-app', ['kube-apiserver'])],
    ],
    [
      'takes no pod outside kube-system for a static pod',
      [host('a', inGroup('a')), ...statics('a', 'k8s-app', COMPONENTS, {namespace: 'tenant'})],
      /StaticPodMissing/,
    ],
    ['passes a renewed Lease', [a, lease({renewTime: secondsAgo(14)})]],
    ['blocks on an expired Lease', [a, lease({renewTime: secondsAgo(16)})], /kube-scheduler LeaseExpired/],
    ['blocks on a Lease that was given up', [a, lease({renewTime: secondsAgo(1), holderIdentity: ''})], /NoLeader/],
  ])
})

describe('the critical-pods check', () => {
  const failed = (more) => pod('p', {ready: false, phase: 'Failed', ...more})
  const overdue = [{type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded'}]
  const none = {ready: 0, of: 2}
  table([
    ['blocks on a critical pod in any namespace', [a, pod('p', {ready: false, namespace: 'cni'})], /Pod\/p/],
    [
      'blocks on an unready container',
      [a, pod('p', {status: {containerStatuses: [{name: 'main', ready: false}]}})],
      /main/,
    ],
    ['passes over other pods', [a, pod('p', {ready: false, priority: ''})]],
    ['passes over a completed pod', [a, pod('p', {ready: false, phase: 'Succeeded'})]],
    ['passes over a failed pod that is replaced', [a, failed({owner: 'ReplicaSet'})]],
    [
      'passes over a terminating pod that is replaced',
      [a, pod('p', {owner: 'DaemonSet', deletionTimestamp: secondsAgo(1)})],
    ],
    ['advises on an evicted lone pod', [a, failed({status: {reason: 'Evicted'}})], null, {advises: /Evicted/}],
    ['keeps waiting for a failed static pod', [a, failed({owner: 'Node'})], /Pod\/p/],
    [
      'blocks on a critical workload with no pods',
      [a, workload('Deployment', 'dns', {...none, namespace: 'dns'})],
      /Deployment\/dns/,
    ],
    [
      'keeps waiting past a progress deadline',
      [a, workload('Deployment', 'dns', {...none, conditions: overdue})],
      /Deployment\/dns/,
    ],
    [
      'advises on other kube-system workloads',
      [a, workload('Deployment', 'ui', {...none, priority: ''})],
      null,
      {advises: /0 of 2/},
    ],
    ['passes over workloads elsewhere', [a, workload('Deployment', 'ui', {...none, priority: '', namespace: 'shop'})]],
  ])

  it('names an unready pod although the workloads are forbidden', async () => {
    const read = liveReader([a, pod('p', {ready: false})])
    const list = (query) =>
      query.group === 'apps' ? Promise.reject(new ReadFault('Forbidden', 'refused')) : read.list(query)
    const {state, why} = await validate([], {}, {...read, list})
    assert.equal(state, 'pending')
    assert.match(why, /^Pod\/p .*\n.*--skip critical-pods/)
  })

  it("does not count a forgiven node's ready pod in place of one that a workload lacks", async () => {
    const stranded = pod('dns-1', {on: 'b', labels: {app: 'dns'}})
    const objects = [a, withCondition('NetworkUnavailable'), stranded, workload('Deployment', 'dns', {ready: 1, of: 2})]
    assert.match((await validate(objects, {maxUnreadyNodes: 1})).why, /^Deployment\/dns/)
  })

  it('makes no finding for a ready pod, but shows that one flapped', async () => {
    const readySince = async (seconds) => {
      const conditions = [{type: 'Ready', status: 'True', lastTransitionTime: secondsAgo(seconds)}]
      return (await validate([a, pod('p', {status: {conditions}}), pod('q')])).check('critical-pods')
    }
    const [before, after] = [await readySince(60), await readySince(1)]
    assert.deepEqual(before.parts, [])
    assert.notEqual(before.since, after.since)
  })
})

describe('the cluster in files', () => {
  const local = (objects, flags) => validate(objects, flags, new FileSource(objects))

  it('reports what it could not check, and passes on the rest', async () => {
    const {state, check} = await local([node('a', {labels: CONTROL_PLANE})])
    assert.equal(state, 'ready')
    for (const id of ['api', 'control-plane', 'critical-pods', 'apiservices', 'webhooks']) {
      assert.deepEqual([id, check(id).reason, check(id).advisory], [id, 'NotRun', true])
    }
  })

  it('is not ready without nodes', async () => {
    assert.match((await local([pod('p')])).why, /the input holds no nodes/)
  })

  it('says that workloads were not seen', async () => {
    const {state, findings} = await local([a, pod('p')])
    assert.equal(state, 'ready')
    assert.match(
      advisoriesOf(findings)
        .map(({message}) => message)
        .join(),
      /holds no DaemonSet, Deployment or StatefulSet/,
    )
  })

  it('does not pass the checks of nodes on an input that has none', async () => {
    assert.equal((await local([pod('p')], {only: ['node-groups', 'control-plane']})).state, 'unknown')
  })

  it('is not ready when no check could run', async () => {
    assert.equal((await local([a], {only: ['api']})).state, 'unknown')
  })
})
