import {textAt} from '../../model/fields.js'
import {controllerOf, type KubeObject} from '../../model/object.js'

const CRITICAL_CLASSES = new Set(['system-cluster-critical', 'system-node-critical'])
const REPLACING_KINDS = new Set(['ReplicaSet', 'DaemonSet', 'StatefulSet', 'ReplicationController'])

/** For a Pod, or a workload with a pod template. */
export function isCritical(object: KubeObject): boolean {
  const path = object.kind === 'Pod' ? 'spec.priorityClassName' : 'spec.template.spec.priorityClassName'
  return CRITICAL_CLASSES.has(textAt(object, path) ?? '')
}

/** How much a critical pod says about the cluster's health. */
export function weightOf(pod: KubeObject): 'gates' | 'advises' | 'none' {
  const phase = textAt(pod, 'status.phase')
  if (phase === 'Succeeded') return 'none'
  if (phase !== 'Failed' && !pod.metadata.deletionTimestamp) return 'gates'
  const owner = controllerOf(pod)?.kind
  // Its workload makes another, and is judged itself.
  if (owner && REPLACING_KINDS.has(owner)) return 'none'
  // A static pod is owned by its Node, and nothing stands in for it.
  if (owner === 'Node') return 'gates'
  // A pod has a reason when it was evicted or lost its node, and did not fail by itself.
  return owner || textAt(pod, 'status.reason') ? 'advises' : 'gates'
}
