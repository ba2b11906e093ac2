import assert from 'node:assert/strict'
import {blockersOf, advisoriesOf} from '../../../src/check/blockers.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {createExplainer} from '../../../src/probes/causes/explain.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {
  changed,
  clusterObjects,
  condition,
  EKS,
  ofRelease,
  ownedBy,
  VERSIONS,
} from '../../fixtures/cluster-api/objects.js'

/** The explained finding on the first object. */
async function inspect(objects, {forbidden, thorough = false, ...inspecting} = {}) {
  const read = new FileSource(objects)
  const list = read.list.bind(read)
  read.list = (query) =>
    query.kind === forbidden ? Promise.reject(new ReadFault('Forbidden', 'no right')) : list(query)
  const pass = {read, now: 0}
  const found = await lookFor(pass, inspecting).inspect(objects[0])
  const [explained] = await createExplainer({inspecting, logLines: 0, thorough})([found], pass)
  return explained
}

const named = (blockers) => blockers.map(({ref, title, reason}) => `${ref?.kind ?? title} ${reason}`)
const blockers = (found) => named(blockersOf([found]))
const advisories = (found) => named(advisoriesOf([found]))
const outline = ({title, parts, causes}, depth = 0) => [
  ' '.repeat(depth) + title,
  ...[...parts, ...causes].flatMap((child) => outline(child, depth + 1)),
]

for (const version of VERSIONS) {
  describe(`the tree of a ${version} Cluster`, () => {
    const make = clusterObjects(version)
    const {cluster, infrastructure, eks, deployment, pool, nodeGroup} = make
    const base = () => [cluster(), infrastructure(), eks()]
    const stuck = (owner = deployment({ready: 2})) => [
      owner,
      ownedBy(make.set({ready: 2}), owner),
      ownedBy(make.machine('-a', {running: false}), make.set()),
      make.bootstrap('-a'),
      make.instance('-a', 'no capacity'),
    ]

    it('is arranged as clusterctl does, with the instance as the root cause', async () => {
      const found = await inspect([...base(), ...stuck(), pool(), nodeGroup()])
      assert.deepEqual(outline(found), [
        'Cluster/prod',
        ' ClusterInfrastructure - AWSManagedCluster/prod',
        ' ControlPlane - AWSManagedControlPlane/prod-cp',
        ' Workers',
        '  MachineDeployment/prod-md',
        '   Machine/prod-a',
        '    KubeadmConfig/prod-a',
        '    AWSMachine/prod-a',
        '  MachinePool/prod-pool',
        '   AWSManagedMachinePool/prod-pool',
      ])
      assert.equal(found.message, 'MachineDeployment/prod-md: 2 of 3 machines ready')
      assert.deepEqual(found.replicas, {ready: 5, desired: 6})
      assert.deepEqual(blockers(found), ['AWSMachine InstanceProvisionFailed'])
    })

    it('shows MachineSets when asked, or when one cannot create Machines', async () => {
      const shown = outline(await inspect(stuck(), {showMachineSets: true}))
      assert.deepEqual(shown.slice(1, 3), [' MachineSet/prod-md-1', '  Machine/prod-a'])
      const blocked = condition('ScalingUp', 'True', {message: 'Scaling up is blocked because: no template'})
      const set = changed(make.set({existing: 0, ready: 0}), {status: {conditions: [blocked]}})
      const found = await inspect([deployment({existing: 0, ready: 0}), ownedBy(set, deployment())])
      assert.match(blockersOf([found])[0].message, /no template/)
    })

    it('does not trust the counters over a Machine', async () => {
      const found = await inspect([...base(), ...stuck(deployment())], {thorough: true})
      assert.deepEqual([found.reason, ...blockers(found)], ['MachinesNotReady', 'AWSMachine InstanceProvisionFailed'])
    })

    it("puts a control plane's Machines under it, and Machines without an owner under Other", async () => {
      const member = changed(make.machine('-cp-a'), {metadata: {labels: {'cluster.x-k8s.io/control-plane': ''}}})
      const objects = [cluster({controlPlane: 'KubeadmControlPlane'}), make.kubeadm(), member, make.machine('-stray')]
      const lines = outline(await inspect(objects, {thorough: true})).join('\n')
      assert.match(lines, /KubeadmControlPlane\/prod-cp\n {2}Machine\/prod-cp-a/)
      assert.match(lines, /Other\n {2}Machine\/prod-stray$/)
    })

    it('leads with the state of EKS, and joins all that blocks', async () => {
      const found = await inspect([
        cluster({up: false}),
        infrastructure(false),
        eks(EKS.creating),
        deployment({ready: 0}),
      ])
      assert.equal(found.reason, 'CREATING')
      assert.match(found.message, /prod-cp: EKS is creating.*; .*AWSManagedCluster\/prod: .*; .*prod-md: 0 of 3/)
    })

    it('fails with a managed node group', async () => {
      const found = await inspect([
        ...base(),
        pool({ready: 0}),
        nodeGroup({ready: false, failureMessage: 'CREATE_FAILED'}),
      ])
      assert.equal(found.state, 'failed')
      assert.deepEqual(blockers(found), ['AWSManagedMachinePool FAILED'])
    })

    it('calls a node group UPDATING by its MachinePool, also as a target by itself', async () => {
      const behind = {spec: {template: {spec: {version: 'v1.31.0'}}}, status: {versions: [{version: 'v1.30.4-eks-a7'}]}}
      const upgrading = changed(pool(), behind)
      const found = await inspect([...base(), upgrading, nodeGroup()])
      assert.deepEqual([found.reason, ...blockers(found)], ['UPDATING', 'AWSManagedMachinePool UPDATING'])
      assert.equal(found.message.match(/from v1.30.4-eks-a7 to v1.31.0/g).length, 1)

      const surging = changed(pool(), {status: {replicas: 5}})
      const reasonBeside = async (each) => (await inspect([nodeGroup(), each])).reason
      assert.deepEqual(await Promise.all([upgrading, surging, pool(), pool({ready: 2})].map(reasonBeside)), [
        'UPDATING',
        'UPDATING',
        'ACTIVE',
        'ACTIVE',
      ])
    })

    it("says that a node group's update would not show without its MachinePool", async () => {
      for (const found of [
        await inspect([nodeGroup()]),
        await inspect([nodeGroup(), pool()], {forbidden: 'MachinePool'}),
      ])
        assert.deepEqual([found.state, ...advisories(found)], ['ready', 'AWSManagedMachinePool UpdateNotChecked'])
    })

    it('waits for an upgrade that its topology has not passed on yet', async () => {
      const at = (wanted) => [
        changed(cluster({controlPlane: 'KubeadmControlPlane'}), {spec: {topology: {version: wanted}}}),
        make.kubeadm(),
      ]
      assert.deepEqual(blockers(await inspect(at('v1.30.5'))), ['Topology Upgrading'])
      assert.equal((await inspect(at('v1.30.4'))).state, 'ready')
    })

    it('names a lost connection beside the workers that it makes look down, but not one that never was', async () => {
      const probe = condition('RemoteConnectionProbe', 'False', {reason: 'ProbeFailed'})
      const cutOff = (each) => changed(each, {status: {conditions: [...each.status.conditions, probe]}})
      const lost = await inspect([cutOff(cluster()), infrastructure(), eks(), deployment({ready: 0})])
      assert.deepEqual(blockers(lost), ['Cluster ProbeFailed', 'MachineDeployment MachinesNotReady'])
      const unborn = await inspect([cutOff(cluster({up: false})), infrastructure(), eks(EKS.creating), deployment()])
      assert.deepEqual(blockers(unborn), ['AWSManagedControlPlane CREATING'])
    })

    it("takes a provider's failure as final only under v1beta1", async () => {
      const broken = changed(infrastructure(false), {status: {failureMessage: 'no VPC'}})
      const {state} = await inspect([cluster(), broken, eks()])
      assert.equal(state, version === 'v1beta1' ? 'failed' : 'pending')
    })

    it('keeps DELETING among the blockers, for the control plane and for a node group', async () => {
      const deleted = (object) =>
        changed(object, {metadata: {deletionTimestamp: '2026-01-02T00:00:00Z', finalizers: ['capa']}})
      const found = await inspect([cluster(), deleted(eks()), pool(), deleted(nodeGroup())])
      assert.deepEqual(blockers(found), ['AWSManagedControlPlane DELETING', 'AWSManagedMachinePool DELETING'])
    })

    it('names a pause beside whatever else blocks', async () => {
      const pause = (object) => changed(object, {spec: {paused: true}})
      const found = await inspect([pause(cluster()), infrastructure(), eks(), ...stuck(pause(deployment({ready: 2})))])
      assert.equal(found.reason, 'Paused')
      assert.deepEqual(blockers(found), [
        'Cluster Paused',
        'MachineDeployment Paused',
        'AWSMachine InstanceProvisionFailed',
      ])
    })

    it('waits for a control plane that is absent, but not during a deletion', async () => {
      const others = [infrastructure(), changed(eks(), {metadata: {name: 'another'}})]
      assert.deepEqual(blockers(await inspect([cluster(), ...others])), ['AWSManagedControlPlane NotFound'])
      const deleted = changed(cluster(), {metadata: {deletionTimestamp: '2026-01-02T00:00:00Z'}})
      assert.deepEqual(blockers(await inspect([deleted, ...others])), ['Cluster Deleting'])
    })

    it("counts a MachineDeployment without a label, and not another Cluster's", async () => {
      const unlabelled = changed(deployment({ready: 0}), {metadata: {labels: undefined}})
      assert.equal((await inspect([...base(), unlabelled])).state, 'pending')
      const found = await inspect([...base(), clusterObjects(version, 'fleet', 'other').deployment({ready: 0})])
      assert.equal(found.state, 'ready')
      assert.deepEqual(advisories(found), ['Workers NoWorkers'])
    })

    it('waits for the workers that its topology declares', async () => {
      const declaring = changed(cluster(), {spec: {topology: {workers: {machineDeployments: [{}, {}]}}}})
      assert.deepEqual(blockers(await inspect([declaring, deployment()])), ['MachineDeployments NotCreated'])
    })

    it('is unknown when it may not see its workers', async () => {
      assert.equal((await inspect([...base(), deployment()], {forbidden: 'MachinePool'})).state, 'unknown')
    })

    it('is judged by what is there when it is alone in a file', async () => {
      const found = await inspect([cluster()])
      assert.equal(found.state, 'ready')
      assert.deepEqual(advisories(found), [
        'AWSManagedCluster NotSeen',
        'AWSManagedControlPlane NotSeen',
        'Workers NotSeen',
      ])
      const workers = {desiredReplicas: 3, replicas: 3, readyReplicas: 1}
      const short = changed(cluster(), {status: version === 'v1beta1' ? {v1beta2: {workers}} : {workers}})
      assert.deepEqual(blockers(await inspect([short])), ['Workers MachinesNotReady'])
      const counted = (controlPlane) =>
        changed(cluster(), {status: version === 'v1beta1' ? {v1beta2: {controlPlane}} : {controlPlane}})
      assert.deepEqual(blockers(await inspect([counted(workers)])), ['ControlPlane MachinesNotReady'])
      assert.deepEqual(blockers(await inspect([counted({...workers, readyReplicas: 3})])), [])
    })

    it('follows the contract outside the Cluster API groups too', async () => {
      const controlPlaneRef = {apiVersion: 'acme.example/v1', kind: 'Brain', name: 'b'}
      const brain = {...controlPlaneRef, metadata: {namespace: 'fleet', name: 'b'}, spec: {version: 'v1.31.0'}}
      const objects = [
        changed(cluster(), {spec: {controlPlaneRef}}),
        {...brain, status: {ready: true, version: 'v1.30.0'}},
      ]
      assert.deepEqual(blockers(await inspect(objects)), ['Brain Upgrading'])
    })
  })
}

describe('a v1beta1 manifest of a newer Cluster API', () => {
  it('is judged in v1beta2, where its old failure is not final', async () => {
    const [old, current] = VERSIONS.map((version) => clusterObjects(version).machine('-a'))
    const read = Object.assign(new FileSource([current]), {live: true})
    const found = await lookFor({read, now: 0}, {}).inspect(changed(old, {status: {failureMessage: 'once'}}))
    assert.equal(found.state, 'ready')
  })
})

for (const kind of ['ManagedCluster', 'ClusterDeployment']) {
  describe(`the tree of a ${kind}`, () => {
    const {k0rdent, cluster, deployment} = clusterObjects('v1beta1')
    const unrelated = clusterObjects('v1beta1', 'fleet', 'other').cluster()

    it('hears every MachineDeployment once, not just the last', async () => {
      const deployed = [cluster(), deployment({ready: 0}, '-a'), deployment({}, '-b')].map((each) =>
        ofRelease(each, 'prod'),
      )
      const found = await inspect([k0rdent(kind), ...deployed])
      assert.equal(found.message, 'Cluster/prod: MachineDeployment/prod-a: 0 of 3 machines ready')
      assert.equal(outline(found).filter((line) => line.endsWith('prod-a')).length, 1)
    })

    it('names its own steps, and the Cluster that they have not made yet', async () => {
      const found = await inspect([k0rdent(kind, condition('TemplateReady', 'False')), unrelated])
      assert.deepEqual(blockers(found), ['Template TemplateNotReady', 'Cluster NotFound'])
    })

    it('says why there is no Cluster yet, whichever condition knows', async () => {
      for (const [type, blocker] of [
        ['ClusterAuthenticationReady', 'ClusterAuthentication ClusterAuthenticationNotReady'],
        ['Ready', `${kind} Progressing`],
      ]) {
        const found = await inspect([k0rdent(kind, condition(type, 'False', {message: 'no such oidc'})), unrelated])
        assert.deepEqual(blockers(found), [blocker, 'Cluster NotFound'])
        assert.match(found.message, /no such oidc/)
      }
    })

    for (const [reason, patch] of Object.entries({
      DryRun: {spec: {dryRun: true}},
      Adopted: {spec: {template: 'adopted-cluster-1-0-1'}},
      Regional: {status: {region: 'eu'}},
    })) {
      it(`says that it has no local Cluster: ${reason}`, async () => {
        const objects = [changed(k0rdent(kind), patch), unrelated, clusterObjects('v1beta2').release()]
        const found = await inspect(objects)
        assert.equal(found.state, 'ready')
        assert.match(found.message, /no local Cluster/)
        assert.deepEqual(advisories(found), [`${kind} ${reason}`])
        assert.equal((await inspect(objects, {workload: {}})).state, 'unknown')
      })
    }
  })
}
