import type {Finding} from '../../model/finding.js'
import {kubectl, type Hint} from '../../model/hint.js'
import type {Ref} from '../../model/object.js'

function wordsFor({kind, name}: Ref, {reason, message}: Finding): string[] | undefined {
  if (kind === 'Node') return reason === 'NodeNotFound' ? undefined : ['describe', 'node', name]
  switch (`${kind} ${reason}`) {
    case 'Deployment Paused':
      return ['rollout', 'resume', `deployment/${name}`]
    case 'Job Suspended':
      return ['patch', `job/${name}`, '-p', '{"spec":{"suspend":false}}']
    case 'Pod Unschedulable':
    case 'Pod FailedMount':
    case 'Pod FailedAttachVolume':
      return ['describe', 'pod', name]
    case 'ServiceAccount ServiceAccountNotFound':
      return ['create', 'serviceaccount', name]
    case 'Secret SecretNotFound':
    case 'ConfigMap ConfigMapNotFound':
    case 'PersistentVolumeClaim PersistentVolumeClaimNotFound':
    case 'Service ServiceNotFound':
    case 'StorageClass StorageClassNotFound':
      return ['get', kind.toLowerCase()]
    default:
      return reason === 'FailedCreate' && /\bquota\b/.test(message) ? ['describe', 'resourcequota'] : undefined
  }
}

/** The next step for a leaf, where there is an obvious one. */
export function hintFor(leaf: Finding): Hint | undefined {
  const words = leaf.ref && wordsFor(leaf.ref, leaf)
  return words && kubectl(words, leaf.ref?.namespace)
}
