// The smallest valid objects. See pod-status.js for what an image's name makes a container do.

const IMAGE = 'example.test/app:1'

export function podTemplate(name, {image = IMAGE, podSpec} = {}) {
  return {metadata: {labels: {app: name}}, spec: {containers: [{name: 'app', image}], ...podSpec}}
}

export function pod(namespace, name, {labels = {app: name}, ...options} = {}) {
  return {apiVersion: 'v1', kind: 'Pod', metadata: {namespace, name, labels}, spec: podTemplate(name, options).spec}
}

/** A Deployment, StatefulSet, DaemonSet or ReplicaSet. The options are `image`, `podSpec`, and fields of its spec. */
export function workload(kind, namespace, name, {image, podSpec, ...spec} = {}) {
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: {namespace, name, labels: {app: name}},
    spec: {selector: {matchLabels: {app: name}}, template: podTemplate(name, {image, podSpec}), ...spec},
  }
}

export function deployment(namespace, name, options) {
  return workload('Deployment', namespace, name, options)
}

/** A namespaced CRD that accepts any fields. */
export function crd(group, kind, {statusSubresource = true} = {}) {
  const plural = `${kind.toLowerCase()}s`
  const version = {
    name: 'v1',
    served: true,
    storage: true,
    schema: {openAPIV3Schema: {type: 'object', 'x-kubernetes-preserve-unknown-fields': true}},
    subresources: statusSubresource ? {status: {}} : undefined,
  }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {name: `${plural}.${group}`},
    spec: {group, scope: 'Namespaced', names: {kind, plural}, versions: [version]},
  }
}
