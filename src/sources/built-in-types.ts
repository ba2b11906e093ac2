import {parseApiVersion} from '../model/object.js'
import type {ResourceType} from '../model/reader.js'
import {plural} from '../model/words.js'

// Kinds that every supported cluster serves, so that the common case needs no discovery. The core group is complete.
// Each entry is "Kind short-name...", with a leading "/" for a cluster-scoped kind.
const KINDS: Readonly<Record<string, readonly string[]>> = {
  v1: [
    'Pod po',
    'Service svc',
    'ReplicationController rc',
    'ConfigMap cm',
    'Secret',
    'ServiceAccount sa',
    'PersistentVolumeClaim pvc',
    'Endpoints ep',
    'Event ev',
    'LimitRange limits',
    'ResourceQuota quota',
    'PodTemplate',
    '/Namespace ns',
    '/Node no',
    '/PersistentVolume pv',
    '/ComponentStatus cs',
  ],
  'apps/v1': ['Deployment deploy', 'StatefulSet sts', 'DaemonSet ds', 'ReplicaSet rs', 'ControllerRevision'],
  'batch/v1': ['Job', 'CronJob cj'],
  'autoscaling/v2': ['HorizontalPodAutoscaler hpa'],
  'policy/v1': ['PodDisruptionBudget pdb'],
  'networking.k8s.io/v1': ['Ingress ing', 'NetworkPolicy netpol', '/IngressClass'],
  'discovery.k8s.io/v1': ['EndpointSlice'],
  'coordination.k8s.io/v1': ['Lease'],
  'storage.k8s.io/v1': ['/StorageClass sc'],
  'scheduling.k8s.io/v1': ['/PriorityClass pc'],
  'rbac.authorization.k8s.io/v1': ['Role', 'RoleBinding', '/ClusterRole', '/ClusterRoleBinding'],
  'admissionregistration.k8s.io/v1': ['/MutatingWebhookConfiguration', '/ValidatingWebhookConfiguration'],
  'apiextensions.k8s.io/v1': ['/CustomResourceDefinition crd crds'],
  'apiregistration.k8s.io/v1': ['/APIService'],
}

const IN_ALL = /^(Pod|Service|ReplicationController|Deployment|(Stateful|Daemon|Replica)Set|(Cron)?Job|Horizontal.*)$/
const WITHOUT_STATUS =
  /^(ConfigMap|Secret|ServiceAccount|Endpoint.*|Event|LimitRange|PodTemplate|ComponentStatus|ControllerRevision|NetworkPolicy|Lease|.*(Class|Role|Binding|Configuration))$/

/** The names that a kind has by convention, for when there is no discovery to ask. */
export function conventionalType(apiVersion: string, kind: string, namespaced: boolean): ResourceType {
  const singular = kind.toLowerCase()
  const names = {singular, plural: plural(singular), shortNames: [], categories: []}
  return {...parseApiVersion(apiVersion), kind, ...names, namespaced, statusSubresource: false, listable: true}
}

export const BUILT_IN_TYPES: readonly ResourceType[] = Object.entries(KINDS).flatMap(([apiVersion, entries]) =>
  entries.map((entry) => {
    const [kind = '', ...shortNames] = entry.replace('/', '').split(' ')
    return {
      ...conventionalType(apiVersion, kind, !entry.startsWith('/')),
      shortNames,
      categories: IN_ALL.test(kind) ? ['all'] : [],
      statusSubresource: !WITHOUT_STATUS.test(kind),
    }
  }),
)
