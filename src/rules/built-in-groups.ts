import {parseApiVersion, type KubeObject} from '../model/object.js'

// Listed one by one, since CRDs use k8s.io too: the Gateway API, volume snapshots, the vertical autoscaler.
const GROUPS_UNDER_K8S_IO = new Set([
  'admissionregistration',
  'apiextensions',
  'apiregistration',
  'authentication',
  'authorization',
  'certificates',
  'coordination',
  'discovery',
  'events',
  'flowcontrol.apiserver',
  'internal.apiserver',
  'metrics',
  'networking',
  'node',
  'rbac.authorization',
  'resource',
  'scheduling',
  'storage',
  'storagemigration',
])

/** Does Kubernetes itself define this kind? A CRD's group must hold a dot. */
export function isBuiltIn({apiVersion}: Pick<KubeObject, 'apiVersion'>): boolean {
  const {group} = parseApiVersion(apiVersion)
  return (
    !group.includes('.') || (group.endsWith('.k8s.io') && GROUPS_UNDER_K8S_IO.has(group.slice(0, -'.k8s.io'.length)))
  )
}
