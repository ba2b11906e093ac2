import {changed, clusterObjects, condition, EKS, ownedBy, VERSIONS} from '../../fixtures/cluster-api/objects.js'
import {judgedTable} from '../../support/judged.js'

const also = (object, ...conditions) =>
  changed(object, {status: {conditions: [...(object.status.conditions ?? []), ...conditions]}})
const templated = (object, spec) => changed(object, {spec: {template: {spec}}})
const deleted = (object, finalizer) =>
  changed(object, {metadata: {deletionTimestamp: '2026-01-02T00:00:00Z', finalizers: [finalizer]}})
const OUTDATED = condition('UpToDate', 'False', {message: '* AWSMachine is not up-to-date'})

for (const version of VERSIONS) {
  describe(`a ${version} summary that lags`, () => {
    const make = clusterObjects(version)
    const deployment = make.deployment({replicas: 1})
    const set = changed(ownedBy(make.set({replicas: 1}), deployment), {
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z'},
    })
    const machine = ownedBy(make.machine('-a'), set)
    const retemplated = templated(deployment, {infrastructureRef: {name: 'new'}})
    const restarted = (after) =>
      changed(deployment, {spec: version === 'v1beta1' ? {rolloutAfter: after} : {rollout: {after}}})
    const emptied = changed(set, {spec: {replicas: 0}, status: {replicas: 0}})
    const kubeadm = make.kubeadm({replicas: 1})
    const member = ownedBy(make.machine('-cp-a'), kubeadm)
    const pool = templated(make.pool({replicas: 1}), {version: 'v1.31.0'})
    const listing = (object, id) => changed(object, {spec: {providerIDList: [id]}})

    judgedTable([
      ['members that agree', [deployment, set, machine], 'ready Available'],
      ['a MachineSet of the old template', [retemplated, set], 'pending RollingOut', /infrastructureRef\.name/],
      ['a MachineSet of the old version', [templated(deployment, {version: 'v1.31.0'}), set], 'pending RollingOut'],
      ['an old MachineSet with no Machines', [retemplated, emptied], 'ready Available'],
      ['an outdated Machine', [deployment, set, also(machine, OUTDATED)], 'pending RollingOut', /not up-to-date/],
      ['a restart that is due', [restarted('2026-05-01T00:00:00Z'), set], 'pending RollingOut'],
      ['a restart that is not due', [restarted('2026-07-01T00:00:00Z'), set], 'ready Available'],
      ['a restart that is over', [restarted('2026-01-01T00:00:00Z'), set], 'ready Available'],
      ['a surplus Machine', [deployment, set, machine, ownedBy(make.machine('-b'), set)], 'pending ScalingDown'],
      [
        'Machines that may not be listed',
        [deployment, set],
        'ready Available',
        /MachinesNotChecked/,
        {forbidden: 'Machine'},
      ],
      ['a MachineSet with a Machine that is going', [set, deleted(machine, 'a.test/hold')], 'pending MachinesNotReady'],
      ['a control plane that agrees', [kubeadm, changed(member, {spec: {version: 'v1.30.4'}})], 'ready Available'],
      ['an old control-plane Machine', [kubeadm, changed(member, {spec: {version: 'v1.29.9'}})], 'pending Upgrading'],
      ['an outdated control-plane Machine', [kubeadm, also(member, OUTDATED)], 'pending RollingOut'],
      ['a pool with the same instances', [listing(pool, 'a'), listing(make.nodeGroup(), 'a')], 'ready Available'],
      ['a node group with other instances', [listing(make.nodeGroup(), 'b'), listing(pool, 'a')], 'pending UPDATING'],
      [
        'a pool with an old instance',
        [pool, changed(make.nodeGroup(), {status: {instances: [{version: 'v1.30.1'}]}})],
        'pending UPDATING',
        /from v1\.30\.1/,
      ],
      [
        'a scale-up whose Machine is not counted yet',
        [also(make.deployment({ready: 2, upToDate: 2}), condition('RollingOut', 'False'))],
        'pending ScalingUp',
      ],
    ])
  })
}

describe("a provider's details", () => {
  const make = clusterObjects('v1beta2')
  const provided = (kind, ...conditions) => [also({...make.nodeGroup(), kind}, ...conditions)]
  const refresh = condition('PostLaunchTemplateUpdateOperationSuccess', 'False', {reason: 'Failed', severity: 'Error'})
  const rosa = (...rest) => [
    {...also(make.eks({ready: true, conditions: [condition('Ready')]}), condition(...rest)), kind: 'ROSAControlPlane'},
  ]
  const addon = (status) => [
    changed(make.eks({...EKS.active(), addons: [{name: 'cni', version: 'v2', ...status}]}), {
      spec: {addons: [{name: 'cni', version: 'v2'}]},
    }),
  ]

  judgedTable([
    ['an instance refresh that failed to start', provided('AWSMachinePool', refresh), 'pending Failed'],
    [
      'one that must wait',
      provided('AWSMachinePool', condition('InstanceRefreshStarted', 'False')),
      'pending InstanceRefreshStarted',
    ],
    [
      'a ROSA pool that upgrades',
      provided('ROSAMachinePool', condition('RosaMachinePoolUpgrading')),
      'pending Upgrading',
    ],
    [
      'one that has upgraded',
      provided('ROSAMachinePool', condition('RosaMachinePoolUpgrading', 'False')),
      'ready Provisioned',
    ],
    [
      'a ROSA upgrade that was refused',
      rosa('ROSAControlPlaneUpgrading', 'False', {reason: 'failed'}),
      'pending UpgradeFailed',
    ],
    [
      'an invalid ROSA spec',
      rosa('ROSAControlPlaneValid', 'False', {reason: 'Invalid', severity: 'Error'}),
      'pending Invalid',
    ],
    ['an active add-on', addon({status: 'ACTIVE'}), 'ready ACTIVE'],
    ['an add-on at its old version', addon({status: 'ACTIVE', version: 'v1'}), 'pending AddonNotActive', /v1, not v2/],
    [
      'a failed add-on',
      addon({status: 'UPDATE_FAILED', issues: [{message: 'conflict'}]}),
      'pending AddonNotActive',
      /conflict/,
    ],
    ['a degraded add-on', addon({status: 'DEGRADED'}), 'ready ACTIVE', /AddonDegraded/],
  ])
})

describe('an error behind an old generation', () => {
  const make = clusterObjects('v1beta2')
  const behind = (object) => changed(object, {metadata: {generation: 4}, status: {observedGeneration: 3}})
  const widget = (...conditions) => [
    behind({apiVersion: 'a.test/v1', kind: 'Widget', metadata: {name: 'w'}, status: {conditions}}),
  ]
  const broken = (observedGeneration) =>
    condition('Ready', 'False', {reason: 'BuildFailed', message: 'bad path', observedGeneration})
  const unsupported = condition('EKSAddonsConfigured', 'False', {reason: 'Unsupported', severity: 'Error'})
  const blocked = condition('ScalingUp', 'False', {
    message: 'Scaling up would be blocked because T does not exist',
    observedGeneration: 4,
  })
  const otherTemplate = changed({...make.infrastructure(), kind: 'AWSMachineTemplate'}, {metadata: {name: 'other'}})

  judgedTable([
    [
      'is given if it is current',
      widget(broken(4)),
      'pending BuildFailed',
      /bad path; .* has not finished with generation 4/,
    ],
    [
      'is not final',
      widget(broken(4), condition('Stalled', 'True', {reason: 'BuildFailed', observedGeneration: 4})),
      'pending BuildFailed',
    ],
    ['is mentioned if it may be current', widget(broken()), 'pending StaleGeneration', /bad path/],
    [
      "is left out if it is an old spec's",
      widget(broken(3)),
      'pending StaleGeneration',
      /^(?!.*bad path).*not yet seen/,
    ],
    ["is CAPA's", [behind(also(make.eks(), unsupported))], 'pending Unsupported'],
    [
      'is in a healthy condition',
      [behind(also(make.deployment(), blocked))],
      'pending StaleGeneration',
      /T does not exist/,
    ],
    [
      'is only in the log',
      [behind(make.deployment()), otherTemplate],
      'pending StaleGeneration',
      /AWSMachineTemplateNotFound/,
    ],
  ])
})

describe('a deletion that is held up', () => {
  const machine = deleted(clusterObjects('v1beta2').machine('-a'), 'machine.cluster.x-k8s.io')
  const saying = (reason, message) => [also(machine, condition('Deleting', 'True', {reason, message}))]
  const oldStyle = also(machine, condition('DrainingSucceeded', 'False', {message: 'cannot evict db'}))

  judgedTable([
    [
      'by a drain',
      saying('DrainingNode', 'cannot evict db'),
      'pending Deleting',
      /^[^\n]*: being deleted: cannot evict db$/,
    ],
    ['by a drain, in the old style', [oldStyle], 'pending Deleting', /^(?![^]*inalizer).*cannot evict db/],
    [
      'by a pause',
      [changed(machine, {metadata: {annotations: {'cluster.x-k8s.io/paused': ''}}})],
      'pending Deleting',
      /^(?![^]*inalizer).*paused/,
    ],
    ['by nothing but a finalizer', saying('DeletionCompleted', 'Deletion completed'), 'pending Deleting', /Finalizer/],
  ])
})

describe("k0rdent's services and release", () => {
  const make = clusterObjects('v1beta2')
  const wanted = {name: 'proxy', namespace: 'edge', template: 'proxy-2'}
  const adopted = (kind, spec, services) =>
    changed(make.k0rdent(kind), {spec: {template: 'adopted', ...spec}, status: {services}})
  const current = (...states) => [
    adopted(
      'ClusterDeployment',
      {serviceSpec: {services: [wanted]}},
      states.map((each) => ({...wanted, ...each})),
    ),
  ]
  const old = (...conditions) => [adopted('ManagedCluster', {services: [wanted]}, [{clusterName: 'prod', conditions}])]
  const helm = (reason, status = 'True') => condition('Helm', status, {reason})
  const managed = condition('edge.proxy/SveltosHelmReleaseReady', 'True', {reason: 'Managing'})
  const plain = adopted('ClusterDeployment', {})
  const READY = ['ready Ready', /Adopted/]

  judgedTable([
    ['a deployed service', current({state: 'Deployed'}), ...READY],
    [
      'one that a MultiClusterService deployed',
      current({state: 'Failed'}, {state: 'Deployed', template: 'other'}),
      ...READY,
    ],
    [
      'a disabled one',
      [adopted('ClusterDeployment', {serviceSpec: {services: [{...wanted, disable: true}]}})],
      ...READY,
    ],
    ['one with no status', current(), 'pending ServicesNotReady', /proxy has no status yet/],
    ['a failed one', current({state: 'Failed', failureMessage: 'no chart'}), 'pending ServicesNotReady', /no chart/],
    [
      'one at its old template',
      current({state: 'Deployed', template: 'proxy-1'}),
      'pending ServicesNotReady',
      /proxy-1/,
    ],
    ['an old-style deployed one', old(helm('Provisioned'), managed), ...READY],
    ['an old-style failed one', old(helm('Failed', 'False'), managed), 'pending ServicesNotReady'],
    ['an old-style one under way', old(helm('Provisioning'), managed), 'pending ServicesNotReady'],
    ['an old-style one that is not taken up', old(helm('Provisioned')), 'pending ServicesNotReady'],
    ['a current HelmRelease', [plain, make.release()], ...READY],
    [
      'one that has not taken its new spec',
      [plain, changed(make.release(), {metadata: {generation: 2}})],
      'pending StaleGeneration',
      /^HelmRelease\/prod/,
    ],
    ['one that is gone', [plain, changed(make.release(), {metadata: {name: 'other'}})], 'pending NotFound'],
    ['one that may not be listed', [plain], 'ready Ready', /NotChecked/, {forbidden: 'HelmRelease'}],
  ])
})
