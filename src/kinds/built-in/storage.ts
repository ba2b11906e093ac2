import {conditionsOf} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, type Verdict} from '../../model/verdict.js'

export function classNameOf(claim: KubeObject): string | undefined {
  return (
    claim.metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? textAt(claim, 'spec.storageClassName')
  )
}

function whyUnbound(claim: KubeObject): string {
  const volume = textAt(claim, 'spec.volumeName')
  if (volume) return `not bound to volume ${volume} yet`
  // The controller tells of this only in a Normal Event.
  return `not bound to a volume yet${classNameOf(claim) ? '' : ', and it has no StorageClass to provision one'}`
}

/** The claim alone. Whether an unbound one is only waiting to be used depends on its StorageClass. */
export function judgeClaim(claim: KubeObject): Verdict {
  const phase = textAt(claim, 'status.phase')
  const volume = textAt(claim, 'spec.volumeName')
  if (phase === 'Lost') return failed('Lost', `its volume${volume ? ` ${volume}` : ''} no longer exists`)
  if (phase !== 'Bound') return pending('Unbound', whyUnbound(claim), {since: claim.metadata.creationTimestamp})
  // The volume works meanwhile, and some resizes end only when a pod next mounts it.
  const advisories = conditionsOf(claim)
    .filter(({type, status}) => status === 'True' && /Resiz|Modify/.test(type))
    .map(({type, message}) => ({reason: type, message: message ?? 'a change to its volume is not finished'}))
  return ready('Bound', `bound to ${volume ?? 'a volume'}`, {advisories})
}

export function judgeVolume(volume: KubeObject): Verdict {
  const details = {since: textAt(volume, 'status.lastPhaseTransitionTime')}
  switch (textAt(volume, 'status.phase')) {
    case 'Available':
      return ready('Available', 'free to be claimed', details)
    case 'Bound':
      return ready('Bound', `bound to ${textAt(volume, 'spec.claimRef.name') ?? 'a claim'}`, details)
    case 'Released':
      return pending('Released', 'its claim was deleted, and no other can use it until it is reclaimed', details)
    case 'Failed':
      return failed('ReclaimFailed', textAt(volume, 'status.message') ?? 'it could not be reclaimed', details)
    default:
      return pending('Pending', 'not available yet', details)
  }
}
