import {asText} from '../../model/fields.js'
import {failed, pending, ready, type Verdict} from '../../model/verdict.js'
import {finalizerCauses} from '../finalizers.js'
import type {CauseFinder, Kind} from '../kind.js'
import type {Volume} from './types.js'

function judgeVolume(volume: Volume): Verdict {
  const details = {since: asText(volume.status?.lastPhaseTransitionTime)}
  switch (asText(volume.status?.phase)) {
    case 'Available':
      return ready('Available', 'free to be claimed', details)
    case 'Bound':
      return ready('Bound', `bound to ${asText(volume.spec?.claimRef?.name) ?? 'a claim'}`, details)
    case 'Released':
      return pending('Released', 'its claim was deleted, and no other can use it until it is reclaimed', details)
    case 'Failed':
      return failed('ReclaimFailed', asText(volume.status?.message) ?? 'it could not be reclaimed', details)
    default:
      return pending('Pending', 'not available yet', {...details, fact: 'unexplained'})
  }
}

const PROTECTION = 'kubernetes.io/pv-protection'

const volumeDeletionCauses: CauseFinder<Volume> = (volume, _look, found) => {
  const {namespace, name} = volume.spec?.claimRef ?? {}
  const holder = `it is bound to PersistentVolumeClaim/${name} in namespace ${namespace}`
  const isBound = volume.status?.phase === 'Bound' && name
  return Promise.resolve(isBound ? finalizerCauses(volume, found, new Map([[PROTECTION, holder]])) : [])
}

export const volumeKind: Kind<Volume> = {
  match: 'PersistentVolume',
  judge: judgeVolume,
  deletionCauses: volumeDeletionCauses,
}
