import assert from 'node:assert/strict'
import {Memory} from '../../../src/model/memory.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {
  ago,
  clusterOf,
  condition,
  CRASHING,
  inspectFirst,
  NOW,
  object,
  outline,
  pod,
  RUNNING,
  UNPULLABLE,
  UNREADY,
  workload,
} from './objects.js'

const forbidding = (kind) => ({faults: {[kind]: new ReadFault('Forbidden', 'no')}})
const revision = (number) => ({
  annotations: {'deployment.kubernetes.io/revision': String(number)},
  labels: {app: 'web'},
})

function table(cases, shared) {
  for (const [title, objects, expected, options] of cases) {
    it(`${title}: ${expected}`, async () =>
      assert.equal(outline(await inspectFirst(objects, {...shared, ...options})), expected))
  }
}

describe('a Service', () => {
  const service = object('Service', 'web', {spec: {selector: {app: 'web'}}})
  const slice = (conditions, owner = service) =>
    object('EndpointSlice', 'web-1', {
      owner,
      metadata: {labels: {'kubernetes.io/service-name': 'web'}},
      endpoints: [{conditions}],
    })
  const idle = workload('Deployment', {spec: {replicas: 0}})
  const bare = object('Service', 'web')
  // prettier-ignore
  table([
    ['with a ready endpoint', [service, slice({ready: true})], 'ready EndpointsReady'],
    ['with none', [service], 'pending NoReadyEndpoints'],
    ['that publishes an unready pod', [service, slice({ready: true, serving: false})], 'pending NoReadyEndpoints'],
    ['that publishes a departing pod', [service, slice({ready: true, serving: true, terminating: true})], 'pending NoReadyEndpoints'],
    ["with only a namesake's slice", [service, slice({}, object('Service', 'web', {metadata: {uid: 'earlier'}}))], 'pending NoReadyEndpoints'],
    ['whose workload is at 0', [service, idle], 'ready ScaledToZero +ScaledToZero'],
    ['with one of two workloads at 0', [service, idle, workload('StatefulSet')], 'pending NoReadyEndpoints'],
    ['whose workloads cannot all be read', [service, idle], 'pending NoReadyEndpoints', forbidding('StatefulSet')],
    ['whose slices cannot be read', [service], 'unknown Forbidden', forbidding('EndpointSlice')],
    ['without a selector or endpoints', [bare], 'ready NoSelector +NoEndpoints'],
    ['without a selector, its endpoints down', [bare, slice({ready: false})], 'pending NoReadyEndpoints'],
    ['that is an alias', [object('Service', 'web', {spec: {type: 'ExternalName'}})], 'ready ExternalName', forbidding('EndpointSlice')],
  ])

  it('passes with an advisory when the input holds no EndpointSlice', async () => {
    const context = lookFor({read: new FileSource([service]), now: NOW}, {})
    assert.equal(outline(await context.inspect(service)), 'ready Exists +NotSeen')
  })
})

describe('an unbound claim', () => {
  const claim = (annotations) =>
    object('PersistentVolumeClaim', 'data', {metadata: {annotations}, spec: {storageClassName: 'fast'}})
  const late = object('StorageClass', 'fast', {volumeBindingMode: 'WaitForFirstConsumer'})
  const user = (phase) =>
    pod('p', UNREADY, {spec: {volumes: [{persistentVolumeClaim: {claimName: 'data'}}]}, status: {phase}})
  // prettier-ignore
  table([
    ['that binds on first use', [claim(), late, user('Succeeded')], 'ready WaitForFirstConsumer +WaitForFirstConsumer'],
    ['that a pod wants', [claim(), late, user('Pending')], 'pending WaitingForPod'],
    ['that has its node', [claim({'volume.kubernetes.io/selected-node': 'n'}), late], 'pending Provisioning'],
    ['that binds at once', [claim(), object('StorageClass', 'fast')], 'pending Provisioning'],
    ['without its class', [claim()], 'pending StorageClassNotFound'],
    ['whose pods cannot be read', [claim(), late], 'unknown Forbidden', forbidding('Pod')],
  ])
})

describe('a Deployment that says its deadline has passed', () => {
  const conditions = [
    condition('Progressing', 'False', 'ProgressDeadlineExceeded', {message: 'ReplicaSet "web-1" has timed out'}),
  ]
  const deployment = (number, spec) =>
    workload('Deployment', {metadata: revision(number), spec, status: {availableReplicas: 0, conditions}})
  const set = (number, spec) =>
    workload('ReplicaSet', {name: `web-${number}`, owner: deployment(), metadata: revision(number), spec})
  // prettier-ignore
  table([
    ['for its current revision', [deployment(1), set(1)], 'failed ProgressDeadlineExceeded'],
    ['for an earlier revision', [deployment(2), set(1), set(2)], 'pending RollingOut'],
    ['for the revision that Recreate is emptying', [deployment(1, {strategy: {type: 'Recreate'}}), set(1, {replicas: 0})], 'pending RollingOut'],
    ['where ReplicaSets cannot be read', [deployment(1)], 'failed ProgressDeadlineExceeded', forbidding('ReplicaSet')],
  ])
})

describe('a StatefulSet with a partition, whose counts pass', () => {
  const set = workload('StatefulSet', {
    spec: {updateStrategy: {rollingUpdate: {partition: 1}}},
    status: {updatedReplicas: 1},
  })
  const member = (ordinal, hash, more) =>
    pod(`web-${ordinal}`, RUNNING, {
      owner: set,
      metadata: {labels: {app: 'web', 'controller-revision-hash': hash}, ...more},
    })
  // prettier-ignore
  table([
    ['with the right pod updated', [set, member(0, 'old'), member(1, 'a')], 'ready Available'],
    ['just rolled back', [set, member(0, 'a'), member(1, 'bad')], 'pending RollingOut'],
    ['with a pod shutting down', [set, member(0, 'old', {deletionTimestamp: ago(1)}), member(1, 'a')], 'pending RollingOut'],
    ['where pods cannot be read', [set], 'ready Available +PodsNotChecked', forbidding('Pod')],
    ['where reading pods fails', [set], 'unknown ServerError', {faults: {Pod: new ReadFault('ServerError', 'no')}}],
  ])

  it('passes with an advisory when the input holds no Pod', async () => {
    const context = lookFor({read: new FileSource([set]), now: NOW}, {})
    assert.equal(outline(await context.inspect(set)), 'ready Available +NotSeen')
  })
})

describe('--fail-after 30s', () => {
  const down = {readyReplicas: 0, availableReplicas: 0}
  const deployment = workload('Deployment', {metadata: revision(2), status: down})
  const [old, current] = [1, 2].map((number) =>
    workload('ReplicaSet', {name: `web-${number}`, owner: deployment, metadata: revision(number)}),
  )
  const uncounted = (spec) =>
    workload('Deployment', {metadata: revision(2), spec, status: {...down, updatedReplicas: undefined}})
  const scaled = structuredClone(current)
  scaled.metadata.annotations['deployment.kubernetes.io/desired-replicas'] = '2'
  const mended = {template: {spec: {containers: [{image: 'web:3'}]}}}
  const serverAhead = (seconds) => ({get: async () => ({status: 200, body: '', headers: {date: ago(-seconds)}})})
  const stateful = (spec) => workload('StatefulSet', {spec, status: down})
  const outdated = pod('web-0', CRASHING, {
    owner: stateful(),
    metadata: {labels: {app: 'web', 'controller-revision-hash': 'old'}},
  })
  const database = object('Database', 'db', {status: {conditions: [condition('Ready', 'False', 'Starting')]}})
  const justInitialised = [
    condition('Ready', 'False', '', {lastTransitionTime: ago(600)}),
    condition('Initialized', 'True', '', {lastTransitionTime: ago(5)}),
  ]
  // prettier-ignore
  table([
    ['a minute of crashes', [pod('p', CRASHING)], 'failed CrashLoopBackOff'],
    ['a minute of failing probes', [pod('p', UNREADY)], 'pending ContainersNotReady'],
    ['a first pull error after a long init', [pod('p', UNPULLABLE, {status: {conditions: justInitialised}})], 'pending ImagePullBackOff'],
    ['a fault in the current revision', [deployment, old, current, pod('p', UNPULLABLE, {owner: current})], 'failed ImagePullBackOff'],
    ['a fault in the revision being replaced', [deployment, old, current, pod('p', CRASHING, {owner: old})], 'pending RollingOut'],
    ['a status that leaves out the updated count', [uncounted(), current, pod('p', CRASHING, {owner: current})], 'failed CrashLoopBackOff'],
    ['a new image that has no ReplicaSet yet', [uncounted(mended), current, pod('p', CRASHING, {owner: current})], 'pending RollingOut'],
    ['a revision that the controller no longer counts', [uncounted(), scaled, pod('p', CRASHING, {owner: scaled})], 'pending RollingOut'],
    ["10 s of crashes by the server's clock", [pod('p', CRASHING)], 'pending CrashLoopBackOff', serverAhead(-50)],
    ['an old pod that holds up an ordered StatefulSet', [stateful(), outdated], 'failed CrashLoopBackOff'],
    ['an old pod that a parallel one will replace', [stateful({podManagementPolicy: 'Parallel'}), outdated], 'pending Unavailable'],
    ["a fault in a custom resource's pod", [database, pod('p', CRASHING, {owner: database})], 'failed CrashLoopBackOff'],
    ['pods that cannot be read', [deployment, current], 'pending RollingOut', forbidding('Pod')],
  ], {failAfter: 30_000})

  /** The states of a pod that is seen crashing at these seconds of one wait, having been ready just before each. */
  async function statesAt(...seconds) {
    const options = {failAfter: 30_000, memory: new Memory()}
    const states = []
    for (const second of seconds) {
      const conditions = [condition('Ready', 'False', '', {lastTransitionTime: ago(2 - second)})]
      const crashed = pod('p', CRASHING, {status: {conditions}})
      const context = lookFor(clusterOf([crashed], {now: NOW + second * 1000}), options)
      states.push((await context.inspect(crashed)).state)
    }
    return states
  }

  it('counts on through the moments of readiness in a crash loop', async () => {
    assert.deepEqual(await statesAt(0, 20, 40), ['pending', 'pending', 'failed'])
  })

  it('counts afresh after the container has stayed up for as long', async () => {
    assert.deepEqual(await statesAt(0, 40, 60), ['pending', 'pending', 'pending'])
  })
})
