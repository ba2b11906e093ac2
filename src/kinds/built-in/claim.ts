import {attempt} from '../../model/attempt.js'
import {conditionsOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {asText, textsAt} from '../../model/fields.js'
import {faultFinding, objectFinding, type Finding} from '../../model/finding.js'
import {indexBy} from '../../model/group-by.js'
import type {KubeObject} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import type {Reader} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {failed, pending, ready, reasonFrom, type Advisory, type Fact, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {finalizerCauses} from '../finalizers.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {isUnready, notSeen, unreadyAmong} from '../leaves.js'
import {inspectNamed} from '../named.js'
import {inspects, lists} from '../reads.js'
import {hasFinished} from './containers.js'
import {claimNamesOf} from './pod-references.js'
import {PODS} from './related.js'
import type {Claim, StorageClass} from './types.js'

function classNameOf(claim: Claim): string | undefined {
  return claim.metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? asText(claim.spec?.storageClassName)
}

function whyUnbound(claim: Claim): string {
  const volume = asText(claim.spec?.volumeName)
  if (volume) return `not bound to volume ${volume} yet`
  // The controller tells of this only in a Normal Event.
  return `not bound to a volume yet${classNameOf(claim) ? '' : ', and it has no StorageClass to provision one'}`
}

/** NaN for a quantity that is absent, or has an unusual form. */
function bytesIn(quantity = ''): number {
  const [, digits, prefix, binary] = /^([\d.]+)(?:([kKMGTPE])(i)?)?$/.exec(quantity) ?? []
  return Number(digits) * (binary ? 1024 : 1000) ** (prefix ? 'KMGTPE'.indexOf(prefix.toUpperCase()) + 1 : 0)
}

/** The volume works meanwhile, and some resizes end only when a pod next mounts it. */
function unfinishedChanges(claim: Claim): Advisory[] {
  const told = conditionsOf(claim)
    .filter(({type, status}) => status === 'True' && /Resiz|Modify/.test(type))
    .map(({type, message}) => ({reason: type, message: message ?? 'a change to its volume is not finished'}))
  if (told.length > 0) return told
  const resize = asText(claim.status?.allocatedResourceStatuses?.storage)
  if (resize) return [{reason: reasonFrom(resize, 'Resizing'), message: `its resize is not finished: ${resize}`}]
  const change = asText(claim.status?.modifyVolumeStatus?.status)
  if (change) return [{reason: 'ModifyingVolume', message: `the change of its attributes is ${change}`}]
  // A claim has no generation, so only the sizes show a resize that nothing has taken up.
  const [wanted, actual] = [claim.spec?.resources?.requests?.storage, claim.status?.capacity?.storage]
  return bytesIn(wanted) > bytesIn(actual)
    ? [{reason: 'ResizePending', message: `it asks for ${wanted}, and has ${actual}`}]
    : []
}

/** The claim alone. Whether an unbound one is only waiting to be used depends on its StorageClass. */
function judgeClaim(claim: Claim): Verdict {
  const phase = asText(claim.status?.phase)
  const volume = asText(claim.spec?.volumeName)
  if (phase === 'Lost')
    return failed('Lost', `its volume${volume ? ` ${volume}` : ''} no longer exists, or is bound to another claim`)
  const since = claim.metadata.creationTimestamp
  if (phase !== 'Bound') return pending('Unbound', whyUnbound(claim), {fact: 'unexplained', since})
  return ready('Bound', `bound to ${volume ?? 'a volume'}`, {advisories: unfinishedChanges(claim)})
}

const STORAGE_CLASSES = {group: 'storage.k8s.io', kind: 'StorageClass'}
const PROTECTION = 'kubernetes.io/pvc-protection'
const UNUSED = {reason: 'WaitForFirstConsumer', message: 'no pod uses it yet, and it is bound only once one does'}

const podsByClaim = oncePerPass(async (read: Reader, namespace) => {
  const pods = await read.list({...PODS, namespace: namespace || undefined})
  return pods === 'not-served' ? undefined : indexBy(pods, (pod) => (hasFinished(pod) ? [] : claimNamesOf(pod)))
})

/** Undefined if `--local` input holds no pods. */
async function consumersOf({metadata}: KubeObject, read: Reader): Promise<KubeObject[] | undefined> {
  const index = await podsByClaim(read, metadata.namespace ?? '')
  return index && (index.get(metadata.name) ?? [])
}

/** An unbound claim is ready only if its StorageClass binds on first use, and nothing wants to use it yet. */
async function inspectClaim(claim: Claim, look: Look, alone: Finding): Promise<Finding> {
  const name = classNameOf(claim)
  if (alone.fact !== 'unexplained' || !name || asText(claim.spec?.volumeName)) return alone
  const unbound = (reason: string, message: string, fact?: Fact): Finding => ({...alone, reason, message, fact})

  const classes = await look.read.list({...STORAGE_CLASSES, name})
  if (classes === 'not-served') return withParts(alone, [notSeen(alone, 'StorageClass')])
  const storageClass: StorageClass | undefined = classes[0]
  if (!storageClass) return unbound('StorageClassNotFound', `StorageClass/${name} does not exist`)
  const hasNode = claim.metadata.annotations?.['volume.kubernetes.io/selected-node'] !== undefined
  if (hasNode || storageClass.volumeBindingMode !== 'WaitForFirstConsumer') {
    const provisioner = asText(storageClass.provisioner) ?? 'its provisioner'
    return unbound('Provisioning', `waiting for a volume of StorageClass/${name} from ${provisioner}`, 'unexplained')
  }
  const consumers = await consumersOf(claim, look.read)
  if (consumers?.length) return unbound('WaitingForPod', 'it is bound only once its pod is scheduled', 'awaitsPod')
  const unused = objectFinding(claim, ready(UNUSED.reason, 'not bound yet', {advisories: [UNUSED]}))
  return consumers ? unused : withParts(unused, [notSeen(alone, 'Pod')])
}

const claimCauses: CauseFinder<Claim> = async (claim, look, {fact}) => {
  if (fact === 'awaitsPod') return unreadyAmong((await consumersOf(claim, look.read)) ?? [], look)
  const name = classNameOf(claim)
  if (fact || !name || claim.status?.phase === 'Bound' || claim.status?.phase === 'Lost') return []
  return (await inspectNamed({...STORAGE_CLASSES, name}, look)).filter(isUnready)
}

const claimDeletionCauses: CauseFinder<Claim> = async (claim, {read}, found) => {
  if (!textsAt(claim, 'metadata.finalizers').includes(PROTECTION)) return []
  const users = (await attempt(consumersOf(claim, read))) ?? []
  if (users instanceof ReadFault) return [faultFinding(found, users)]
  const usedBy = listed(users.map(({metadata}) => `Pod/${metadata.name}`))
  return usedBy ? finalizerCauses(claim, found, new Map([[PROTECTION, `it is used by ${usedBy}`]])) : []
}

export const claimKind: Kind<Claim> = {
  match: 'PersistentVolumeClaim',
  judge: judgeClaim,
  inspect: inspectClaim,
  causes: claimCauses,
  deletionCauses: claimDeletionCauses,
  reads: {inspect: [lists(STORAGE_CLASSES), lists(PODS)], causes: [lists(STORAGE_CLASSES), inspects(PODS)]},
}
