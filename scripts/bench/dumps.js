// Objects as a real cluster stores them, for the loads that need no server.

import {deploymentStatus, readyDeployment} from '../../test/support/settled.js'

export const SINCE = '2026-01-01T00:00:00Z'
export const UNPULLABLE = {
  waiting: {reason: 'ImagePullBackOff', message: 'Back-off pulling image "example.test/app:1"'},
}

const range = (count, make) => Array.from({length: count}, (_, index) => make(index)).flat()

export function ownedBy({apiVersion, kind, metadata: {name, uid}}) {
  return [{apiVersion, kind, name, uid, controller: true}]
}

export function podStatus(ready, state) {
  const status = ready ? 'True' : 'False'
  return {
    phase: ready ? 'Running' : 'Pending',
    startTime: SINCE,
    conditions: ['PodScheduled', 'Initialized', 'ContainersReady', 'Ready'].map((type, index) => ({
      type,
      status: index < 2 ? 'True' : status,
      lastTransitionTime: SINCE,
    })),
    containerStatuses: [{name: 'app', image: 'example.test/app:1', imageID: '', ready, restartCount: 0, state}],
  }
}

function object(apiVersion, kind, name, {metadata, ...fields} = {}) {
  return {apiVersion, kind, metadata: {namespace: 'shop', name, uid: `${kind}-${name}`, ...metadata}, ...fields}
}

function pod(name, app, status, metadata) {
  const spec = {containers: [{name: 'app', image: 'example.test/app:1'}]}
  return object('v1', 'Pod', name, {metadata: {labels: {app}, ...metadata}, spec, status})
}

/** Ingresses onto one Service, which has a tenth as many pods, none of them ready. */
export function ingresses(count, namespace = 'shop') {
  const metadata = {namespace}
  const backend = {service: {name: 'web', port: {number: 80}}}
  const slice = {
    metadata: {namespace, labels: {'kubernetes.io/service-name': 'web'}},
    addressType: 'IPv4',
    endpoints: [],
  }
  return [
    object('v1', 'Service', 'web', {metadata, spec: {selector: {app: 'web'}, ports: [{port: 80}]}}),
    object('discovery.k8s.io/v1', 'EndpointSlice', 'web-1', slice),
    ...range(count / 10, (index) => pod(`web-${index}`, 'web', podStatus(false, UNPULLABLE), metadata)),
    ...range(count, (index) =>
      object('networking.k8s.io/v1', 'Ingress', `site-${index}`, {metadata, spec: {defaultBackend: backend}}),
    ),
  ]
}

export function evicted(count) {
  const status = {phase: 'Failed', reason: 'Evicted', message: 'The node was low on resource: memory.'}
  return range(count, (index) => [
    readyDeployment('shop', `app-${index}`),
    pod(`old-${index}`, `gone-${index}`, status),
  ])
}

export function ownerChain(depth) {
  const link = (index) =>
    object('example.test/v1', 'Link', `link-${index}`, {status: {conditions: [{type: 'Ready', status: 'False'}]}})
  return range(depth, (index) => {
    const {metadata, ...rest} = link(index)
    return {...rest, metadata: {...metadata, ownerReferences: index > 0 ? ownedBy(link(index - 1)) : undefined}}
  })
}

/** Deployments, each with a ReplicaSet and three pods that cannot pull their image. */
export function brokenWorkloads(count) {
  return range(count, (index) => {
    const name = `app-${index}`
    const {spec} = readyDeployment('shop', name)
    const fields = {spec: {...spec, replicas: 3}, status: {...deploymentStatus(0), replicas: 3, updatedReplicas: 3}}
    const deployment = object('apps/v1', 'Deployment', name, {...fields, metadata: {generation: 1}})
    const metadata = {labels: {app: name}, ownerReferences: ownedBy(deployment)}
    const set = object('apps/v1', 'ReplicaSet', `${name}-1`, {...fields, metadata})
    const pods = range(3, (each) =>
      pod(`${name}-1-${each}`, name, podStatus(false, UNPULLABLE), {ownerReferences: ownedBy(set)}),
    )
    return [deployment, set, ...pods]
  })
}
