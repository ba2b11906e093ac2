import {conditionsOf} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, type Verdict} from '../../model/verdict.js'

/** The claim alone. Whether an unbound one is only waiting to be used depends on its StorageClass. */
export function judgeClaim(claim: KubeObject): Verdict {
  const phase = textAt(claim, 'status.phase')
  const volume = textAt(claim, 'spec.volumeName')
  if (phase === 'Lost') return failed('Lost', `its volume${volume ? ` ${volume}` : ''} no longer exists`)
  if (phase !== 'Bound') {
    const message = volume ? `not bound to volume ${volume} yet` : 'not bound to a volume yet'
    return pending('Unbound', message, {since: claim.metadata.creationTimestamp})
  }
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
