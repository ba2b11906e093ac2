// Objects with their status already written, for a plane that has no controllers.

import {deployment} from './manifests.js'

export function configMap(namespace, name) {
  return {apiVersion: 'v1', kind: 'ConfigMap', metadata: {namespace, name}}
}

export function deploymentStatus(available, observedGeneration = 1) {
  return {observedGeneration, replicas: 1, updatedReplicas: 1, readyReplicas: available, availableReplicas: available}
}

export function readyDeployment(namespace, name, labels = {}) {
  const object = deployment(namespace, name, {replicas: 1})
  Object.assign(object.metadata.labels, labels)
  return {...object, status: deploymentStatus(1)}
}

export function unreadyDeployment(namespace, name, labels) {
  return {...readyDeployment(namespace, name, labels), status: deploymentStatus(0)}
}

/** The requests in the log that `-v 6` writes. */
export function requestsIn(stderr) {
  return stderr.match(/\b(GET|POST|PATCH) https?:\S+/g) ?? []
}
