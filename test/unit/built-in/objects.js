// Objects as their controllers would leave them, healthy unless a case says otherwise.

import {lookFor} from '../../../src/kinds/look.ts'
import {FileSource} from '../../../src/sources/file-source.ts'

export const NOW = Date.parse('2026-03-01T12:00:00Z')
export const ago = (seconds) => new Date(NOW - seconds * 1000).toISOString()

const API_VERSIONS = {
  'apps/v1': ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'],
  'batch/v1': ['Job', 'CronJob'],
  'networking.k8s.io/v1': ['Ingress'],
  'discovery.k8s.io/v1': ['EndpointSlice'],
  'storage.k8s.io/v1': ['StorageClass'],
  'autoscaling/v2': ['HorizontalPodAutoscaler'],
  'policy/v1': ['PodDisruptionBudget'],
  'apiextensions.k8s.io/v1': ['CustomResourceDefinition'],
  'apiregistration.k8s.io/v1': ['APIService'],
  'gateway.networking.k8s.io/v1': ['Gateway', 'GatewayClass', 'ListenerSet', 'HTTPRoute', 'TCPRoute'],
  'cert-manager.io/v1': ['Certificate'],
  'example.test/v1': ['Database'],
}

export function object(kind, name, {metadata, owner, ...fields} = {}) {
  const apiVersion = Object.keys(API_VERSIONS).find((version) => API_VERSIONS[version].includes(kind)) ?? 'v1'
  const namespace = /^(Node|Namespace|StorageClass|GatewayClass|APIService)$/.test(kind) ? undefined : 'shop'
  const ownerReferences = owner && [
    {kind: owner.kind, name: owner.metadata.name, uid: owner.metadata.uid, controller: true},
  ]
  return {
    apiVersion,
    kind,
    metadata: {name, namespace, uid: `${kind}-${name}`, generation: 1, ownerReferences, ...metadata},
    ...fields,
  }
}

export const condition = (type, status, reason, more) => ({type, status, reason, ...more})

const HEALTHY = {
  Deployment: {replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2},
  StatefulSet: {replicas: 2, updatedReplicas: 2, readyReplicas: 2, currentRevision: 'a', updateRevision: 'a'},
  DaemonSet: {desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2},
  ReplicaSet: {replicas: 2, readyReplicas: 2, availableReplicas: 2},
  ReplicationController: {replicas: 2, readyReplicas: 2, availableReplicas: 2},
}

export function workload(kind, {name = 'web', spec, status, ...rest} = {}) {
  const labels = {app: 'web'}
  return object(kind, name, {
    spec: {
      replicas: 2,
      selector: kind === 'ReplicationController' ? labels : {matchLabels: labels},
      template: {metadata: {labels}},
      ...spec,
    },
    status: {observedGeneration: 1, ...HEALTHY[kind], ...status},
    ...rest,
  })
}

export const RUNNING = {ready: true, state: {running: {}}}
export const UNREADY = {state: {running: {}}}
export const waiting = (reason, message) => ({state: {waiting: {reason, message}}})
export const exited = (exitCode, reason = 'Error') => ({state: {terminated: {exitCode, reason}}})
export const CRASHING = {...waiting('CrashLoopBackOff'), lastState: exited(3).state, restartCount: 4}
export const UNPULLABLE = waiting('ImagePullBackOff', 'Back-off pulling image "web:2"')

export function pod(name, container = RUNNING, {spec, status, metadata, ...rest} = {}) {
  const readiness = condition('Ready', container.ready ? 'True' : 'False', undefined, {lastTransitionTime: ago(60)})
  return object('Pod', name, {
    metadata: {labels: {app: 'web'}, ...metadata},
    spec: {containers: [{name: 'app', image: 'web:2'}], ...spec},
    status: {phase: 'Running', conditions: [readiness], containerStatuses: [{name: 'app', ...container}], ...status},
    ...rest,
  })
}

/** A live cluster of these objects. `faults` maps a kind to what listing it throws. */
export function clusterOf(objects, {faults = {}, get = async () => ({status: 404, body: ''}), now = NOW} = {}) {
  const files = new FileSource(objects)
  const list = async (query) => {
    if (faults[query.kind]) throw faults[query.kind]
    const found = await files.list(query)
    return found === 'not-served' ? [] : found
  }
  return {now, read: {live: true, list, get, removed: () => [], typeOf: async () => undefined}}
}

/** The finding on the first of the objects. */
export function inspectFirst(objects, {faults, get, ...options} = {}) {
  return lookFor(clusterOf(objects, {faults, get}), options).inspect(objects[0])
}

/** "state Reason +Advisory". */
export function outline({state, reason, advisories, parts}) {
  return [state, reason, ...(advisories ?? parts ?? []).map((advisory) => `+${advisory.reason}`)].join(' ')
}
