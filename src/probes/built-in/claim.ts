import {hasFinished} from '../../kinds/built-in/pod.js'
import {classNameOf} from '../../kinds/built-in/storage.js'
import {notSeen, type CauseFinder, type Inspector} from '../../kinds/kind.js'
import {recordsAt, textAt} from '../../model/fields.js'
import {objectFinding, withParts} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {pending, ready} from '../../model/verdict.js'
import {isUnready} from './leaves.js'
import {inspectNamed} from './named.js'
import {indexBy, oncePerPass, PODS} from './related.js'
import {unreadyAmong} from './workload.js'

const STORAGE_CLASSES = {group: 'storage.k8s.io', kind: 'StorageClass'}
const UNUSED = {reason: 'WaitForFirstConsumer', message: 'no pod uses it yet, and it is bound only once one does'}

export function claimNamesOf(pod: KubeObject): string[] {
  return recordsAt(pod, 'spec.volumes').flatMap((volume) =>
    volume.ephemeral
      ? `${pod.metadata.name}-${textAt(volume, 'name') ?? ''}`
      : (textAt(volume, 'persistentVolumeClaim.claimName') ?? []),
  )
}

const podsByClaim = oncePerPass(async (read: Reader, namespace) => {
  const pods = await read.list({...PODS, namespace: namespace || undefined})
  return pods === 'not-served' ? undefined : indexBy(pods, (pod) => (hasFinished(pod) ? [] : claimNamesOf(pod)))
})

/** Undefined if `--local` input holds no pods. */
export async function consumersOf({metadata}: KubeObject, read: Reader): Promise<KubeObject[] | undefined> {
  const index = await podsByClaim(read, metadata.namespace ?? '')
  return index && (index.get(metadata.name) ?? [])
}

/** An unbound claim is ready only if its StorageClass binds on first use, and nothing wants to use it yet. */
export const inspectClaim: Inspector = async (claim, context) => {
  const own = context.judge(claim)
  const alone = objectFinding(claim, own)
  const name = classNameOf(claim)
  if (own.reason !== 'Unbound' || !name || textAt(claim, 'spec.volumeName')) return alone
  const unbound = (reason: string, message: string) => objectFinding(claim, {...own, ...pending(reason, message)})

  const classes = await context.read.list({...STORAGE_CLASSES, name})
  if (classes === 'not-served') return withParts(alone, [notSeen(alone, 'StorageClass')])
  const [storageClass] = classes
  if (!storageClass) return unbound('StorageClassNotFound', `StorageClass/${name} does not exist`)
  const hasNode = claim.metadata.annotations?.['volume.kubernetes.io/selected-node'] !== undefined
  if (hasNode || textAt(storageClass, 'volumeBindingMode') !== 'WaitForFirstConsumer') {
    const provisioner = textAt(storageClass, 'provisioner') ?? 'its provisioner'
    return unbound('Provisioning', `waiting for a volume of StorageClass/${name} from ${provisioner}`)
  }
  const consumers = await consumersOf(claim, context.read)
  if (consumers?.length) return unbound('WaitingForPod', 'it is bound only once its pod is scheduled')
  const unused = objectFinding(claim, ready(UNUSED.reason, 'not bound yet', {advisories: [UNUSED]}))
  return consumers ? unused : withParts(unused, [notSeen(alone, 'Pod')])
}

export const claimCauses: CauseFinder = async (claim, context, {reason}) => {
  if (reason === 'WaitingForPod') return unreadyAmong((await consumersOf(claim, context.read)) ?? [], context)
  const name = classNameOf(claim)
  if (reason !== 'StorageClassNotFound' || !name) return []
  return (await inspectNamed({...STORAGE_CLASSES, name}, context)).filter(isUnready)
}
