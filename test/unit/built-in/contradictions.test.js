// What in a spec, in the details of a status or in the pods speaks against a summary.

import {ago, condition, CRASHING, exited, object, pod, RUNNING, UNREADY, waiting, workload} from './objects.js'
import {failing, refusing, scenes} from './scenes.js'

const leaving = {metadata: {deletionTimestamp: ago(1)}}
const restarted = (seconds) => ({
  ready: true,
  restartCount: 1,
  state: {running: {startedAt: ago(seconds)}},
  lastState: exited(137, 'OOMKilled').state,
})

describe('a DaemonSet whose counts pass', () => {
  const set = workload('DaemonSet')
  const on = (nodeName, container, more) =>
    pod(`web-${nodeName}${more ? '-old' : ''}`, container, {owner: set, spec: {nodeName}, ...more})
  const well = [on('a'), on('b')]
  const nodes = ['a', 'b'].map((name) => object('Node', name, {status: {conditions: [condition('Ready', 'True')]}}))
  // prettier-ignore
  scenes([
    ['with its pods', [set, well], 'ready'],
    ['with all its pods terminating', [set, nodes, on('a', RUNNING, leaving), on('b', RUNNING, leaving)], 'pending Terminating', {says: /0 of 2 available, 2 pods shutting down/}],
    ['with one pod crashing', [set, nodes, on('a'), on('b', CRASHING)], 'pending CrashLoopBackOff'],
    ['with a surged pod still to go', [set, well, on('a', RUNNING, leaving)], 'ready +Terminating'],
    ['with a pod leaving a node that it no longer matches', [set, well, on('c', RUNNING, leaving)], 'ready +Terminating'],
    ['with an evicted pod', [set, on('a', UNREADY, {status: {phase: 'Failed'}})], 'ready'],
    ['whose pods are refused', [set], 'ready +PodsNotChecked', {...refusing('Pod'), says: /right to list pods/}],
    ['whose pods cannot be read just now', [set], 'unknown ServerError', failing('Pod')],
  ])
})

describe('a StatefulSet whose counts pass', () => {
  const from = (start) => workload('StatefulSet', {spec: {ordinals: {start}}})
  const member = (ordinal, container, more) => pod(`web-${ordinal}`, container, {owner: from(0), ...more})
  const involvedObject = {kind: 'StatefulSet', ...from(0).metadata}
  const refusal = object('Event', 'e', {
    type: 'Warning',
    reason: 'FailedCreate',
    message: 'exceeded quota',
    lastTimestamp: ago(1),
    involvedObject,
  })
  // prettier-ignore
  scenes([
    ['at its ordinals', [from(5), member(5), member(6)], 'ready'],
    ['at its former ordinals', [from(1), member(0), member(1)], 'pending OrdinalsChanged', {says: /web-2 does not exist yet.*web-0/}],
    ['moved back to 0', [from(undefined), member(5), member(6), refusal], 'pending FailedCreate'],
    ['with its pods terminating', [from(0), member(0), member(1, RUNNING, leaving)], 'pending Terminating'],
    ['with a pod crashing', [from(0), member(0), member(1, CRASHING)], 'pending CrashLoopBackOff'],
  ])
})

describe('a Deployment whose counts pass', () => {
  const paused = (status) => workload('Deployment', {spec: {paused: true}, status})
  const timedOut = [condition('Progressing', 'False', 'ProgressDeadlineExceeded')]
  // prettier-ignore
  scenes([
    ['paused, and recovered from its deadline', [paused({conditions: timedOut})], 'ready +Paused'],
    ['paused, and recovered from a quota', [paused({conditions: [condition('ReplicaFailure', 'True')]})], 'ready +Paused'],
    ['paused, and not recovered', [paused({conditions: timedOut, availableReplicas: 1})], 'failed ProgressDeadlineExceeded'],
  ])

  const revision = (number) => ({labels: {app: 'web'}, annotations: {'deployment.kubernetes.io/revision': number}})
  const deployment = workload('Deployment', {metadata: revision('2')})
  const [old, current] = ['1', '2'].map((number) =>
    workload('ReplicaSet', {name: `web-${number}`, owner: deployment, metadata: revision(number)}),
  )
  const all = [deployment, old, current]
  const of = (owner, container, more) => pod('p', container, {owner, ...more})
  // prettier-ignore
  scenes([
    ['with a pod', [all, of(current)], 'ready'],
    ['with an old pod shutting down', [all, of(old, RUNNING, leaving)], 'ready +Terminating', {says: /Pod\/p: being deleted; it still runs/}],
    ['with an old pod that outlives its ReplicaSet', [deployment, current, of(old, RUNNING, leaving)], 'ready +Terminating'],
    ['with an old pod that is not being deleted', [all, of(old)], 'ready +OldRevision'],
    ['with an evicted pod', [all, of(old, UNREADY, {status: {phase: 'Failed'}})], 'ready'],
    ["with another's pod", [all, of(workload('ReplicaSet', {name: 'web-api-1'}), CRASHING)], 'ready'],
    ['with a pod that has restarted', [all, of(current, restarted(60))], 'ready +RecentRestart', {says: /out of memory/}],
    ['whose ReplicaSets are refused', [all, of(current, restarted(60))], 'ready +RecentRestart', refusing('ReplicaSet')],
    ['whose pods are refused', [all], 'ready +PodsNotChecked', refusing('Pod')],
    ['whose pods cannot be read just now', [all], 'ready +ServerError', {...failing('Pod'), says: /Deployment\/web: no$/}],
    ['in a look that is not thorough', [all], 'ready', {...failing('Pod'), thorough: false}],
    ['and its ReplicaSet', [current, of(current, restarted(60))], 'ready +RecentRestart'],
  ], {thorough: true})
})

describe('a Pod', () => {
  const ready = condition('Ready', 'True')
  const initialized = [condition('Initialized', 'True'), condition('Ready', 'False')]
  const withInit = (container, init, {conditions = [ready], restartPolicy} = {}) =>
    pod('p', container, {
      spec: {initContainers: [{name: 'setup', restartPolicy}]},
      status: {conditions, initContainerStatuses: [{name: 'setup', ...init}]},
    })
  const resized = (type, reason) => pod('p', RUNNING, {status: {conditions: [ready, condition(type, 'True', reason)]}})
  // prettier-ignore
  scenes([
    ['with a stale init status', [withInit(RUNNING, CRASHING)], 'ready'],
    ['unready, with a stale init status', [withInit(UNREADY, UNREADY, {conditions: initialized})], 'pending ContainersNotReady'],
    ['that runs its init containers again', [withInit(waiting('PodInitializing'), CRASHING, {conditions: initialized})], 'pending CrashLoopBackOff'],
    ['with a crashing sidecar', [withInit(RUNNING, CRASHING, {restartPolicy: 'Always'})], 'pending CrashLoopBackOff'],
    ['restarted 9 minutes ago', [pod('p', restarted(540))], 'ready +RecentRestart'],
    ['restarted 11 minutes ago', [pod('p', restarted(660))], 'ready'],
    ['started a minute ago', [pod('p', {...restarted(60), restartCount: 0, lastState: {}})], 'ready'],
    ['whose sidecar restarted', [withInit(RUNNING, restarted(60), {restartPolicy: 'Always'})], 'ready +RecentRestart'],
    ['whose resize was refused', [resized('PodResizePending', 'Infeasible')], 'ready +ResizeInfeasible'],
    ['whose resize was put off', [resized('PodResizePending', 'Deferred')], 'ready +ResizeDeferred'],
    ['whose resize failed', [resized('PodResizeInProgress', 'Error')], 'ready +ResizeError'],
    ['that is being resized', [resized('PodResizeInProgress')], 'ready'],
    ['whose resize an older kubelet refused', [pod('p', RUNNING, {status: {resize: 'Infeasible'}})], 'ready +ResizeInfeasible'],
  ])
})

describe('other built-in kinds', () => {
  const autoscaler = (currentReplicas, active = condition('ScalingActive', 'True')) =>
    object('HorizontalPodAutoscaler', 'web', {
      spec: {minReplicas: 2, maxReplicas: 4},
      status: {currentReplicas, conditions: [active]},
    })
  const disabled = condition('ScalingActive', 'False', 'ScalingDisabled')
  const balancer = (status) => object('Service', 'web', {spec: {type: 'LoadBalancer'}, status})
  const claim = (storage, status) =>
    object('PersistentVolumeClaim', 'data', {
      spec: {resources: {requests: {storage}}},
      status: {phase: 'Bound', capacity: {storage: '1Gi'}, ...status},
    })
  const budget = (status, metadata) =>
    object('PodDisruptionBudget', 'web', {metadata, status: {observedGeneration: 1, ...status}})
  const unsynced = {conditions: [condition('DisruptionAllowed', 'False', 'SyncFailed', {message: 'cannot scale'})]}
  const clashed = (names) =>
    object('CustomResourceDefinition', 'x', {
      spec: {names},
      status: {
        acceptedNames: {kind: 'X'},
        conditions: [condition('NamesAccepted', 'False', 'ShortNamesConflict'), condition('Established', 'True')],
      },
    })
  const tainted = (key) =>
    object('Node', 'a', {
      spec: {taints: [{key, effect: 'NoSchedule'}]},
      status: {conditions: [condition('Ready', 'True')]},
    })
  const other = (apiVersion, kind, fields) => ({...object(kind, 'x', fields), apiVersion})
  // prettier-ignore
  scenes([
    ['an autoscaler at its minimum', [autoscaler(2)], 'ready'],
    ['one below it', [autoscaler(1)], 'pending BelowMinimum'],
    ['one above its maximum', [autoscaler(5)], 'pending AboveMaximum'],
    ['one whose target is at 0', [autoscaler(0, disabled)], 'ready +ScalingDisabled'],
    ['one whose target has left 0', [autoscaler(1, disabled)], 'pending BelowMinimum'],
    ['a load balancer with only the condition', [balancer({conditions: [condition('LoadBalancerPortsError', 'True', 'Mixed')]})], 'pending LoadBalancerPortsError', {says: /Mixed/}],
    ['a claim that got more than it asked for', [claim('1G')], 'ready'],
    ['one that asks for more than it has', [claim('1025Mi')], 'ready +ResizePending'],
    ['one whose resize was refused', [claim('2Gi', {allocatedResourceStatuses: {storage: 'ControllerResizeInfeasible'}})], 'ready +ControllerResizeInfeasible'],
    ['a budget whose change cannot be synced', [budget(unsynced, {generation: 2})], 'pending SyncFailed', {says: /cannot scale/}],
    ['one over pods with no controller', [budget({currentHealthy: 1, expectedPods: 0})], 'ready +UnmanagedPods'],
    ['a CRD that was given a clashing name', [clashed({kind: 'X', shortNames: ['y']})], 'failed ShortNamesConflict'],
    ['one that has lost it again', [clashed({kind: 'X'})], 'ready'],
    ['a Node that is still being set up', [tainted('node.cloudprovider.kubernetes.io/uninitialized')], 'ready +StartupTaint'],
    ['one that is reserved', [tainted('example.test/gpu')], 'ready'],
    ['a FlowSchema with no priority level', [other('flowcontrol.apiserver.k8s.io/v1', 'FlowSchema', {status: {conditions: [condition('Dangling', 'True')]}})], 'ready +Dangling'],
    ['a policy with a type error', [other('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy', {status: {typeChecking: {expressionWarnings: [{fieldRef: 'a', warning: 'b'}]}}})], 'ready +TypeCheckFailed'],
    ['a kind with no status, in a file', [other('resource.k8s.io/v1alpha2', 'ResourceClass')], 'ready', {local: true}],
    ['a kind that has yet to get one, in a file', [other('storage.k8s.io/v1', 'VolumeAttachment')], 'pending NoStatus', {local: true}],
  ])
})

describe('what holds a deletion', () => {
  const held = (...finalizers) => ({metadata: {deletionTimestamp: ago(1), finalizers}})
  const namespace = (type, reason, message) =>
    object('Namespace', 'shop', {...leaving, status: {conditions: [condition(type, 'True', reason, {message})]}})
  const full = namespace(
    'NamespaceContentRemaining',
    'SomeResourcesRemain',
    'Some resources are remaining: configmaps. has 1 resource instances, databases.example.test has 1 resource instances',
  )
  const blind = namespace('NamespaceDeletionDiscoveryFailure', 'DiscoveryFailed', 'metrics.k8s.io/v1beta1: stale')
  const left = [
    object('ConfigMap', 'settings', held('example.test/keep')),
    object('Database', 'db', held('example.test/backup')),
  ]
  const api = object('APIService', 'v1beta1.metrics.k8s.io', {
    spec: {service: {namespace: 'shop', name: 'metrics'}},
    status: {conditions: [condition('Available', 'False')]},
  })
  const set = workload('StatefulSet', held('foregroundDeletion'))
  const definition = object('CustomResourceDefinition', 'databases.example.test', {
    ...leaving,
    spec: {group: 'example.test', names: {kind: 'Database'}},
  })
  // prettier-ignore
  scenes([
    ['the objects in a Namespace', [full, left], 'pending Finalizer Finalizer', {says: /ConfigMap\/settings: finalizer example.test\/keep.*\nDatabase\/db: finalizer example.test\/backup/}],
    ['those that cannot be read', [full, left], 'pending Finalizer SomeResourcesRemain +Forbidden', refusing('Database')],
    ['an API that is down', [blind, api], 'pending DiscoveryFailed ServiceNotFound', {says: /APIService\/v1beta1.metrics.k8s.io/}],
    ['one that cannot be read', [blind], 'pending DiscoveryFailed +Forbidden', refusing('APIService')],
    ['the pods of a workload', [set, pod('web-0', RUNNING, {owner: set, ...held('example.test/drain')})], 'pending Finalizer Finalizer', {says: /Pod\/web-0: finalizer example.test\/drain/}],
    ['the objects of a definition', [definition, left], 'pending Finalizer', {says: /Database\/db/}],
    ['the claim of a volume', [object('PersistentVolume', 'v', {...held('kubernetes.io/pv-protection'), spec: {claimRef: {name: 'data'}}, status: {phase: 'Bound'}})], 'pending Finalizer', {says: /PersistentVolumeClaim\/data/}],
  ])
})
