import assert from 'node:assert/strict'
import fc from 'fast-check'
import {clusterApiKinds} from '../../../src/kinds/cluster-api/index.ts'
import {kindWith} from '../../../src/kinds/registry.ts'
import {judge} from '../../../src/kinds/judge.ts'
import {changed, clusterObjects, condition, EKS, VERSIONS} from '../../fixtures/cluster-api/objects.js'

const DELETED = {metadata: {deletionTimestamp: '2026-01-02T00:00:00Z'}}
const STALE = {metadata: {generation: 2}, status: {observedGeneration: 1}}

function also(object, ...conditions) {
  return changed(object, {status: {conditions: [...(object.status.conditions ?? []), ...conditions]}})
}

/** Each row: a title, an object, "state reason", and perhaps a pattern for the message. */
function verdicts(rows) {
  for (const [title, object, expected, message = /(?:)/] of rows) {
    it(`${title}: ${expected}`, () => {
      const verdict = judge(object, 0)
      assert.equal(`${verdict.state} ${verdict.reason}`, expected, verdict.message)
      assert.match(verdict.message, message)
    })
  }
}

for (const version of VERSIONS) {
  describe(`Cluster API rules in ${version}`, () => {
    const {cluster, deployment, set, pool, machine, kubeadm} = clusterObjects(version)
    const calm = ['Paused', 'Deleting', 'RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']
    const topology = (reason) => also(cluster(), condition('TopologyReconciled', 'False', {reason}))
    const gated = (polarity) => changed(cluster(), {spec: {availabilityGates: [{conditionType: 'Drift', polarity}]}})
    const nodeLost = condition('NodeHealthy', 'False', {reason: 'NodeNotFound'})
    const staleAvailable = {
      metadata: {generation: 2},
      status: {conditions: [condition('Available', 'True', {observedGeneration: 1})]},
    }

    // prettier-ignore
    verdicts([
      ['a Cluster whose negative conditions are False', also(cluster(), ...calm.map((type) => condition(type, 'False'))), 'ready Available'],
      ['a Cluster with no status', {...cluster(), status: undefined}, 'pending NoStatus'],
      ['a Cluster with a phase and no summary', {...cluster(), status: {phase: 'Provisioned'}}, 'pending NotReported'],
      ['a paused Cluster that has not seen its pause', changed(changed(cluster(), STALE), {spec: {paused: true}}), 'pending Paused', /spec\.paused/],
      ['an empty pause annotation', changed(deployment(), {metadata: {annotations: {'cluster.x-k8s.io/paused': ''}}}), 'pending Paused', /annotation/],
      ['Paused=True', also(machine('-a'), condition('Paused')), 'pending Paused'],
      ['an unseen spec change', changed(cluster(), STALE), 'pending StaleGeneration'],
      ['Available from an older generation', changed(deployment(), staleAvailable), 'pending StaleGeneration'],
      ['a deleted Cluster', changed(also(cluster(), condition('Deleting', 'True', {message: '* Machines: a, b'})), DELETED), 'pending Deleting', /^being deleted: Machines: a, b$/],
      ['a topology upgrade', topology('ClusterUpgrading'), 'pending ClusterUpgrading', /still being applied/],
      ['a topology fault', topology('ReconcileFailed'), 'pending ReconcileFailed', /cannot be applied/],
      ['a topology from an older generation', changed(also(cluster(), condition('TopologyReconciled', 'True', {observedGeneration: 1})), {metadata: {generation: 2}}), 'pending StaleGeneration', /TopologyReconciled/],
      ['a gate that nothing reports', gated(), 'pending GateNotReported'],
      ['a negative gate that is False', also(gated('Negative'), condition('Drift', 'False')), 'ready Available'],
      ['a negative gate that is True', also(gated('Negative'), condition('Drift')), 'pending Drift'],
      ['an available Cluster that is rolling out', also(cluster(), condition('RollingOut')), 'pending RollingOut'],
      ['all replicas ready', deployment(), 'ready Available', /3 of 3/],
      ['Available within maxUnavailable', deployment({ready: 2}), 'pending MachinesNotReady', /2 of 3/],
      ['no Machine yet', deployment({existing: 0, ready: 0}), 'pending ScalingUp', /0 of 3/],
      ['old Machines that still serve', deployment({upToDate: 1}), 'pending RollingOut', /1 of 3 machines up to date/],
      ['a surplus old Machine', deployment({existing: 4, upToDate: 3}), 'pending RollingOut', /1 surplus/],
      ['scaled to zero', deployment({replicas: 0}), 'ready ScaledToZero'],
      ['scaled to zero with a Machine left', deployment({replicas: 0, existing: 1}), 'pending ScalingDown'],
      ['a MachineSet, which has no summary', set(), 'ready Available'],
      ['a pool', pool(), 'ready Available'],
      ['a pool whose instances are not Nodes', pool({ready: 0}), 'pending MachinesNotReady', /0 of 3/],
      ['an EKS pool on an older patch, which EKS picks', changed(pool(), {spec: {template: {spec: {version: 'v1.30.9'}}}, status: {versions: [{version: 'v1.30.4-eks-a7'}]}}), 'ready Available'],
      ['a running Machine', machine('-a'), 'ready Running'],
      ['a Ready Machine whose Node is gone', also(machine('-a'), nodeLost), 'pending NodeNotFound'],
      ['a control plane', kubeadm(), 'ready Available'],
      ['a control plane short of a member', kubeadm({ready: 2}), 'pending MachinesNotReady'],
      ['a control plane behind its spec', changed(kubeadm(), {spec: {version: 'v1.30.10'}}), 'pending Upgrading', /v1.30.4 to v1.30.10/],
      ['a control plane with one old member', changed(kubeadm(), {status: {versions: [{version: 'v1.29.9'}]}}), 'pending Upgrading'],
    ])

    it('is ready exactly when the desired Machines, and no others, are ready and up to date', () => {
      const count = fc.nat(3)
      const counts = fc
        .record({replicas: count, existing: count, ready: count, upToDate: count})
        .filter(({existing, ready, upToDate}) => ready <= existing && upToDate <= existing)
      const agrees = (each) =>
        (judge(deployment(each), 0).state === 'ready') === (new Set(Object.values(each)).size === 1)
      fc.assert(fc.property(counts, agrees), {seed: 5, numRuns: 400})
    })
  })
}

describe('what differs between the versions of Cluster API', () => {
  const [old, current] = VERSIONS.map((version) => clusterObjects(version))
  const failure = {failureReason: 'CreateError', failureMessage: 'no capacity'}
  const deprecated = {status: {deprecated: {v1beta1: failure}}}
  const unreachable = condition('Available', 'False', {
    reason: 'NotAvailable',
    message: '* Probe:\n  * timed out\n* Other: x',
  })

  // prettier-ignore
  verdicts([
    ['a v1beta1 failure', changed(old.machine('-a'), {status: failure}), 'failed CreateError', /no capacity/],
    ['the v1beta1 phase Failed', changed(old.deployment(), {status: {phase: 'Failed'}}), 'failed Failed'],
    ['a deprecated failure that is over', changed(current.machine('-a'), deprecated), 'ready Running'],
    ['a deprecated failure that lasts', changed(current.machine('-a', {running: false}), deprecated), 'pending WaitingForInfrastructure', /no capacity/],
    ['the v1beta2 phase Failed', changed(current.deployment(), {status: {phase: 'Failed'}}), 'pending Failed'],
    ['new-style conditions in v1beta1', changed(old.cluster(), {status: {v1beta2: {conditions: [unreachable]}}}), 'pending NotAvailable', /^not available: Probe: timed out; Other: x$/],
    ['a pool with new-style counters alone', changed(current.pool(), {status: {deprecated: undefined}}), 'pending NotReported'],
  ])

  it('gives the severity and the counts', () => {
    const short = condition('Available', 'False', {severity: 'Warning'})
    const {severity, replicas} = judge(changed(old.deployment({ready: 1}), {status: {conditions: [short]}}), 0)
    assert.deepEqual({severity, replicas}, {severity: 'Warning', replicas: {ready: 1, desired: 3}})
  })
})

describe("any provider's objects", () => {
  const of = (group, kind, status, spec) => ({
    apiVersion: `${group}.cluster.x-k8s.io/v1`,
    kind,
    metadata: {name: 'a'},
    spec,
    status,
  })

  // prettier-ignore
  verdicts([
    ['the old flag', of('infrastructure', 'AcmeCluster', {ready: true}), 'ready Provisioned'],
    ['the new flag', of('infrastructure', 'AcmeMachine', {initialization: {provisioned: true}}), 'ready Provisioned'],
    ['a flag against a Ready condition', of('infrastructure', 'AcmeCluster', {ready: true, conditions: [condition('Ready', 'False', {reason: 'NoRoute'})]}), 'pending NoRoute'],
    ['a flag left out', of('bootstrap', 'AcmeConfig', {observedGeneration: 1}), 'pending Provisioning'],
    ['a control plane that is only initialized', of('controlplane', 'AcmeControlPlane', {initialized: true}), 'pending Provisioning'],
    ['a version without its patch', of('controlplane', 'AcmeControlPlane', {ready: true, version: '1.31'}, {version: 'v1.31.2+k0s.0'}), 'ready Available'],
    ['a managed control plane behind its spec', of('controlplane', 'AcmeControlPlane', {ready: true, version: 'v1.9.0'}, {version: 'v1.10.0'}), 'pending Upgrading'],
  ])

  it('leaves templates and identities to the general reading', () => {
    assert.ok(!clusterApiKinds.includes(kindWith('judge', of('infrastructure', 'AcmeMachineTemplate'))))
    assert.ok(!clusterApiKinds.includes(kindWith('judge', of('infrastructure', 'AcmeClusterIdentity'))))
  })
})

describe('EKS', () => {
  const {eks, nodeGroup} = clusterObjects('v1beta2')
  const error = (type, reason) => condition(type, 'False', {reason, severity: 'Error', message: 'quota exceeded'})
  const forced = {ready: false, failureMessage: 'EKS control plane prod was automatically upgraded to version 1.31'}
  const waiting = condition('Ready', 'False', {reason: 'WaitingForEKSControlPlane'})
  const createFailed = {ready: false, failureMessage: 'EKS nodegroup in failed CREATE_FAILED status'}

  // prettier-ignore
  verdicts([
    ['being created', eks(EKS.creating), 'pending CREATING'],
    ['being created, with the generation unseen', changed(eks(EKS.creating), STALE), 'pending CREATING'],
    ['its network being built', eks({ready: false, conditions: [condition('VpcReady')]}), 'pending CREATING'],
    ['Creating and Updating both False', eks(), 'ready ACTIVE'],
    ['a patch version in the spec', eks(EKS.active('1.30'), 'v1.30.7'), 'ready ACTIVE'],
    ['Ready during an update', eks(EKS.updating()), 'pending UPDATING'],
    ['between two steps of an upgrade', eks(EKS.active('1.31'), 'v1.32'), 'pending UPDATING', /1.31 to v1.32/],
    ['failed, with Ready and Creating True', eks(EKS.failed), 'failed FAILED'],
    ['upgraded by AWS', changed(eks(), {status: forced}), 'pending UpgradedByAWS'],
    ['an error that CAPA retries', also(eks(), error('EKSAddonsConfigured', 'AddonsFailed')), 'pending AddonsFailed', /quota/],
    ['deleted while still ready', changed(eks(), DELETED), 'pending DELETING'],
    ['deleted after a failure', changed(eks(EKS.failed), DELETED), 'pending DELETING'],
    ['a bastion host that was removed', also(eks(), condition('BastionHostReady', 'False', {reason: 'Deleted'})), 'ready ACTIVE'],
    ['deleted in AWS', changed(eks(), {status: {ready: false}}), 'pending DELETING'],
    ['a node group', nodeGroup(), 'ready ACTIVE'],
    ['a node group that waits', nodeGroup({ready: false, conditions: [waiting]}), 'pending CREATING', /WaitingForEKSControlPlane/],
    ['a node group that failed', nodeGroup(createFailed), 'failed FAILED', /CREATE_FAILED/],
    ['a node group with only a failureReason', nodeGroup({ready: false, failureReason: 'CreateError'}), 'failed FAILED', /CreateError/],
    ['a degraded node group', also(nodeGroup(), error('EKSNodegroupReady', 'EKSNodegroupReconciliationFailed')), 'pending EKSNodegroupReconciliationFailed'],
    ['a deleted node group', changed(nodeGroup(), DELETED), 'pending DELETING'],
  ])
})

describe('k0rdent', () => {
  const {k0rdent} = clusterObjects('v1beta2')
  const not = (type, message) => condition(type, 'False', {reason: 'Failed', message})

  // prettier-ignore
  verdicts([
    ['Failed in normal provisioning', k0rdent('ManagedCluster', not('Ready', 'prod: waiting. ')), 'pending Progressing', /prod: waiting$/],
    ['a bad credential under a Ready that lags', k0rdent('ClusterDeployment', not('CredentialReady', 'no such Credential')), 'pending CredentialNotReady'],
    ['a Cluster that vanished', k0rdent('ClusterDeployment', not('CAPIClusterSummary', 'it is gone')), 'pending Progressing', /gone/],
    ['workers that are down under a Ready that lags', k0rdent('ManagedCluster', not('Available', 'prod-md: 0 of 3')), 'pending Progressing', /0 of 3/],
    ['a condition of a later release', k0rdent('ClusterDeployment', not('DataSourceReady', 'no DataSource')), 'pending DataSourceNotReady'],
    ['Paused=False', k0rdent('ClusterDeployment', condition('Paused', 'False')), 'ready Ready'],
    ['all conditions True', k0rdent('ClusterDeployment'), 'ready Ready'],
  ])
})
