import assert from 'node:assert/strict'
import {reasonsOf} from '../support/findings.js'
import {assertExit, deployment, pod, podTemplate, sharedPlane, sideBySide, until, workload} from '../support/index.js'
import {sceneOn} from '../support/scene.js'

const withImage = (image) => ({spec: {template: {spec: {containers: [{name: 'app', image}]}}}})
const serviceSpec = (app, more) => ({spec: {selector: {app}, ports: [{port: 80}], ...more}})
const claimSpec = (storageClassName) => ({
  spec: {storageClassName, accessModes: ['ReadWriteOnce'], resources: {requests: {storage: '1Gi'}}},
})

describe('built-in kinds under the real controllers', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await sharedPlane()))

  it('passes a healthy manifest of mixed kinds with no flags, and blames only the one that then sticks', async () => {
    const {namespace, add, ready, blocked} = await sceneOn(plane)
    const job = {
      spec: {template: podTemplate('job', {image: 'example.test/job:complete', podSpec: {restartPolicy: 'Never'}})},
    }
    const objects = await Promise.all([
      plane.api.create(deployment(namespace, 'web', {replicas: 2})),
      plane.api.create(workload('StatefulSet', namespace, 'db')),
      plane.api.create(workload('ReplicaSet', namespace, 'cache')),
      plane.api.create(
        workload('DaemonSet', namespace, 'agent', {podSpec: {nodeSelector: {'kubernetes.io/hostname': 'node-1'}}}),
      ),
      plane.api.create(
        pod(namespace, 'once', {image: 'example.test/once:complete', podSpec: {restartPolicy: 'Never'}}),
      ),
      add('v1', 'ReplicationController', 'old', {spec: {template: podTemplate('old')}}),
      add('batch/v1', 'Job', 'migrate', job),
      add('batch/v1', 'CronJob', 'yearly', {spec: {schedule: '0 0 29 2 *', jobTemplate: job}}),
      add('v1', 'Service', 'web', serviceSpec('web')),
      add('v1', 'Service', 'db', serviceSpec('db', {clusterIP: 'None'})),
      add('v1', 'Service', 'mail', {spec: {type: 'ExternalName', externalName: 'mail.example.test'}}),
      add('v1', 'ConfigMap', 'settings'),
      add('policy/v1', 'PodDisruptionBudget', 'web', {spec: {minAvailable: 1, selector: {matchLabels: {app: 'web'}}}}),
    ])
    const file = plane.write(`${namespace}.json`, JSON.stringify({apiVersion: 'v1', kind: 'List', items: objects}))
    assert.equal((await ready(`-f ${file}`)).summary.ready, objects.length)

    await plane.kubelet.set(`${namespace}/db-0`, 'crash')
    await until(async () => !(await plane.api.get(objects[1])).status.readyReplicas)
    const {blockers} = await blocked(`-f ${file}`, /Service\/db.*no ready endpoint/)
    assert.deepEqual(
      blockers.map(({title, targets}) => [title, targets.length]),
      [['Pod/db-0', 2]],
    )
  })

  it('is not fooled by old pods that serve during an upgrade to a bad image, and passes once it is mended', async () => {
    const {namespace, ready, blocked} = await sceneOn(plane)
    const web = await plane.api.create(deployment(namespace, 'web', {replicas: 2}))
    await ready('deploy/web')
    await plane.api.patch(web, withImage('example.test/web:unpullable'))
    const {blockers, message} = await blocked('deploy/web', /cannot pull/)
    assert.deepEqual(reasonsOf(blockers), ['ImagePullBackOff'])
    assert.match(message, /cannot pull example.test\/web:unpullable: manifest unknown.*2 old pods left/)
    await plane.api.patch(web, withImage('example.test/web:3'))
    await ready('deploy/web')
  })

  it('is pending with one replica, maxUnavailable 1 and no ready pod, although Available is True', async () => {
    const {namespace, blocked} = await sceneOn(plane)
    const strategy = {rollingUpdate: {maxUnavailable: 1}}
    await plane.api.create(deployment(namespace, 'web', {image: 'example.test/web:unready', strategy}))
    assert.deepEqual(reasonsOf((await blocked('deploy/web', /is not ready/)).blockers), ['ContainersNotReady'])
  })

  it('fails with the cause once the progress deadline has passed, but not for the next generation', async () => {
    const {namespace, report, ready} = await sceneOn(plane)
    const options = {image: 'example.test/web:unpullable', progressDeadlineSeconds: 2}
    const web = await plane.api.create(deployment(namespace, 'web', options))
    const {findings} = await report('wait deploy/web --timeout 90s', 3)
    assert.equal(findings[0].reason, 'ProgressDeadlineExceeded')
    await until(async () => (await report('validate deploy/web', 3)).blockers[0].reason === 'ImagePullBackOff')
    await plane.api.patch(web, {spec: {progressDeadlineSeconds: 600, ...withImage('example.test/web:2').spec}})
    await ready('deploy/web')
  })

  it('waits for a running Job, and fails at once with its logs when it fails', async () => {
    const {namespace, add, start, report} = await sceneOn(plane)
    const template = podTemplate('job', {podSpec: {restartPolicy: 'Never'}})
    await add('batch/v1', 'Job', 'migrate', {spec: {backoffLimit: 0, template}})
    const wait = start('wait job/migrate --timeout 90s')
    await wait.untilStderr(/1 active/)
    await plane.kubelet.set(namespace, {does: 'crash', exitCode: 4, logs: ['no such table']})
    const result = await wait.result
    assertExit(result, 3)
    const {findings, blockers} = await report('validate job/migrate', 3)
    assert.equal(findings[0].reason, 'BackoffLimitExceeded')
    assert.deepEqual(
      blockers.map(({message, logs}) => [message, logs]),
      [['container app exited with code 4', ['no such table']]],
    )
    await report(`wait pod/${blockers[0].ref.name} --timeout 90s`, 3)
  })

  it('is not blocked by evicted or completed pods beside a healthy workload', async () => {
    const {namespace, ready} = await sceneOn(plane)
    await plane.api.create(deployment(namespace, 'web', {replicas: 2}))
    await ready('deploy/web')
    const [evicted, completed] = await plane.api.list({apiVersion: 'v1', kind: 'Pod', namespace})
    await plane.api.patchStatus(evicted, {phase: 'Failed', reason: 'Evicted', message: 'The node was low on memory.'})
    await plane.api.patchStatus(completed, {phase: 'Succeeded'})
    assert.deepEqual((await ready('all')).blockers, [])
  })

  it('judges an OnDelete StatefulSet by its ready replicas, with the old revision as an advisory', async () => {
    const {namespace, ready, blocked} = await sceneOn(plane)
    const db = await plane.api.create(workload('StatefulSet', namespace, 'db', {updateStrategy: {type: 'OnDelete'}}))
    await ready('sts/db')
    await plane.api.patch(db, withImage('example.test/db:crash'))
    assert.deepEqual(reasonsOf((await ready('sts/db')).advisories), ['OldRevision'])
    await plane.api.delete(pod(namespace, 'db-0'))
    await until(async () => (await plane.api.get(db)).status.updatedReplicas)
    assert.deepEqual(reasonsOf((await blocked('sts/db', /keeps crashing/)).blockers), ['CrashLoopBackOff'])
  })

  it('wants only the replicas above a partition updated', async () => {
    const {namespace, ready} = await sceneOn(plane)
    const updateStrategy = {rollingUpdate: {partition: 1}}
    const db = await plane.api.create(workload('StatefulSet', namespace, 'db', {replicas: 2, updateStrategy}))
    await ready('sts/db')
    await plane.api.patch(db, withImage('example.test/db:2'))
    await ready('sts/db')
    const pods = await plane.api.list({apiVersion: 'v1', kind: 'Pod', namespace})
    assert.deepEqual(
      pods.map(({spec}) => spec.containers[0].image),
      ['example.test/app:1', 'example.test/db:2'],
    )
  })

  it('says that a Deployment was paused before it had pods, and how to resume it', async () => {
    const {namespace, report} = await sceneOn(plane)
    await plane.api.create(deployment(namespace, 'web', {paused: true}))
    const {blockers} = await report('validate deploy/web', 1)
    assert.deepEqual(reasonsOf(blockers), ['Paused'])
    assert.equal(blockers[0].hint, `kubectl rollout resume deployment/web -n ${namespace}`)
  })

  it('passes what wants no pods with advisories, which block under --strict', async () => {
    const {namespace, add, ready, report} = await sceneOn(plane)
    await plane.api.create(workload('DaemonSet', namespace, 'agent', {podSpec: {nodeSelector: {gpu: 'none'}}}))
    await plane.api.create(deployment(namespace, 'web', {replicas: 0}))
    await add('v1', 'Service', 'web', serviceSpec('web'))
    const targets = 'ds/agent deploy/web svc/web'
    assert.deepEqual(reasonsOf((await ready(targets)).advisories), ['NoMatchingNodes', 'ScaledToZero', 'ScaledToZero'])
    await report(`validate ${targets} --strict`, 1)
  })

  it('passes an unused WaitForFirstConsumer claim, until a pod wants it, and names a missing StorageClass', async () => {
    const {namespace, add, report} = await sceneOn(plane)
    const metadata = {namespace: undefined}
    const late = {metadata, provisioner: 'example.test/disk', volumeBindingMode: 'WaitForFirstConsumer'}
    const storageClass = await add('storage.k8s.io/v1', 'StorageClass', namespace, late)
    try {
      await add('v1', 'PersistentVolumeClaim', 'late', claimSpec(namespace))
      await add('v1', 'PersistentVolumeClaim', 'lost', claimSpec('absent'))
      const {findings, blockers, advisories} = await report('validate pvc/late pvc/lost', 1)
      assert.deepEqual(
        findings.map(({state}) => state),
        ['ready', 'pending'],
      )
      assert.deepEqual(reasonsOf(advisories), ['WaitForFirstConsumer'])
      assert.deepEqual(
        blockers.map(({message}) => message),
        ['StorageClass/absent does not exist'],
      )
      const volumes = [{name: 'data', persistentVolumeClaim: {claimName: 'late'}}]
      await plane.api.create(pod(namespace, 'user', {podSpec: {volumes, nodeSelector: {gpu: 'none'}}}))
      await report('validate pvc/late', 1)
    } finally {
      await plane.api.delete(storageClass)
    }
  })

  it('waits for the address of a LoadBalancer Service and of an Ingress', async () => {
    const {namespace, add, ready, report} = await sceneOn(plane)
    await plane.api.create(pod(namespace, 'web'))
    const objects = [
      await add('v1', 'Service', 'web', serviceSpec('web', {type: 'LoadBalancer'})),
      await add('networking.k8s.io/v1', 'Ingress', 'web', {
        spec: {defaultBackend: {service: {name: 'web', port: {number: 80}}}},
      }),
    ]
    assert.deepEqual(reasonsOf((await report('validate svc/web ing/web', 1)).findings), ['NoAddress', 'NoAddress'])
    for (const object of objects)
      await plane.api.patchStatus(object, {loadBalancer: {ingress: [{hostname: 'lb.example.test'}]}})
    await ready('svc/web ing/web')
  })

  it('does not pass a Service that reaches no ready pod, whatever it publishes', async () => {
    const {namespace, add, report} = await sceneOn(plane)
    await plane.api.create(pod(namespace, 'sick', {image: 'example.test/web:unready'}))
    await plane.api.create(pod(namespace, 'well'))
    await add('v1', 'Service', 'eager', serviceSpec('sick', {publishNotReadyAddresses: true}))
    await add('v1', 'Service', 'port', serviceSpec('well', {ports: [{port: 80, targetPort: 'http'}]}))
    await add('v1', 'Service', 'typo', serviceSpec('wlel'))
    await until(async () => {
      const slices = await plane.api.list({apiVersion: 'discovery.k8s.io/v1', kind: 'EndpointSlice', namespace})
      return slices.filter(({endpoints}) => endpoints?.[0]?.conditions.ready).length === 2
    })
    const {blockers} = await report('validate svc', 1)
    assert.deepEqual(reasonsOf(blockers), ['ContainersNotReady', 'TargetPortNotFound', 'NoMatchingPods'])
  })

  it('does not pass a Ready Node whose network is unavailable', async () => {
    const {namespace: name, report} = await sceneOn(plane)
    const conditions = [{type: 'NetworkUnavailable', status: 'True', reason: 'NoRouteCreated'}]
    const node = await plane.kubelet.addNode(name, {conditions, spec: {taints: [{key: name, effect: 'NoSchedule'}]}})
    const {blockers} = await report(`validate node/${name}`, 1).finally(() => plane.api.delete(node))
    assert.deepEqual(reasonsOf(blockers), ['NetworkUnavailable'])
  })
})
