import assert from 'node:assert/strict'
import yaml from 'js-yaml'
import {groupBehind} from '../../../src/probes/cluster/autoscaler.ts'
import {parseInstanceGroups} from '../../../src/probes/cluster/instance-groups.ts'
import {inGroup, node, secondsAgo, validate} from './fixtures.js'

const member = (name, ready = true) => node(name, {ready, labels: inGroup('nodes')})

function rows({check}) {
  return check('node-groups').parts.map(({title, role, replicas, state}) => [
    title,
    role,
    replicas?.ready,
    replicas?.desired,
    state,
  ])
}

describe('the node-groups check', () => {
  for (const key of [
    'kops.k8s.io/instancegroup',
    'eks.amazonaws.com/nodegroup',
    'cloud.google.com/gke-nodepool',
    'kubernetes.azure.com/agentpool',
    'agentpool',
    'karpenter.sh/nodepool',
  ]) {
    it(`groups nodes by ${key}`, async () => {
      const seen = await validate([node('a', {labels: {[key]: 'pool'}})], {group: ['pool=1']})
      assert.deepEqual(rows(seen), [['pool', 'worker', 1, 1, 'ready']])
    })
  }

  it('blocks on a declared group with no nodes, but not on bastions or a size of zero', async () => {
    const declared = [
      {name: 'bastions', exemptAs: 'bastion'},
      {name: 'gpu', role: 'worker', size: 0},
      {name: 'nodes', role: 'worker', size: 2},
    ]
    const seen = await validate([node('a')], {declared})
    assert.deepEqual(rows(seen), [
      ['bastions', 'bastion', 0, undefined, 'ready'],
      ['gpu', 'worker', 0, 0, 'ready'],
      ['nodes', 'worker', 0, 2, 'pending'],
    ])
    assert.match(seen.why, /^nodes GroupEmpty: .*1 node with no group label$/)
  })

  it('has one blocker for an unready node, and another for those that have not joined', async () => {
    const {blockers} = await validate([member('a'), member('b', false)], {group: ['nodes=3']})
    assert.deepEqual(
      blockers.map(({title, targets}) => [title, targets]),
      [
        ['Node/b', ['nodes', 'node-groups']],
        ['nodes', ['node-groups']],
      ],
    )
  })
})

describe("cluster-autoscaler's status", () => {
  const statusMap = (status) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: {name: 'cluster-autoscaler-status', namespace: 'kube-system'},
    data: {status},
  })
  const status = (nodeGroups, more) => statusMap(yaml.dump({autoscalerStatus: 'Running', nodeGroups, ...more}))
  const group = (name, cloudProviderTarget, health) => ({
    name,
    health: {cloudProviderTarget, lastProbeTime: secondsAgo(5), ...health},
  })

  it("raises a declared size to the cloud's target, and says why that is not met", async () => {
    const scaleUp = {status: 'Backoff', backoffInfo: {errorMessage: 'out of capacity'}}
    const seen = await validate([member('a'), status([{...group('nodes.example.test', 3), scaleUp}])], {
      group: ['nodes=1'],
    })
    assert.deepEqual(rows(seen), [['nodes', 'worker', 1, 3, 'pending']])
    assert.match(seen.why, /out of capacity/)
  })

  it('adds up the zones of a GKE pool', async () => {
    const zones = ['0a1b2c3d', '4e5f6a7b'].map((hash) =>
      group(`https://example.test/instanceGroups/gke-prod-nodes-${hash}-grp`, 1),
    )
    assert.deepEqual(rows(await validate([member('a'), status(zones)])), [['nodes', 'worker', 1, 2, 'pending']])
  })

  it("goes by the autoscaler's own counts where no label leads to a group", async () => {
    const counts = (ready) => ({nodeCounts: {registered: {total: 2, ready}}})
    const seen = await validate([node('a'), status([group('asg-1', 2, counts(2)), group('asg-2', 2, counts(1))])])
    assert.deepEqual(rows(seen), [
      ['asg-1', 'worker', 2, 2, 'ready'],
      ['asg-2', 'worker', 1, 2, 'pending'],
    ])
  })

  it("takes the status's own time where a group has none", async () => {
    const map = status([group('nodes', 2, {lastProbeTime: null})], {time: '2026-01-01 11:59:50.123456789 +0000 UTC'})
    assert.equal((await validate([member('a'), map])).state, 'pending')
  })

  for (const [reason, map] of [
    ['AutoscalerStatusStale', status([group('nodes', 3, {lastProbeTime: secondsAgo(600)})])],
    [
      'AutoscalerStatusUnreadable',
      statusMap(
        'Cluster-autoscaler status at 2026-01-01:\nCluster-wide:\n  Health: Healthy (ready=1)\n LastProbeTime: x',
      ),
    ],
  ]) {
    it(`only advises on ${reason}`, async () => {
      const {state, check} = await validate([member('a'), map])
      assert.equal(state, 'ready')
      assert.equal(check('node-groups').parts.find(({advisory}) => advisory).reason, reason)
    })
  }

  for (const [id, name] of [
    ['gpu.masters.example.test', 'gpu'],
    ['eks-big-gpu-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f', 'big-gpu'],
    ['aks-gpu-12345678-vmss', 'gpu'],
    ['gke-prod-big-gpu-0a1b2c3d-grp', 'big-gpu'],
    ['gpu-2.example.test', undefined],
  ]) {
    it(`takes ${id} for ${name ?? 'no known group'}`, () => assert.equal(groupBehind(id, ['gpu', 'big-gpu']), name))
  }
})

describe('instance groups', () => {
  const ig = (spec, name = 'g') => ({apiVersion: 'kops.k8s.io/v1alpha2', kind: 'InstanceGroup', metadata: {name}, spec})
  const parse = (...values) =>
    parseInstanceGroups(
      values.map((value) => ({value, line: 7})),
      'ig.yaml',
    )

  for (const [spec, expected] of [
    [{role: 'Master'}, {role: 'control-plane', size: 1}],
    [
      {role: 'ControlPlane', minSize: 3},
      {role: 'control-plane', size: 3},
    ],
    [{role: 'APIServer'}, {role: 'api-server', size: 2}],
    [{role: 'Node'}, {role: 'worker', size: 2}],
    [
      {role: 'Node', minSize: 0},
      {role: 'worker', size: 0},
    ],
    [
      {role: 'Node', manager: 'Karpenter'},
      {role: 'worker', size: undefined},
    ],
    [
      {role: 'Node', nodeLabels: inGroup('other')},
      {name: 'other', role: 'worker', size: 2},
    ],
    [{role: 'Bastion', minSize: 1}, {exemptAs: 'bastion'}],
  ]) {
    it(`reads ${JSON.stringify(spec)}`, () => assert.deepEqual(parse(ig(spec)), [{name: 'g', ...expected}]))
  }

  it("reads an array and a List, and passes over kOps's other kinds", () => {
    const cluster = {apiVersion: 'kops.k8s.io/v1alpha2', kind: 'Cluster'}
    const groups = parse(cluster, [ig({role: 'Node'}, 'a')], {kind: 'List', items: [ig({role: 'Node'}, 'b')]})
    assert.deepEqual(
      groups.map(({name}) => name),
      ['a', 'b'],
    )
  })

  for (const [values, message] of [
    [[], /ig.yaml holds no InstanceGroup/],
    [['NAME ROLE MACHINETYPE'], /line 7: this is not an InstanceGroup/],
    [[ig({role: 'Worker'})], /g needs a spec.role/],
    [[ig({role: 'Node', minSize: '3'})], /minSize that is not a whole number/],
    [[ig({role: 'Node', minSize: -1})], /minSize that is not a whole number/],
    [[ig({role: 'Node'}), ig({role: 'Node'})], /declared twice/],
  ]) {
    it(`refuses ${JSON.stringify(values.map((value) => value.spec ?? value))}`, () => {
      assert.throws(() => parse(...values), {name: 'UsageError', message})
    })
  }
})
