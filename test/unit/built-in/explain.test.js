import assert from 'node:assert/strict'
import {advisoriesOf, blockersOf} from '../../../src/check/blockers.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {createExplainer} from '../../../src/probes/causes/explain.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {allFindings, reasonsOf} from '../../support/findings.js'
import {
  ago,
  clusterOf,
  condition,
  CRASHING,
  exited,
  NOW,
  object,
  pod,
  UNPULLABLE,
  UNREADY,
  waiting,
  workload,
} from './objects.js'

const newExplainer = (options) => createExplainer({inspecting: {}, logLines: 0, thorough: false, ...options})

/** Explains the first of the objects. */
async function explain(objects, {explainer = newExplainer(), ...cluster} = {}) {
  const context = clusterOf(objects, cluster)
  const found = await lookFor(context, {}).inspect(objects[0])
  const findings = await explainer([found], context)
  assert.deepEqual([findings[0].state, findings[0].reason], [found.state, found.reason])
  return {findings, blockers: blockersOf(findings), advisories: advisoriesOf(findings)}
}

function event({kind, metadata: {name, uid}}, reason, message, age = 10) {
  return object('Event', `${name}.${reason}.${age}`, {
    type: 'Warning',
    reason,
    message,
    lastTimestamp: ago(age),
    involvedObject: {kind, name, uid},
  })
}

const set = workload('StatefulSet', {status: {replicas: 1, readyReplicas: 0}})
const pods = (count, container, options) =>
  Array.from({length: count}, (_, index) => pod(`web-${index}`, container, {owner: set, ...options}))
const node = (status) => object('Node', 'n', {status: {conditions: [condition('Ready', status, 'Down')]}})
const ON_NODE = {spec: {nodeName: 'n'}}

describe('explaining', () => {
  const crashing = pod('p', CRASHING)
  const unpullable = pod('p', UNPULLABLE)
  const creating = pod('p', waiting('ContainerCreating'), {spec: {volumes: [{secret: {secretName: 'tls'}}]}})
  const secret = object('Secret', 'tls')
  const twoFaults = pod('p', CRASHING, {
    status: {
      containerStatuses: [
        {name: 'app', ...CRASHING},
        {name: 'proxy', ...UNPULLABLE},
      ],
    },
  })
  const refusal = event(
    set,
    'FailedCreate',
    'create Pod web-1 in StatefulSet web failed error: pods "web-1" is forbidden: exceeded quota',
  )
  const evicted = pod('gone', exited(137), {owner: set, status: {phase: 'Failed', reason: 'Evicted'}})
  const job = object('Job', 'job', {status: {active: 1}})
  const attempt = pod('first', exited(1), {owner: job, status: {phase: 'Failed'}})
  const failedJob = (reason) => ({...job, status: {conditions: [condition('FailureTarget', 'True', reason)]}})
  const STOPPING = {owner: job, metadata: {deletionTimestamp: ago(1), finalizers: ['batch.kubernetes.io/job-tracking']}}
  const restarted = pod('p', {ready: true, state: {running: {}}, lastState: exited(3).state}, STOPPING)
  const outdated = pods(1, CRASHING, {metadata: {labels: {app: 'web', 'controller-revision-hash': 'old'}}})
  const setWith = (spec) => ({...set, spec: {...set.spec, ...spec}})
  const service = object('Service', 'web', {spec: {selector: {app: 'web'}}})
  const ingress = object('Ingress', 'web', {spec: {defaultBackend: {service: {name: 'web'}}}})
  const database = object('Database', 'db', {status: {conditions: [condition('Ready', 'False', 'NoLicence')]}})
  const noRevision = workload('Deployment', {
    status: {updatedReplicas: 0, conditions: [condition('Progressing', 'False', 'ReplicaSetCreateError')]},
  })
  const bare = (status, spec) => object('Pod', 'p', {spec, status})
  const unplaced = event(crashing, 'FailedScheduling', 'no node has room')
  const newDaemons = object('DaemonSet', 'agent')
  const selecting = {...job, spec: {selector: {matchLabels: {run: 'job'}}}}
  const circle = object('Database', 'db', {owner: set, status: database.status})

  // prettier-ignore
  const CASES = [
    ['an Event that repeats the status', [crashing, event(crashing, 'BackOff', 'Back-off restarting')], ['CrashLoopBackOff']],
    ['an Event from an earlier stage', [crashing, event(crashing, 'FailedMount', 'timed out')], ['CrashLoopBackOff']],
    ['an Event beside a known cause', [database, event(database, 'Slow', 'backup is slow')], ['NoLicence'], ['Slow']],
    ['an Event where the status names no cause', [creating, secret, event(creating, 'FailedMount', 'timed out'), event(creating, 'FailedMount', 'refused', 20)], ['FailedMount']],
    ["the scheduler's Event before its condition", [bare({phase: 'Pending'}), unplaced], ['FailedScheduling']],
    ["the scheduler's Event once the pod has a node", [bare({phase: 'Pending'}, ON_NODE.spec), node('True'), unplaced], ['Pending']],
    ["a probe's Event where no container reports", [bare({phase: 'Running'}), event(crashing, 'Unhealthy', '503')], ['Unhealthy']],
    ['a refusal before the first status', [newDaemons, event(newDaemons, 'FailedCreate', 'denied')], ['FailedCreate']],
    ['a pod that is owned but not selected', [selecting, pod('p', UNPULLABLE, {owner: job})], ['ImagePullBackOff']],
    ['an Event of hours ago', [creating, secret, event(creating, 'FailedMount', 'timed out', 7200)], ['ContainerCreating']],
    ['an Event about the missing Secret', [creating, event(creating, 'FailedMount', 'secret "tls" not found')], ['SecretNotFound']],
    ['a refusal beside a crash', [set, refusal, ...pods(1, CRASHING)], ['CrashLoopBackOff', 'FailedCreate']],
    ['a refusal from before the newest pod', [set, refusal, ...pods(1, CRASHING, {metadata: {creationTimestamp: ago(1)}})], ['CrashLoopBackOff']],
    ['a ReplicaSet that cannot be created', [noRevision], ['ReplicaSetCreateError']],
    ['40 pods on a silent node', [set, node('Unknown'), ...pods(40, CRASHING, ON_NODE)], ['Down']],
    ['a crash on a node that is unready but reports', [set, node('False'), ...pods(3, CRASHING, ON_NODE)], ['Down', 'CrashLoopBackOff']],
    ['a missing pull Secret', [pod('p', UNPULLABLE, {spec: {imagePullSecrets: [{name: 'registry'}]}})], ['ImagePullBackOff'], ['SecretNotFound']],
    ['a missing ServiceAccount', [pod('p', waiting('ContainerCreating'), {spec: {serviceAccountName: 'web'}})], ['ServiceAccountNotFound']],
    ['two containers at fault', [twoFaults], ['CrashLoopBackOff', 'ImagePullBackOff']],
    ['an evicted pod beside the real cause', [set, evicted, ...pods(1, UNPULLABLE)], ['ImagePullBackOff']],
    ["a namesake's pod", [set, pod('p', CRASHING, {owner: object('StatefulSet', 'web', {metadata: {uid: 'earlier'}})})], ['ScalingUp']],
    ['a Job on its second attempt', [job, attempt, pod('second', undefined, {owner: job})], ['Running'], ['Error']],
    ['a failed Job whose stuck pod is being deleted', [failedJob('DeadlineExceeded'), pod('p', UNPULLABLE, STOPPING)], ['ImagePullBackOff']],
    ['a failed Job whose pod has just restarted', [failedJob('BackoffLimitExceeded'), restarted], ['CrashLoopBackOff']],
    ['a Job that was only too slow', [failedJob('DeadlineExceeded'), restarted], ['DeadlineExceeded']],
    ['a pod that its failed Job has killed', [failedJob('DeadlineExceeded'), pod('p', exited(137), {...STOPPING, status: {phase: 'Failed'}})], ['DeadlineExceeded']],
    ['an old pod that an ordered StatefulSet waits for', [set, ...outdated], ['StuckOnOldRevision', 'CrashLoopBackOff']],
    ['an old pod that a parallel one will replace', [setWith({podManagementPolicy: 'Parallel'}), ...outdated], ['CrashLoopBackOff']],
    ['an old pod that is only slow', [set, ...pods(1, UNREADY, {metadata: {labels: outdated[0].metadata.labels}})], ['ContainersNotReady']],
    ['an old pod below the partition', [setWith({updateStrategy: {rollingUpdate: {partition: 1}}}), ...outdated], ['CrashLoopBackOff']],
    ['an Ingress with no address and a broken backend', [ingress, service, crashing], ['NoAddress', 'CrashLoopBackOff']],
    ['objects that own each other', [circle, {...set, metadata: {...set.metadata, ownerReferences: [{name: 'db', uid: 'Database-db'}]}}], ['ScalingUp']],
  ]
  for (const [title, objects, expected, advised = []] of CASES) {
    it(`${title}: blames ${expected.join(' and ')}`, async () => {
      const {blockers, advisories} = await explain(objects)
      assert.deepEqual([reasonsOf(blockers), reasonsOf(advisories)], [expected, advised])
    })
  }

  it("adds the registry's answer from an Event when the status lacks it", async () => {
    const {blockers} = await explain([unpullable, event(unpullable, 'Failed', 'Failed to pull image "web:2": denied')])
    assert.equal(blockers[0].message, 'container app cannot pull web:2: denied')
  })

  it('merges probe failures that differ only in the address of the pod', async () => {
    const probed = ['198.51.100.1', '198.51.100.2'].map((podIP) => pod(podIP, UNREADY, {owner: set, status: {podIP}}))
    const events = probed.map((each) =>
      event(each, 'Unhealthy', `Readiness probe failed: dial tcp ${each.status.podIP}:80`),
    )
    const {blockers} = await explain([set, ...probed, ...events])
    assert.deepEqual(
      blockers.map(({count}) => count),
      [2],
    )
    assert.match(blockers[0].message, /dial tcp POD_IP:80$/)
  })

  it('names the pods that keep a claim from being deleted', async () => {
    const metadata = {deletionTimestamp: ago(5), finalizers: ['kubernetes.io/pvc-protection']}
    const user = pod('db-0', undefined, {spec: {volumes: [{persistentVolumeClaim: {claimName: 'data'}}]}})
    const {blockers} = await explain([object('PersistentVolumeClaim', 'data', {metadata}), user])
    assert.match(blockers[0].message, /pvc-protection .* it is used by Pod\/db-0$/)
  })

  it("shows a ready CronJob's failed run only when thorough, and as an advisory", async () => {
    const cronJob = object('CronJob', 'nightly')
    const objects = [
      cronJob,
      object('Job', 'run', {owner: cronJob, status: {conditions: [condition('Failed', 'True')]}}),
    ]
    assert.deepEqual((await explain(objects)).findings[0].causes, [])
    const {advisories} = await explain(objects, {explainer: newExplainer({thorough: true})})
    assert.deepEqual(
      advisories.map(({title}) => title),
      ['Job/run'],
    )
  })

  it('keeps what it found when reads fail, and names each failed read once', async () => {
    const faults = {
      Node: new ReadFault('Forbidden', 'no', {verb: 'list', resource: 'nodes'}),
      Event: new ReadFault('NoAnswer', 'late'),
    }
    const {findings, blockers} = await explain([set, ...pods(5, CRASHING, ON_NODE)], {faults})
    assert.deepEqual(reasonsOf(blockers), ['CrashLoopBackOff'])
    const advised = allFindings(findings).filter(({advisory}) => advisory)
    assert.deepEqual(
      advised.map(({message}) => message),
      ['the right to list nodes would show more', 'more could not be shown: late'],
    )
  })

  it('reads pods without waiting for Events, which may take all the time there is', async () => {
    const context = clusterOf([set, ...pods(1, CRASHING, ON_NODE)])
    const {list} = context.read
    let runOut
    const events = new Promise((_, reject) => (runOut = () => reject(new ReadFault('NoAnswer', 'late'))))
    context.read.list = (query) => {
      if (query.kind === 'Node') runOut()
      return query.kind === 'Event' ? events : list(query)
    }
    const findings = await newExplainer()([await lookFor(context, {}).inspect(set)], context)
    assert.deepEqual(reasonsOf(blockersOf(findings)), ['CrashLoopBackOff'])
  })

  it('keeps attached causes without repeating them, and leaves other clusters alone', async () => {
    const context = clusterOf([set, ...pods(1, CRASHING)])
    const {findings} = await explain([set, ...pods(1, CRASHING)])
    assert.deepEqual(await newExplainer()(findings, context), findings)
    const member = {...findings[0], causes: [], source: {}}
    assert.deepEqual(await newExplainer()([member], context), [member])
  })
})

describe('logs', () => {
  function logServer(answer = () => ({status: 200, body: 'one\ntwo\n'})) {
    const paths = []
    const explainer = newExplainer({logLines: 5})
    const get = async (path) => answer(path, paths.push(path))
    return {paths, logsIn: async (objects, now) => (await explain(objects, {explainer, get, now})).blockers[0].logs}
  }

  it('reads one pod of many alike, and again only after a restart', async () => {
    const {paths, logsIn} = logServer()
    for (const pass of [1, 2])
      assert.deepEqual(await logsIn([set, ...pods(50, CRASHING)]), ['one', 'two'], `pass ${pass}`)
    assert.deepEqual(paths, ['/api/v1/namespaces/shop/pods/web-0/log?container=app&tailLines=5&previous=true'])
    await logsIn([set, ...pods(50, {...CRASHING, restartCount: 5})])
    assert.equal(paths.length, 2)
  })

  it('gives the same pod its lines under every target, in any order', async () => {
    const objects = [set, ...pods(3, CRASHING)]
    for (const targets of [
      [set, objects[3], objects[1]],
      [objects[1], objects[3], set],
    ]) {
      const context = clusterOf(objects, {get: async () => ({status: 200, body: 'last'})})
      const found = await Promise.all(targets.map(lookFor(context, {}).inspect))
      const withLogs = allFindings(await newExplainer({logLines: 5})(found, context)).filter(({logs}) => logs)
      assert.deepEqual(
        withLogs.map(({title}) => title),
        ['Pod/web-0', 'Pod/web-0'],
      )
    }
  })

  it('reads at most 8 in a pass, however many faults differ', async () => {
    const {paths, logsIn} = logServer()
    const different = Array.from({length: 30}, (_, code) =>
      pod(`p${code}`, {...CRASHING, lastState: exited(code).state}, {owner: set}),
    )
    await logsIn([set, ...different])
    assert.equal(paths.length, 8)
  })

  it('falls back on the current log when the previous one is gone', async () => {
    const {logsIn} = logServer((path) =>
      path.includes('previous') ? {status: 400, body: ''} : {status: 200, body: 'last'},
    )
    assert.deepEqual(await logsIn([pod('p', CRASHING)]), ['last'])
  })

  it('keeps the lines of an earlier run when the next cannot be read, and asks again only after a while', async () => {
    const {paths, logsIn} = logServer((_, count) => ({status: count === 1 ? 200 : 500, body: 'first'}))
    await logsIn([pod('p', CRASHING)])
    const restarted = [pod('p', {...CRASHING, restartCount: 5})]
    for (const seconds of [1, 2, 20]) assert.deepEqual(await logsIn(restarted, NOW + seconds * 1000), ['first'])
    assert.equal(paths.length, 3)
  })

  it('does without a log that never comes', async () => {
    assert.equal(await logServer(() => new Promise(() => {})).logsIn([pod('p', CRASHING)]), undefined)
  })
})
