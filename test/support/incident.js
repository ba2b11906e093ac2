// Dumps of a namespace in trouble, for `--local`. They hold no timestamps.

const namespace = 'shop'
const waiting = (reason, message, more) => ({
  containerStatuses: [{name: 'app', state: {waiting: {reason, message}}, ...more}],
})

/** The status of a Pod with each trouble. */
export const TROUBLES = {
  crash: {
    phase: 'Running',
    ...waiting('CrashLoopBackOff', '', {restartCount: 6, lastState: {terminated: {reason: 'Error', exitCode: 7}}}),
  },
  pull: {
    phase: 'Pending',
    ...waiting('ImagePullBackOff', 'Back-off pulling image "example.test/app:2": ErrImagePull: manifest unknown'),
  },
  unschedulable: {
    phase: 'Pending',
    conditions: [
      {
        type: 'PodScheduled',
        status: 'False',
        reason: 'Unschedulable',
        message: '0/3 nodes are available: 3 Insufficient memory.',
      },
    ],
  },
}

const RUNNING = {phase: 'Running', conditions: [{type: 'Ready', status: 'True'}]}

/** A Deployment with its ReplicaSet, Pods, Service and EndpointSlice. Without a trouble it is healthy. */
export function app(name, trouble, replicas = 2) {
  const labels = {app: name}
  const metadataOf = (name, owner) => ({
    ...{name, namespace, uid: name, labels, generation: 1},
    ownerReferences: owner && [
      {apiVersion: 'apps/v1', kind: owner.kind, name: owner.metadata.name, uid: owner.metadata.uid, controller: true},
    ],
  })
  const ready = trouble ? 0 : replicas
  const workload = (kind, metadata) => ({
    ...{apiVersion: 'apps/v1', kind, metadata, spec: {replicas, selector: {matchLabels: labels}}},
    status: {
      observedGeneration: 1,
      replicas,
      updatedReplicas: replicas,
      readyReplicas: ready,
      availableReplicas: ready,
    },
  })
  const deployment = workload('Deployment', metadataOf(name))
  const replicaSet = workload('ReplicaSet', metadataOf(`${name}-769fb77f67`, deployment))
  const pods = Array.from({length: replicas}, (_, index) => ({
    ...{apiVersion: 'v1', kind: 'Pod', metadata: metadataOf(`${name}-769fb77f67-27n4${index}`, replicaSet)},
    spec: {containers: [{name: 'app', image: 'example.test/app:2'}]},
    status: TROUBLES[trouble] ?? RUNNING,
  }))
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: {name, namespace},
    spec: {selector: labels, ports: [{port: 80}]},
  }
  const slice = {
    ...{apiVersion: 'discovery.k8s.io/v1', kind: 'EndpointSlice', addressType: 'IPv4'},
    metadata: {name, namespace, labels: {'kubernetes.io/service-name': name}},
    endpoints: [{addresses: ['10.0.0.1'], conditions: {ready: !trouble}}],
  }
  return [deployment, replicaSet, ...pods, service, slice]
}

/** An Ingress that has no address yet. */
export function ingress(name, service) {
  const spec = {defaultBackend: {service: {name: service, port: {number: 80}}}}
  return {apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: {name, namespace}, spec}
}

export function dumpOf(items) {
  return JSON.stringify({apiVersion: 'v1', kind: 'List', items})
}

/** Three problems among thirty healthy Deployments. */
export function incident() {
  const healthy = Array.from({length: 30}, (_, index) => app(`app-${index}`))
  return dumpOf([...healthy, app('checkout', 'crash'), app('search', 'pull'), app('reports', 'unschedulable')].flat())
}
