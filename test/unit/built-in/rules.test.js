import assert from 'node:assert/strict'
import fc from 'fast-check'
import {builtInKinds} from '../../../src/kinds/built-in/index.ts'
import {judge} from '../../../src/kinds/judge.ts'
import {
  ago,
  condition,
  CRASHING,
  exited,
  NOW,
  object,
  outline,
  pod,
  RUNNING,
  UNREADY,
  waiting,
  workload,
} from './objects.js'

const TIMED_OUT = [condition('Progressing', 'False', 'ProgressDeadlineExceeded')]
const NONE = {replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
const ON_DELETE = {updateStrategy: {type: 'OnDelete'}}
const partition = (partition) => ({updateStrategy: {rollingUpdate: {partition}}})
const of = (kind) => (status, spec, metadata) => workload(kind, {status, spec, metadata})
const plain = (kind) => (status, spec) => object(kind, 'x', {status, spec})
const having =
  (kind) =>
  (...conditions) =>
    object(kind, 'x', {status: {conditions}})
const [deployment, statefulSet, daemonSet, replicaSet] = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'].map(
  of,
)
const [job, node, autoscaler] = ['Job', 'Node', 'HorizontalPodAutoscaler'].map(having)
const withInit = (status, spec, phase = 'Pending', app = waiting('PodInitializing')) =>
  pod('p', app, {
    spec: {initContainers: [{name: 'first', ...spec}]},
    status: {phase, initContainerStatuses: [{name: 'first', ...status}]},
  })
const SIDECAR = {restartPolicy: 'Always'}
const KUBELET_READY = condition('Ready', 'True')

// prettier-ignore
const CASES = {
  Deployment: [
    ['within minReadySeconds', deployment({availableReplicas: 0}, {minReadySeconds: 5}), 'pending RollingOut', '0 of 2 available, 2 ready for less than minReadySeconds (5s)'],
    ['rolled out', deployment(), 'ready Available', '2 of 2 available'],
    ['just created', object('Deployment', 'x', {spec: {replicas: 0}, status: {}}), 'pending NoStatus'],
    ['only old pods serving', deployment({replicas: 3, updatedReplicas: 1}), 'pending RollingOut', '1 of 2 updated, 1 unavailable, 2 old pods left'],
    ['one old pod left after a surge', deployment({replicas: 3, availableReplicas: 3}), 'pending RollingOut'],
    ['Available with no ready pod', deployment({availableReplicas: 0, conditions: [condition('Available', 'True')]}), 'pending RollingOut'],
    ['a pod lost after its rollout', deployment({availableReplicas: 1, conditions: [condition('Progressing', 'True', 'NewReplicaSetAvailable')]}), 'pending Unavailable'],
    ['scaling down', deployment({}, {replicas: 1}), 'pending ScalingDown'],
    ['past its deadline', deployment({availableReplicas: 0, conditions: TIMED_OUT}), 'failed ProgressDeadlineExceeded'],
    ['past the deadline of an earlier generation', deployment({conditions: TIMED_OUT}, {}, {generation: 2}), 'pending StaleGeneration'],
    ['paused before it had pods', deployment(NONE, {paused: true}), 'pending Paused'],
    ['paused when rolled out', deployment({}, {paused: true}), 'ready Available +Paused'],
    ['scaled to 0', deployment(NONE, {replicas: 0}), 'ready Available +ScaledToZero'],
    ['old pods shutting down', deployment({terminatingReplicas: 1}), 'ready Available +PodsTerminating'],
    ['being deleted', deployment({}, {}, {deletionTimestamp: ago(1)}), 'pending Terminating'],
  ],
  StatefulSet: [
    ['rolled out', statefulSet(), 'ready Available'],
    ['short of a pod', statefulSet({replicas: 1, readyReplicas: 1}), 'pending ScalingUp'],
    ['within minReadySeconds', statefulSet({availableReplicas: 1}, {minReadySeconds: 5}), 'pending Unavailable', '1 of 2 available, 1 ready for less than minReadySeconds (5s)'],
    ['ready on the old revision', statefulSet({updatedReplicas: 0, updateRevision: 'b'}), 'pending RollingOut'],
    ['updated, but the revision is not current yet', statefulSet({updateRevision: 'b'}), 'pending RollingOut'],
    ['updated above its partition', statefulSet({updatedReplicas: 1, updateRevision: 'b'}, partition(1)), 'ready Available'],
    ['not updated above its partition', statefulSet({updatedReplicas: 0, updateRevision: 'b'}, partition(1)), 'pending RollingOut'],
    ['partitioned past its end', statefulSet({updatedReplicas: 0, updateRevision: 'b'}, partition(9)), 'ready Available'],
    ['OnDelete and outdated', statefulSet({updatedReplicas: 0, updateRevision: 'b'}, ON_DELETE), 'ready Available +OldRevision'],
    ['OnDelete and crashing', statefulSet({readyReplicas: 1}, ON_DELETE), 'pending Unavailable'],
    ['on its way to 0', statefulSet({}, {replicas: 0}), 'pending ScalingDown'],
  ],
  DaemonSet: [
    ['within minReadySeconds', daemonSet({numberReady: 2, numberAvailable: 1}, {minReadySeconds: 5}), 'pending Unavailable', '1 of 2 available, 1 ready for less than minReadySeconds (5s)'],
    ['rolled out', daemonSet(), 'ready Available'],
    ['just created', object('DaemonSet', 'x', {status: {desiredNumberScheduled: 0}}), 'pending NoStatus'],
    ['old pods serving', daemonSet({updatedNumberScheduled: 1}), 'pending RollingOut'],
    ['a pod down', daemonSet({numberAvailable: 1}), 'pending Unavailable'],
    ['OnDelete and outdated', daemonSet({updatedNumberScheduled: 0}, ON_DELETE), 'ready Available +OldRevision'],
    ['matching no node', daemonSet({desiredNumberScheduled: 0}), 'ready Available +NoMatchingNodes'],
  ],
  'ReplicaSet and ReplicationController': [
    ['full', replicaSet(), 'ready Available'],
    ['refused pods', replicaSet({...NONE, conditions: [condition('ReplicaFailure', 'True')]}), 'pending ReplicaFailure'],
    ['an old revision at 0', workload('ReplicaSet', {status: NONE, spec: {replicas: 0}, owner: deployment()}), 'ready Available'],
    ['a controller with a pod down', of('ReplicationController')({readyReplicas: 1}), 'pending Unavailable'],
  ],
  Pod: [
    ['left to another scheduler', plain('Pod')({phase: 'Pending'}, {schedulerName: 'volcano'}), 'pending Pending', 'not scheduled yet by its scheduler, volcano'],
    ['running', pod('p'), 'ready Running'],
    ['succeeded', pod('p', exited(0), {status: {phase: 'Succeeded'}}), 'ready Succeeded'],
    ['failed', pod('p', exited(137, 'OOMKilled'), {status: {phase: 'Failed'}}), 'failed OOMKilled'],
    ['evicted', pod('p', exited(137), {status: {phase: 'Failed', reason: 'Evicted', message: 'low on memory'}}), 'failed Evicted', 'low on memory'],
    ['in back-off', pod('p', CRASHING), 'pending CrashLoopBackOff', 'container app keeps crashing: it exited with code 3'],
    ['between back-offs', pod('p', {...exited(3), restartCount: 4}), 'pending CrashLoopBackOff', 'container app keeps crashing: it exited with code 3'],
    ['unpullable', pod('p', waiting('ErrImagePull', 'rpc error: code = NotFound desc = failed to pull and unpack image "web:2": failed to resolve reference "web:2": not found')), 'pending ErrImagePull', 'container app cannot pull web:2: not found'],
    ['failing its probe', pod('p', UNREADY, {spec: {containers: [{name: 'app', readinessProbe: {}}]}}), 'pending ContainersNotReady', 'container app runs but has not passed its readiness probe'],
    ['Ready before its container is', pod('p', UNREADY, {status: {conditions: [KUBELET_READY]}}), 'pending ContainersNotReady'],
    ['ready containers and no conditions', pod('p', RUNNING, {status: {conditions: []}}), 'ready Running'],
    ['a container that does not report, and no conditions', pod('p', RUNNING, {spec: {containers: [{name: 'app'}, {name: 'b'}]}, status: {conditions: []}}), 'pending NotReady'],
    ['nothing but a phase', plain('Pod')({phase: 'Running'}), 'pending NotReady'],
    ['marked unready on a silent node', pod('p', RUNNING, {status: {conditions: [condition('Ready', 'False')]}}), 'pending NotReady'],
    ['behind a readiness gate', pod('p', RUNNING, {spec: {readinessGates: [{conditionType: 'lb'}]}}), 'pending ReadinessGatesNotReady', 'readiness gate lb is not set'],
    ['about to be evicted', pod('p', RUNNING, {status: {conditions: [KUBELET_READY, condition('DisruptionTarget', 'True')]}}), 'pending DisruptionTarget'],
    ['unschedulable', having('Pod')(condition('PodScheduled', 'False', 'Unschedulable', {message: '0/3 nodes: 3 Insufficient cpu. preemption: 0/3 nodes.'})), 'pending Unschedulable', 'cannot be scheduled: 0/3 nodes: 3 Insufficient cpu'],
    ['without a status', object('Pod', 'p'), 'pending Pending'],
    ['initialising', withInit(UNREADY), 'pending Initializing', 'init container first is still running'],
    ['initialised', withInit(exited(0), {}, 'Running', RUNNING), 'ready Running'],
    ['with a crashing sidecar', withInit(CRASHING, SIDECAR, 'Running', RUNNING), 'pending CrashLoopBackOff', 'sidecar container first keeps crashing: it exited with code 3'],
    ['failed, its sidecar killed', withInit(exited(143), SIDECAR, 'Failed', exited(2)), 'failed Error', 'container app exited with code 2'],
  ],
  'Job and CronJob': [
    ['complete', job(condition('Complete', 'True')), 'ready Complete'],
    ['enough succeeded, but no condition', plain('Job')({succeeded: 1, startTime: ago(5)}), 'pending Running'],
    ['retrying', plain('Job')({failed: 2, active: 1}), 'pending Running', '0 of 1 succeeded, 1 active, 2 failed'],
    ['sure to succeed', job(condition('SuccessCriteriaMet', 'True')), 'pending Completing'],
    ['sure to fail', job(condition('FailureTarget', 'True', 'DeadlineExceeded')), 'failed DeadlineExceeded'],
    ['suspended', plain('Job')({}, {suspend: true}), 'pending Suspended'],
    ['with a parallelism of 0', plain('Job')({}, {parallelism: 0}), 'pending Paused'],
    ['a new schedule', plain('CronJob')({}), 'ready Scheduled'],
    ['a suspended schedule whose last run failed', plain('CronJob')({lastScheduleTime: ago(5)}, {suspend: true}), 'ready Scheduled +Suspended +LastRunFailed'],
  ],
  Node: [
    ['ready', node(KUBELET_READY), 'ready Ready'],
    ['silent', node(condition('Ready', 'Unknown', 'NodeStatusUnknown')), 'pending NodeStatusUnknown'],
    ['without a network', node(KUBELET_READY, condition('NetworkUnavailable', 'True')), 'pending NetworkUnavailable'],
    ['under pressure', node(KUBELET_READY, condition('DiskPressure', 'True')), 'ready Ready +DiskPressure'],
    ['just registered', node(), 'pending NoStatus'],
  ],
  HorizontalPodAutoscaler: [
    ['active', autoscaler(condition('AbleToScale', 'True'), condition('ScalingActive', 'True')), 'ready ScalingActive'],
    ['without its target', autoscaler(condition('AbleToScale', 'False', 'FailedGetScale')), 'pending FailedGetScale'],
    ['without metrics', autoscaler(condition('ScalingActive', 'False', 'FailedGetResourceMetric')), 'pending FailedGetResourceMetric'],
    ['its target at 0', autoscaler(condition('ScalingActive', 'False', 'ScalingDisabled')), 'ready ScalingDisabled +ScalingDisabled'],
    ['in v1', {...object('HorizontalPodAutoscaler', 'x', {metadata: {annotations: {'autoscaling.alpha.kubernetes.io/conditions': '[{"type":"ScalingActive","status":"True"}]'}}}), apiVersion: 'autoscaling/v1'}, 'ready ScalingActive'],
  ],
  'the other kinds': [
    ['an active Namespace', plain('Namespace')({phase: 'Active'}), 'ready Active'],
    ['a terminating Namespace', plain('Namespace')({phase: 'Terminating', conditions: [condition('NamespaceContentRemaining', 'True', '', {message: '2 pods remain'})]}), 'pending Terminating', 'being deleted; 2 pods remain'],
    ['a LoadBalancer without an address', plain('Service')({loadBalancer: {ingress: [{}]}}, {type: 'LoadBalancer'}), 'pending NoAddress'],
    ['an Ingress with an address', plain('Ingress')({loadBalancer: {ingress: [{ip: '198.51.100.1'}]}}), 'ready AddressAssigned'],
    ['a bound claim that grows', plain('PersistentVolumeClaim')({phase: 'Bound', conditions: [condition('Resizing', 'True')]}), 'ready Bound +Resizing'],
    ['a claim with no class', plain('PersistentVolumeClaim')({phase: 'Pending'}), 'pending Unbound', 'not bound to a volume yet, and it has no StorageClass to provision one'],
    ['a lost claim', plain('PersistentVolumeClaim')({phase: 'Lost'}), 'failed Lost'],
    ['a free volume', plain('PersistentVolume')({phase: 'Available'}), 'ready Available'],
    ['a released volume', plain('PersistentVolume')({phase: 'Released'}), 'pending Released'],
    ['a failed volume', plain('PersistentVolume')({phase: 'Failed'}), 'failed ReclaimFailed'],
    ['a budget that is met', plain('PodDisruptionBudget')({observedGeneration: 1, currentHealthy: 1, desiredHealthy: 1}), 'ready SufficientPods'],
    ['a budget that is not met', plain('PodDisruptionBudget')({observedGeneration: 1, desiredHealthy: 1, expectedPods: 1}), 'pending InsufficientPods', '0 healthy pods, and it needs 1'],
    ['a budget that covers nothing', plain('PodDisruptionBudget')({observedGeneration: 1, desiredHealthy: 1}), 'pending InsufficientPods', '0 healthy pods, and it needs 1: its selector matches no pod'],
    ['a new budget', plain('PodDisruptionBudget')({currentHealthy: 0, desiredHealthy: 0}), 'pending NoStatus'],
    ['an established CRD', having('CustomResourceDefinition')(condition('Established', 'True')), 'ready Established'],
    ['a new CRD', having('CustomResourceDefinition')(), 'pending NotEstablished'],
    ['a CRD whose names clash', having('CustomResourceDefinition')(condition('NamesAccepted', 'False', 'KindConflict')), 'failed KindConflict'],
    ['an available APIService', having('APIService')(condition('Available', 'True')), 'ready Available'],
    ['an unavailable APIService', having('APIService')(condition('Available', 'False', 'MissingEndpoints')), 'pending MissingEndpoints'],
  ],
}

describe('rules for built-in kinds', () => {
  for (const [kind, cases] of Object.entries(CASES)) {
    describe(kind, () => {
      for (const [title, judged, expected, message] of cases) {
        it(`${title}: ${expected}`, () => {
          const verdict = judge(judged, NOW)
          assert.equal(outline(verdict), expected)
          if (message) assert.equal(verdict.message, message)
        })
      }
    })
  }

  it('never passes a Deployment that lacks an updated, available pod or keeps an old one', () => {
    const count = fc.nat(3)
    const counts = fc.record({replicas: count, updatedReplicas: count, availableReplicas: count})
    const property = fc.property(count, counts, (wanted, status) => {
      if (judge(deployment(status, {replicas: wanted}), NOW).state !== 'ready') return true
      return status.updatedReplicas >= wanted && status.availableReplicas >= wanted && status.replicas <= wanted
    })
    fc.assert(property, {seed: 1, numRuns: 1000})
  })

  it('gives a verdict whatever the spec and status hold', () => {
    const key = fc.constantFrom(
      'conditions',
      'replicas',
      'phase',
      'containerStatuses',
      'containers',
      'state',
      'waiting',
      'type',
    )
    const junk = fc.object({key, maxDepth: 3})
    const property = fc.property(junk, junk, (spec, status) =>
      builtInKinds.every(({judge: rule}) => /^[A-Z]\w+$/.test(rule(object('Pod', 'x', {spec, status}), NOW).reason)),
    )
    fc.assert(property, {seed: 1, numRuns: 200})
  })
})
