import assert from 'node:assert/strict'

import {
  assertExit,
  crd,
  deployment,
  pod,
  podTemplate,
  runPlugin,
  sideBySide,
  startPlane,
  until,
  workload,
} from '../support/index.js'
import {withRelay} from '../support/relay.js'
import {sceneOn} from '../support/scene.js'
import {configMap, requestsIn} from '../support/settled.js'

const GROUP = 'everything.test'
const titles = (entries) => entries.map(({title}) => title).sort()
const blocking = ({findings}) => titles(findings.filter(({state, advisory}) => state !== 'ready' && !advisory))
const isReady = (status) => ({conditions: [{type: 'Ready', status}]})
const listing = (...resources) => [{apiGroups: ['', 'apps'], resources, verbs: ['list']}]

function ownedBy({apiVersion, kind, metadata: {name, uid}}, object) {
  return {...object, metadata: {...object.metadata, ownerReferences: [{apiVersion, kind, name, uid, controller: true}]}}
}

function job(namespace, name, image) {
  const template = podTemplate(name, {image, podSpec: {restartPolicy: 'Never'}})
  return {apiVersion: 'batch/v1', kind: 'Job', metadata: {namespace, name}, spec: {backoffLimit: 0, template}}
}

describe('everything', () => {
  const it = sideBySide()
  let plane

  before(async () => {
    plane = await startPlane({controllers: true})
    await Promise.all(['Widget', 'Gadget'].map((kind) => plane.api.installCrd(crd(GROUP, kind))))
  })
  after(() => plane?.stop())

  const widget = (scene, name, status) => scene.add(`${GROUP}/v1`, 'Widget', name, {status})

  it('finds top-level owners of every kind, and one blocker for all that a crash takes down', async () => {
    const scene = await sceneOn(plane)
    const {namespace} = scene
    const backend = {service: {name: 'web', port: {number: 80}}}
    await Promise.all([
      plane.api.create(deployment(namespace, 'web', {image: 'example.test/web:crash', replicas: 2})),
      plane.api.create(deployment(namespace, 'fine')),
      plane.api.create(configMap(namespace, 'settings')),
      scene.add('v1', 'Service', 'web', {spec: {selector: {app: 'web'}, ports: [{port: 80}]}}),
      scene.add('networking.k8s.io/v1', 'Ingress', 'web', {
        spec: {defaultBackend: backend},
        status: {loadBalancer: {ingress: [{ip: '198.51.100.1'}]}},
      }),
      scene.add('v1', 'PersistentVolumeClaim', 'data', {
        spec: {storageClassName: 'absent', accessModes: ['ReadWriteOnce'], resources: {requests: {storage: '1Gi'}}},
      }),
      widget(scene, 'off', isReady('False')),
    ])
    await scene.ready('deploy/fine')
    const report = await until(async () => {
      const seen = await scene.report('validate everything', 1)
      return (
        seen.blockers.length === 3 &&
        seen.blockers.some(({reason, count}) => reason === 'CrashLoopBackOff' && count === 2) &&
        seen
      )
    })
    assert.deepEqual(blocking(report), [
      'Deployment/web',
      'Ingress/web',
      'PersistentVolumeClaim/data',
      'Service/web',
      'Widget/off',
    ])
    assert.equal(report.findings.length, 6)
    assert.equal(report.blockers.find(({reason}) => reason === 'CrashLoopBackOff').targets.length, 3)

    const {stdout} = await plane.run(`validate everything -n ${namespace}`)
    assert.doesNotMatch(stdout, /Deployment\/fine/)
    assert.match((await plane.run(`validate everything -n ${namespace} --grouping=false`)).stdout, /Deployment\/fine/)
    assert.deepEqual(titles((await scene.report('validate everything -l app=fine', 0)).findings), ['Deployment/fine'])
    await scene.report('validate everything --exclude deploy,svc,ing/w* --exclude pvc --exclude widgets', 0)
  })

  it('reads no Secret, and Events only to explain', async () => {
    const scene = await sceneOn(plane)
    const requests = async (code) => {
      const result = await plane.run(`validate everything -n ${scene.namespace} -v 6`)
      assertExit(result, code)
      return requestsIn(result.stderr).join('\n')
    }
    await plane.api.create(deployment(scene.namespace, 'fine'))
    await scene.ready('everything')
    assert.doesNotMatch(await requests(0), /secrets|events|configmaps/)
    const podSpec = {volumes: [{name: 'key', secret: {secretName: 'absent'}}]}
    await plane.api.create(pod(scene.namespace, 'stuck', {image: 'example.test/app:creating', podSpec}))
    await scene.blocked('everything', /has not started/)
    const explaining = await requests(1)
    assert.match(explaining, /events/)
    assert.doesNotMatch(explaining, /secrets/)
  })

  it('passes what a healthy owner has left behind, or has running', async () => {
    const scene = await sceneOn(plane)
    const {namespace} = scene
    const owner = await widget(scene, 'db', isReady('True'))
    await Promise.all([
      plane.api.create(ownedBy(owner, job(namespace, 'old-backup', 'example.test/backup:crash'))),
      plane.api.create(ownedBy(owner, job(namespace, 'backup'))),
      plane.api.create(deployment(namespace, 'web')),
    ])
    await scene.report('wait job/old-backup', 3)
    await scene.ready('deploy/web')
    const [evicted] = await plane.api.list({apiVersion: 'v1', kind: 'Pod', namespace, labels: 'app=web'})
    await plane.kubelet.set(`${namespace}/${evicted.metadata.name}`, 'untouched')
    await plane.api.patchStatus(evicted, {phase: 'Failed', reason: 'Evicted'})
    assert.deepEqual(titles((await scene.ready('everything')).findings), ['Deployment/web', 'Widget/db'])
  })

  for (const [status, child] of [
    [isReady('True'), (namespace) => workload('StatefulSet', namespace, 'db', {image: 'example.test/db:crash'})],
    [{mood: 'blue'}, (namespace) => pod(namespace, 'db', {image: 'example.test/db:crash'})],
    [isReady('True'), (namespace) => job(namespace, 'db', 'example.test/db:unpullable')],
  ]) {
    it(`does not take an owner's ${JSON.stringify(status)} over a broken ${child().kind}`, async () => {
      const scene = await sceneOn(plane)
      await plane.api.create(ownedBy(await widget(scene, 'db', status), child(scene.namespace)))
      const report = await scene.blocked('everything', /keeps crashing|cannot pull/)
      assert.deepEqual(blocking(report), ['Widget/db'])
      assert.equal(report.blockers[0].ref.kind, 'Pod')
    })
  }

  it('counts what it could not judge, and blocks on that only under --strict', async () => {
    const scene = await sceneOn(plane)
    await widget(scene, 'odd', {mood: 'blue'})
    assert.equal((await scene.report('validate everything', 4)).findings[0].reason, 'NothingJudged')
    await plane.api.create(deployment(scene.namespace, 'web'))
    assert.match((await scene.ready('everything')).message, /1 object not judged/)
    await scene.report('validate everything --strict', 4)

    const {kubeconfig} = await plane.user(listing('deployments'), {namespace: scene.namespace})
    const report = await scene.report('validate everything', 0, {kubeconfig})
    assert.match(report.message, /\d+ kinds not judged/)
    assert.ok(report.findings.some(({title, advisory}) => title === `widgets.${GROUP}` && advisory))
  })

  it('is unknown where no workload can be listed, and missing where there is nothing', async () => {
    const scene = await sceneOn(plane)
    const [blind, narrow] = await Promise.all(
      ['services', 'pods'].map((resource) => plane.user(listing(resource), scene)),
    )
    await scene.report('validate everything', 5)
    await scene.report('validate everything', 5, narrow)
    await scene.add('v1', 'Service', 'alias', {spec: {type: 'ExternalName', externalName: 'example.test'}})
    assert.match((await scene.report('validate everything', 4, blind)).message, /forbidden/)
  })

  it('adds the cluster-scoped kinds with -A', async () => {
    const {report} = await plane.run('describe everything -A -o json')
    const kinds = new Set(report.findings.map(({ref}) => ref?.kind))
    for (const kind of ['Node', 'Namespace', 'APIService', 'CustomResourceDefinition']) assert.ok(kinds.has(kind), kind)
    for (const kind of ['Secret', 'ConfigMap', 'ClusterRole', 'Event', 'ReplicaSet']) assert.ok(!kinds.has(kind), kind)
  })

  it('waits for an object of a kind that is installed meanwhile', async () => {
    const scene = await sceneOn(plane)
    const wait = scene.start('wait everything --interval 200ms')
    await wait.untilStderr(/missing/)
    await plane.api.installCrd(crd(GROUP, 'Latecomer'))
    await scene.add(`${GROUP}/v1`, 'Latecomer', 'one', {status: isReady('True')})
    assertExit(await wait.result, 0)
  })

  it('does not end a wait because the kind of what is broken has gone down', async () => {
    const scene = await sceneOn(plane)
    await scene.add(`${GROUP}/v1`, 'Gadget', 'fine', {status: isReady('True')})
    const broken = await widget(scene, 'db', isReady('False'))
    await withRelay(plane, async (relay) => {
      const wait = plane.start(`wait everything -n ${scene.namespace} --interval 200ms`, {kubeconfig: relay.kubeconfig})
      await wait.untilStderr(/Widget\/db pending/)
      relay.handle = (call) => (call.path.endsWith('/widgets') ? call.reply(503) : call.pass())
      relay.cut()
      await wait.untilStderr(/widgets\.everything\.test unknown/)
      await plane.api.patchStatus(broken, isReady('True'))
      await relay.heal()
      const result = await wait.result
      assertExit(result, 0)
      assert.match(result.stdout, /Ready: all 2 objects\./)
    })
  })

  for (const [status, code] of [
    [401, 4],
    [429, 4],
    [503, 0],
  ]) {
    it(`exits ${code} when one list is answered with ${status}`, async () => {
      const scene = await sceneOn(plane)
      await widget(scene, 'fine', isReady('True'))
      await withRelay(plane, async (relay) => {
        relay.handle = (call) => (call.path.endsWith('/deployments') ? call.reply(status) : call.pass())
        await scene.report('validate everything', code, {kubeconfig: relay.kubeconfig})
      })
    })
  }

  it('gives the same answer on a dump', async () => {
    const scene = await sceneOn(plane)
    const owner = await widget(scene, 'db', isReady('True'))
    await plane.api.create(ownedBy(owner, pod(scene.namespace, 'db', {image: 'example.test/db:crash'})))
    await scene.blocked('everything', /keeps crashing/)
    const stdin = JSON.stringify([owner, await plane.api.get(pod(scene.namespace, 'db'))])
    const result = await runPlugin('validate everything --local -f - -o json', {stdin})
    assertExit(result, 1)
    assert.deepEqual(blocking(result.report), ['Widget/db'])
  })

  it('looks at what a ready Service owns', async () => {
    const owner = {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: {namespace: 'shop', name: 'alias', uid: 'alias'},
      spec: {type: 'ExternalName', externalName: 'example.test'},
    }
    const child = {
      apiVersion: `${GROUP}/v1`,
      kind: 'Widget',
      metadata: {namespace: 'shop', name: 'off'},
      status: isReady('False'),
    }
    const result = await runPlugin('validate everything --local -f - -o json', {
      stdin: JSON.stringify([owner, ownedBy(owner, child)]),
    })
    assertExit(result, 1)
    assert.deepEqual(titles(result.report.blockers), ['Widget/off'])
  })

  it('is suggested where -n alone means the cluster', async () => {
    const {stderr} = await plane.run('validate -n prod --only api')
    assert.match(stderr, /^[^\n]*-n was not used[^\n]*validate everything -n prod\n$/)
    assert.equal((await plane.run('validate --only api')).stderr, '')
  })

  for (const words of [
    'everything deploy/web',
    'everything --for=delete',
    'everything --field-selector a=b',
    'pods --exclude a/b/c',
  ]) {
    it(`refuses ${words}`, async () => assertExit(await plane.run(`validate ${words}`), 2))
  }
})
