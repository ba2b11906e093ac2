// The same objects give the same state live and with --local, in any order, and what is printed as an advisory blocks
// under --strict.

import assert from 'node:assert/strict'
import {createRequire} from 'node:module'
import fc from 'fast-check'

import {allFindings} from '../support/findings.js'
import {barePlane, podTemplate, workload} from '../support/index.js'
import {sceneOn} from '../support/scene.js'

const RUNNING = {phase: 'Running', conditions: [{type: 'Ready', status: 'True'}]}
const container = (fields) => ({
  containerStatuses: [{name: 'app', image: 'i', imageID: '', restartCount: 0, ...fields}],
})
const crash = () => ({terminated: {exitCode: 1, finishedAt: new Date().toISOString()}})
const POD_STATUSES = {
  well: () => RUNNING,
  leaving: () => RUNNING,
  restarted: () => ({
    ...RUNNING,
    ...container({ready: true, restartCount: 1, state: {running: {}}, lastState: crash()}),
  }),
  refused: () => ({
    ...RUNNING,
    conditions: [...RUNNING.conditions, {type: 'PodResizePending', status: 'True', reason: 'Infeasible'}],
  }),
  crashing: () => ({phase: 'Running', ...container({ready: false, state: {waiting: {reason: 'CrashLoopBackOff'}}})}),
  evicted: () => ({phase: 'Failed', reason: 'Evicted'}),
  completed: () => ({phase: 'Succeeded'}),
}
const NOW = new Date().toISOString()
const FAILED = ['FailureTarget', 'Failed'].map((type) => ({type, status: 'True'}))

const mostly = (usual, ...others) => fc.oneof({arbitrary: fc.constant(usual), weight: 2}, fc.constantFrom(...others))
const SCENES = fc.record({
  kind: fc.constantFrom('Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'),
  available: mostly(1, 0),
  pods: fc.tuple(
    mostly('well', ...Object.keys(POD_STATUSES)),
    fc.constantFrom(undefined, ...Object.keys(POD_STATUSES)),
  ),
  backends: fc.subarray(['up', 'down', 'absent'], {minLength: 1}),
  secret: mostly('present', 'absent'),
  run: fc.constantFrom({}, {startTime: NOW, active: 1}, {startTime: NOW, conditions: FAILED}),
})

const ownedBy = ({apiVersion, kind, metadata: {name, uid}}) => ({
  ownerReferences: [{apiVersion, kind, name, uid, controller: true}],
})

function countsOf(kind, available) {
  if (kind !== 'DaemonSet')
    return {replicas: 1, updatedReplicas: 1, readyReplicas: available, availableReplicas: available}
  return {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberAvailable: available}
}

describe('one answer', () => {
  let check, plane
  before(async () => {
    ;({check} = createRequire(import.meta.url)('../../dist/index.cjs'))
    plane = await barePlane()
  })

  /** Makes the scene in the cluster, and saves it as a file. */
  async function stage({kind, available, pods, backends, secret, run}) {
    const {namespace, add} = await sceneOn(plane)
    const made = []
    const make = async (...args) => made[made.push(await add(...args)) - 1]
    const controller = (kind, name, metadata) =>
      make('apps/v1', kind, name, {
        spec: workload(kind, namespace, 'web').spec,
        metadata: {labels: {app: 'web'}, ...metadata},
        status: {observedGeneration: 1, ...countsOf(kind, available)},
      })
    const top = await controller(kind, 'web')
    const owner = kind === 'Deployment' ? await controller('ReplicaSet', 'web-6d4f', ownedBy(top)) : top
    for (const [at, sort] of pods.filter(Boolean).entries()) {
      const metadata = {labels: {app: 'web'}, finalizers: ['example.test/hold'], ...ownedBy(owner)}
      const pod = await make('v1', 'Pod', `web-${at}`, {
        metadata,
        spec: podTemplate('web').spec,
        status: POD_STATUSES[sort](),
      })
      if (sort === 'leaving') await plane.api.delete(pod)
    }
    for (const name of ['up', 'down']) {
      await make('v1', 'Service', name, {spec: {clusterIP: 'None', selector: {app: name}, ports: [{port: 80}]}})
      await make('discovery.k8s.io/v1', 'EndpointSlice', name, {
        metadata: {labels: {'kubernetes.io/service-name': name}},
        addressType: 'FQDN',
        endpoints: [{addresses: ['pod.example.test'], conditions: {ready: name === 'up'}}],
      })
    }
    await make('v1', 'Secret', 'present')
    const paths = backends.map((name) => ({
      path: `/${name}`,
      pathType: 'Prefix',
      backend: {service: {name, port: {number: 80}}},
    }))
    await make('networking.k8s.io/v1', 'Ingress', 'web', {
      spec: {tls: [{secretName: secret}], rules: [{http: {paths}}]},
      status: {loadBalancer: {ingress: [{hostname: 'lb.example.test'}]}},
    })
    const job = {spec: {template: podTemplate('job', {podSpec: {restartPolicy: 'Never'}})}}
    const cronJob = await make('batch/v1', 'CronJob', 'web', {spec: {schedule: '@daily', jobTemplate: job}})
    await make('batch/v1', 'Job', 'web-29000000', {...job, metadata: ownedBy(cronJob), status: run})

    const items = await Promise.all(made.map((object) => plane.api.get(object)))
    const file = plane.write(`${namespace}.json`, JSON.stringify({apiVersion: 'v1', kind: 'List', items}))
    return {namespace, file, targets: [`${kind}/web`, 'ingress/web', 'cronjob/web']}
  }

  it('holds for random scenes', async () => {
    const seen = new Set()
    async function holds(scene) {
      const {namespace, file, targets} = await stage(scene)
      const places = [
        {kubeconfig: plane.kubeconfig, logs: 0},
        {local: true, files: [file]},
      ]
      const everywhere = (options) => Promise.all(places.map((place) => check({namespace, ...place, ...options})))
      const stateIn = (reports) => {
        assert.equal(reports[0].state, reports[1].state, reports.map(({message}) => message).join('\n'))
        return reports[0].state
      }
      for (const target of targets) {
        const reports = await everywhere({targets: [target]})
        const [plain, strict] = [stateIn(reports), stateIn(await everywhere({targets: [target], strict: true}))]
        const advises = reports.some(({findings}) => allFindings(findings).some(({advisory}) => advisory))
        assert.equal(strict === 'ready', plain === 'ready' && !advises, `${target} is ${strict} under --strict`)
        seen.add(`${plain}, then ${strict}`)
      }
      const [forwards, backwards] = [await everywhere({targets}), await everywhere({targets: targets.toReversed()})]
      assert.equal(stateIn(forwards), stateIn(backwards))
    }
    await fc.assert(fc.asyncProperty(SCENES, holds), {seed: 5, numRuns: 20, endOnFailure: true})
    assert.deepEqual([...seen].sort(), ['pending, then pending', 'ready, then pending', 'ready, then ready'])
  })
})
