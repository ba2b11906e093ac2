import assert from 'node:assert/strict'
import {reasonsOf} from '../support/findings.js'
import {assertExit, barePlane, crd, deployment, sharedPlane, sideBySide, until, workload} from '../support/index.js'
import {startRelay} from '../support/relay.js'
import {sceneOn} from '../support/scene.js'

describe('what stands behind an object, under the real controllers', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await sharedPlane()))

  const podsIn = (namespace) => plane.api.list({apiVersion: 'v1', kind: 'Pod', namespace})
  /** Makes the pods slow to stop, and gives the function that lets them go. */
  async function holdPods(namespace) {
    await plane.kubelet.set(namespace, 'untouched')
    return () => plane.kubelet.set(namespace, 'run')
  }

  it('holds an Ingress until its backend serves, and names the right that it lacks to tell', async () => {
    const {namespace, add, ready, blocked, report} = await sceneOn(plane)
    await plane.api.create(deployment(namespace, 'web', {image: 'example.test/web:crash'}))
    await add('v1', 'Service', 'web', {spec: {selector: {app: 'web'}, ports: [{name: 'http', port: 80}]}})
    await add('networking.k8s.io/v1', 'Ingress', 'web', {
      spec: {defaultBackend: {service: {name: 'web', port: {name: 'http'}}}},
      status: {loadBalancer: {ingress: [{hostname: 'lb.example.test'}]}},
    })
    assert.deepEqual(reasonsOf((await blocked('ing/web', /keeps crashing/)).blockers), ['CrashLoopBackOff'])
    await report('validate ing/web --shallow', 0)
    const {kubeconfig} = await plane.user([
      {apiGroups: ['networking.k8s.io'], resources: ['ingresses'], verbs: ['list']},
    ])
    const {advisories} = await report(`validate ing/web --kubeconfig ${kubeconfig}`, 0)
    assert.match(advisories[0].message, /the right to get services in namespace/)
    await report(`validate ing/web --strict --kubeconfig ${kubeconfig}`, 4)
    await plane.kubelet.set(namespace, 'run')
    await ready('ing/web --strict')
  })

  it('does not pass a DaemonSet whose pods are all terminating', async () => {
    const {namespace, ready, report} = await sceneOn(plane)
    const podSpec = {nodeSelector: {'kubernetes.io/hostname': 'node-1'}}
    const agent = await plane.api.create(workload('DaemonSet', namespace, 'agent', {podSpec}))
    await ready('ds/agent')
    const release = await holdPods(namespace)
    await plane.api.delete((await podsIn(namespace))[0], {gracePeriodSeconds: 600})
    assert.deepEqual(reasonsOf((await report('validate ds/agent', 1)).blockers), ['Terminating'])
    assert.equal((await plane.api.get(agent)).status.numberAvailable, 1)
    await release()
    await ready('ds/agent')
  })

  it('does not pass a StatefulSet that has only the pod of its former ordinal', async () => {
    const {namespace, add, ready, blocked} = await sceneOn(plane)
    const db = await plane.api.create(workload('StatefulSet', namespace, 'db'))
    await ready('sts/db')
    const quota = await add('v1', 'ResourceQuota', 'pods', {spec: {hard: {pods: '1'}}})
    await until(async () => (await plane.api.get(quota)).status.used?.pods === '1')
    await plane.api.patch(db, {spec: {ordinals: {start: 5}}})
    const {findings} = await blocked('sts/db', /exceeded quota/)
    assert.equal(findings[0].reason, 'OrdinalsChanged')
  })

  it('reads the pods of a ready Deployment only for --strict and describe', async () => {
    const {namespace, ready, report} = await sceneOn(plane)
    const web = await plane.api.create(deployment(namespace, 'web'))
    await ready('deploy/web')
    const [old] = await podsIn(namespace)
    await plane.kubelet.set(`${namespace}/${old.metadata.name}`, 'untouched')
    await plane.api.patch(web, {spec: {template: {metadata: {annotations: {restarted: 'now'}}}}})
    await ready('deploy/web')
    const relay = await startRelay(plane)
    await report(`validate deploy/web --kubeconfig ${relay.kubeconfig}`, 0).finally(() => relay.stop())
    assert.equal(relay.requests.length, 1)
    assert.equal((await report('describe deploy/web', 0)).advisories[0].ref.name, old.metadata.name)
    assert.equal((await report('validate deploy/web --strict', 1)).blockers[0].ref.name, old.metadata.name)
    await plane.api.delete(old)
    await ready('deploy/web --strict')
  })

  it('waits for the pods of a deleted workload under --strict', async () => {
    const {namespace, ready, report, start} = await sceneOn(plane)
    const web = await plane.api.create(deployment(namespace, 'web'))
    await ready('deploy/web')
    const release = await holdPods(namespace)
    await plane.api.delete(web)
    await report('validate deploy/web --for=delete', 0)
    const wait = start('wait deploy/web --for=delete --strict --timeout 90s')
    await wait.untilStderr(/it still runs/)
    await release()
    assertExit(await wait.result, 0)
    assert.deepEqual(await podsIn(namespace), [])
  })

  it('names the objects and finalizers that hold a Namespace', async () => {
    const {namespace, add, blocked} = await sceneOn(plane)
    await add('v1', 'ConfigMap', 'settings', {metadata: {finalizers: ['example.test/keep']}})
    await plane.api.delete({apiVersion: 'v1', kind: 'Namespace', name: namespace})
    const {blockers} = await blocked(`ns/${namespace} --for=delete`, /ConfigMap\/settings/)
    assert.ok(
      blockers.some(({title, message}) => title === 'ConfigMap/settings' && message.includes('example.test/keep')),
    )
  })
})

describe('Gateway API routes on a cluster', () => {
  const GROUP = 'gateway.networking.k8s.io'
  const holds = (...types) => types.map((type) => ({type, status: 'True', reason: type}))

  it('wait for their Gateway, and share one read of it and of their Service', async () => {
    const plane = await barePlane()
    for (const definition of [crd(GROUP, 'Gateway'), crd(GROUP, 'HTTPRoute')]) {
      definition.metadata.annotations = {'api-approved.kubernetes.io': 'unapproved, for tests'}
      await plane.api.installCrd(definition)
    }
    const {add, start, report} = await sceneOn(plane)
    await add('v1', 'Service', 'web', {spec: {clusterIP: 'None', ports: [{port: 80}]}})
    await add('discovery.k8s.io/v1', 'EndpointSlice', 'web', {
      metadata: {labels: {'kubernetes.io/service-name': 'web'}},
      addressType: 'FQDN',
      endpoints: [{addresses: ['pod.example.test']}],
    })
    const parentRef = {name: 'edge', sectionName: 'http'}
    const route = {
      spec: {parentRefs: [parentRef], rules: [{backendRefs: [{name: 'web', port: 80}]}]},
      status: {parents: [{parentRef, conditions: holds('Accepted', 'ResolvedRefs')}]},
    }
    await Promise.all(Array.from({length: 20}, (_, at) => add(`${GROUP}/v1`, 'HTTPRoute', `web-${at}`, route)))
    const wait = start('wait httproutes --timeout 90s')
    await wait.untilStderr(/Gateway\/edge does not exist/)
    await add(`${GROUP}/v1`, 'Gateway', 'edge', {
      spec: {listeners: [{name: 'http', port: 80}]},
      status: {conditions: holds('Programmed')},
    })
    assertExit(await wait.result, 0)

    const relay = await startRelay(plane)
    await report(`validate httproutes --strict --kubeconfig ${relay.kubeconfig}`, 0).finally(() => relay.stop())
    assert.deepEqual(relay.requests.flatMap(({path}) => /\/namespaces\/[^/]+\/(\w+)/.exec(path)?.[1] ?? []).sort(), [
      'endpointslices',
      'gateways',
      'httproutes',
      'services',
    ])
  })
})
