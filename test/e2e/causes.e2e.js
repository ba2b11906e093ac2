import assert from 'node:assert/strict'
import {allFindings, reasonsOf} from '../support/findings.js'
import {
  assertExit,
  crd,
  deployment,
  pod,
  podTemplate,
  sharedPlane,
  sideBySide,
  startPlane,
  uniqueName,
  until,
  workload,
} from '../support/index.js'
import {sceneOn} from '../support/scene.js'

const READ = ['get', 'list', 'watch']
const messagesOf = (findings) => findings.map(({message}) => message)

describe('root causes under the real controllers', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await sharedPlane()))

  const podsIn = (namespace) => plane.api.list({apiVersion: 'v1', kind: 'Pod', namespace})

  function warn({apiVersion, kind, metadata: {namespace, name, uid}}, reason, message) {
    const event = {type: 'Warning', reason, message, lastTimestamp: new Date().toISOString()}
    const involvedObject = {apiVersion, kind, namespace, name, uid}
    return plane.api.create({
      apiVersion: 'v1',
      kind: 'Event',
      metadata: {namespace, name: uniqueName(name)},
      involvedObject,
      ...event,
    })
  }

  it('names the container, exit code and last log lines of a crash loop, once for all its pods', async () => {
    const {namespace, blocked, report} = await sceneOn(plane)
    const logs = Array.from({length: 12}, (_, line) => `line ${line + 1}`)
    await plane.kubelet.set(namespace, {does: 'crash', exitCode: 7, logs})
    await plane.api.create(deployment(namespace, 'web', {replicas: 3}))
    await until(async () => (await podsIn(namespace)).filter(({status}) => status.containerStatuses).length === 3)
    const {blockers} = await blocked('deploy/web', /keeps crashing/)
    assert.deepEqual(messagesOf(blockers), ['container app keeps crashing: it exited with code 7'])
    const [{count, container, hint, ref}] = blockers
    assert.deepEqual([count, container, blockers[0].logs], [3, 'app', logs.slice(2)])
    assert.equal(hint, `kubectl logs ${ref.name} -c app --previous -n ${namespace}`)
    assert.deepEqual((await report('describe deploy/web --logs 1', 0)).blockers[0].logs, ['line 12'])
    assert.equal((await report('validate deploy/web --logs 0', 1)).blockers[0].logs, undefined)
  })

  it('names an init container that runs out of memory', async () => {
    const {namespace, blocked} = await sceneOn(plane)
    const podSpec = {initContainers: [{name: 'warm', image: 'example.test/warm:oom'}]}
    await plane.api.create(workload('StatefulSet', namespace, 'db', {podSpec}))
    const {blockers} = await blocked('sts/db', /OOMKilled/)
    assert.deepEqual(messagesOf(blockers), [
      'init container warm keeps crashing: it ran out of memory (OOMKilled, exit code 137)',
    ])
  })

  it("gives the scheduler's reason, and passes when a node arrives", async () => {
    const {namespace, blocked, ready} = await sceneOn(plane)
    const podSpec = {nodeSelector: {pool: namespace}, tolerations: [{key: namespace, operator: 'Exists'}]}
    await plane.api.create(deployment(namespace, 'web', {podSpec}))
    const {blockers} = await blocked('deploy/web', /cannot be scheduled/)
    assert.deepEqual(reasonsOf(blockers), ['Unschedulable'])
    assert.match(blockers[0].message, /didn't match Pod's node affinity\/selector/)
    const spec = {taints: [{key: namespace, effect: 'NoSchedule'}]}
    const node = await plane.kubelet.addNode(namespace, {labels: {pool: namespace}, spec})
    await ready('deploy/web').finally(() => plane.api.delete(node))
  })

  for (const kind of ['Deployment', 'StatefulSet']) {
    it(`gives the text of a quota that blocks a ${kind}`, async () => {
      const {namespace, add, blocked} = await sceneOn(plane)
      const quota = await add('v1', 'ResourceQuota', 'tight', {spec: {hard: {pods: '0'}}})
      await until(async () => (await plane.api.get(quota)).status.used)
      await plane.api.create(workload(kind, namespace, 'web'))
      const {blockers} = await blocked(`${kind}/web`, /exceeded quota/)
      assert.deepEqual(reasonsOf(blockers), ['FailedCreate'])
      assert.match(blockers[0].message, /^cannot create pods: forbidden: exceeded quota: tight, requested: pods=1/)
      assert.equal(blockers[0].hint, `kubectl describe resourcequota -n ${namespace}`)
    })
  }

  it('makes one blocker of the pods of two workloads on one dead node', async () => {
    const {namespace, report} = await sceneOn(plane)
    const node = await plane.kubelet.addNode(namespace, {
      ready: false,
      spec: {taints: [{key: namespace, effect: 'NoSchedule'}]},
    })
    try {
      const options = {replicas: 5, image: 'example.test/web:unready', podSpec: {nodeName: namespace}}
      for (const name of ['web', 'api']) await plane.api.create(deployment(namespace, name, options))
      await until(async () => (await podsIn(namespace)).length === 10)
      const sets = () => plane.api.list({apiVersion: 'apps/v1', kind: 'Deployment', namespace})
      await until(async () => (await sets()).every(({status}) => status.observedGeneration))
      const {blockers} = await report('validate deploy', 1)
      assert.deepEqual(
        blockers.map(({title, targets}) => [title, targets.length]),
        [[`Node/${namespace}`, 2]],
      )
    } finally {
      await plane.api.delete(node)
    }
  })

  it('blames a missing Secret, and not the pods that lack it', async () => {
    const {namespace, blocked} = await sceneOn(plane)
    const envFrom = [{secretRef: {name: 'settings'}}, {configMapRef: {name: 'extra', optional: true}}]
    const containers = [{name: 'app', image: 'example.test/web:misconfigured', envFrom}]
    await plane.api.create(deployment(namespace, 'web', {replicas: 2, podSpec: {containers}}))
    await until(async () => (await podsIn(namespace)).length === 2)
    const {blockers} = await blocked('deploy/web', /Secret\/settings does not exist/)
    assert.deepEqual(
      blockers.map(({title, state}) => [title, state]),
      [['Secret/settings', 'missing']],
    )
  })

  it('follows a pod to its claim, and that to its missing StorageClass', async () => {
    const {namespace, add, blocked} = await sceneOn(plane)
    const spec = {storageClassName: 'absent', accessModes: ['ReadWriteOnce'], resources: {requests: {storage: '1Gi'}}}
    await add('v1', 'PersistentVolumeClaim', 'data', {spec})
    const volumes = [{name: 'data', persistentVolumeClaim: {claimName: 'data'}}]
    await plane.api.create(pod(namespace, 'db', {podSpec: {volumes}}))
    const {findings} = await blocked('pod/db', /StorageClass\/absent/)
    const chain = allFindings(findings).filter(({advisory}) => !advisory)
    assert.deepEqual(
      chain.map(({title}) => title),
      ['Pod/db', 'PersistentVolumeClaim/data', 'StorageClass/absent'],
    )
  })

  it("takes mount and probe failures from a pod's own Events, and not from a namesake's", async () => {
    const {namespace, report} = await sceneOn(plane)
    const mounting = await plane.api.create(pod(namespace, 'mounting', {image: 'example.test/web:creating'}))
    const probed = await plane.api.create(pod(namespace, 'probed', {image: 'example.test/web:unready'}))
    await warn(mounting, 'FailedMount', 'MountVolume.SetUp failed: no route to the share')
    await warn({...mounting, metadata: {...mounting.metadata, uid: 'earlier'}}, 'FailedAttachVolume', 'long ago')
    await warn(probed, 'Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 503')
    await until(async () => (await podsIn(namespace)).every(({status}) => status.containerStatuses))
    assert.deepEqual(messagesOf((await report('validate pods', 1)).blockers), [
      'MountVolume.SetUp failed: no route to the share',
      'container app runs but is not ready; Readiness probe failed: HTTP probe failed with statuscode: 503',
    ])
  })

  it('follows a custom resource to the workloads that it owns, and a terminating one to its finalizers', async () => {
    const {namespace, add, blocked, report} = await sceneOn(plane)
    const group = `${namespace}.example.test`
    await plane.api.installCrd(crd(group, 'Database'))
    const status = {conditions: [{type: 'Ready', status: 'False', reason: 'Starting'}]}
    const owner = await add(`${group}/v1`, 'Database', 'db', {status, metadata: {finalizers: ['example.test/backup']}})
    const ownerReferences = [{apiVersion: owner.apiVersion, kind: 'Database', name: 'db', uid: owner.metadata.uid}]
    const {spec} = workload('StatefulSet', namespace, 'db', {image: 'example.test/db:unpullable'})
    await add('apps/v1', 'StatefulSet', 'db', {spec, metadata: {ownerReferences}})
    const target = `databases.${group}/db`
    assert.deepEqual(reasonsOf((await blocked(target, /cannot pull/)).blockers), ['ImagePullBackOff'])
    await plane.api.delete(owner)
    assert.deepEqual(messagesOf((await report(`validate ${target}`, 1)).blockers), [
      'finalizer example.test/backup has not been removed by its controller',
    ])
  })

  it('gives the same verdict with fewer rights, and says which would show more', async () => {
    const {namespace, blocked, report} = await sceneOn(plane)
    await plane.api.create(deployment(namespace, 'web', {image: 'example.test/web:crash'}))
    const rules = [{apiGroups: ['apps'], resources: ['deployments'], verbs: READ}]
    const [narrow, wider] = await Promise.all([
      plane.user(rules, {namespace}),
      plane.user([...rules, {apiGroups: [''], resources: ['pods', 'events'], verbs: READ}], {namespace}),
      blocked('deploy/web', /keeps crashing/),
    ])
    const blind = await report('validate deploy/web', 1, {kubeconfig: narrow.kubeconfig})
    assert.deepEqual(reasonsOf(blind.blockers), ['RollingOut'])
    assert.deepEqual(
      messagesOf(blind.advisories),
      ['events', 'pods', 'replicasets.apps'].map(
        (what) => `the right to list ${what} in namespace ${namespace} would show more`,
      ),
    )
    const seeing = await report('validate deploy/web', 1, {kubeconfig: wider.kubeconfig})
    assert.deepEqual(reasonsOf(seeing.blockers), ['CrashLoopBackOff'])
    assert.match(messagesOf(seeing.advisories).join('\n'), /the right to get pods\/log/)
  })

  it('says which pod to delete when a mended StatefulSet stays stuck', async () => {
    const {namespace, blocked, ready} = await sceneOn(plane)
    const set = await plane.api.create(workload('StatefulSet', namespace, 'db', {image: 'example.test/db:unpullable'}))
    await blocked('sts/db', /cannot pull/)
    await plane.api.patch(set, {spec: {template: podTemplate('db')}})
    const {blockers} = await blocked('sts/db', /old revision/)
    assert.equal(blockers[0].hint, `kubectl delete pod db-0 -n ${namespace}`)
    await plane.api.delete(pod(namespace, 'db-0'))
    await ready('sts/db')
  })

  it('keeps the cause and the logs of a Job that deletes its pod as it fails', async () => {
    const {add, start} = await sceneOn(plane)
    const template = podTemplate('job', {image: 'example.test/job:crash-7', podSpec: {restartPolicy: 'OnFailure'}})
    const job = await add('batch/v1', 'Job', 'job', {spec: {template, backoffLimit: 100}})
    const wait = start('wait job/job --timeout 90s')
    await wait.untilStderr(/keeps crashing/)
    await plane.api.patch(job, {spec: {activeDeadlineSeconds: 1}})
    const result = await wait.result
    assertExit(result, 3)
    const [{message, logs, hint}] = result.report.blockers
    assert.deepEqual(
      [message, logs?.at(-1), hint],
      ['container app keeps crashing: it exited with code 7', 'fatal: cannot open the database', undefined],
    )
  })

  it('fails every kind of workload with --fail-after once its fault has lasted, and not before', async () => {
    const {namespace, add, report, start} = await sceneOn(plane)
    const onOneNode = {nodeSelector: {'kubernetes.io/hostname': 'node-1'}}
    const template = podTemplate('job', {image: 'example.test/job:crash', podSpec: {restartPolicy: 'OnFailure'}})
    await Promise.all([
      plane.api.create(deployment(namespace, 'web', {image: 'example.test/web:unpullable'})),
      plane.api.create(workload('StatefulSet', namespace, 'db', {image: 'example.test/db:misconfigured'})),
      plane.api.create(
        workload('DaemonSet', namespace, 'agent', {image: 'example.test/agent:oom', podSpec: onOneNode}),
      ),
      plane.api.create(deployment(namespace, 'slow', {image: 'example.test/web:unready'})),
      add('batch/v1', 'Job', 'job', {spec: {template}}),
    ])
    assertExit(await start('wait deploy/web --fail-after 1s --timeout 90s').result, 3)
    const targets = 'deploy/web sts/db ds/agent job/job deploy/slow'
    await report(`validate ${targets} --fail-after 1h`, 1)
    const {findings} = await until(async () => {
      const seen = await report(`validate ${targets} --fail-after 1s`, 3)
      return seen.summary.failed === 4 && seen
    })
    assert.deepEqual(reasonsOf(findings), [
      'ImagePullBackOff',
      'CreateContainerConfigError',
      'CrashLoopBackOff',
      'CrashLoopBackOff',
      'RollingOut',
    ])
  })
})

// An unavailable API breaks discovery for everyone, so this has a plane of its own.
describe('an aggregated API', () => {
  let plane
  before(async () => (plane = await startPlane()))
  after(() => plane?.stop())

  it('is pending while unavailable, and is followed to the pods of its Service', async () => {
    const {namespace, add, blocked} = await sceneOn(plane)
    const waiting = {name: 'app', image: 'example.test/app:1', imageID: '', ready: false, restartCount: 0}
    const containerStatuses = [{...waiting, state: {waiting: {reason: 'ErrImagePull', message: 'not found'}}}]
    await plane.api.create({...pod(namespace, 'metrics'), status: {containerStatuses}})
    await add('v1', 'Service', 'metrics', {spec: {selector: {app: 'metrics'}, ports: [{port: 443}]}})
    const spec = {group: 'metrics.example.test', version: 'v1', service: {namespace, name: 'metrics'}}
    await add('apiregistration.k8s.io/v1', 'APIService', 'v1.metrics.example.test', {
      metadata: {namespace: undefined},
      spec: {...spec, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true},
    })
    const {findings} = await blocked('apiservice/v1.metrics.example.test', /cannot pull/)
    assert.deepEqual(
      allFindings(findings).map(({ref}) => ref.kind),
      ['APIService', 'Service', 'Pod'],
    )
  })
})
