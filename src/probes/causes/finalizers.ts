import type {InspectContext} from '../../kinds/kind.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {textsAt} from '../../model/fields.js'
import {faultFinding, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {groupKind, type KubeObject} from '../../model/object.js'
import {listed} from '../../model/words.js'
import {consumersOf} from '../built-in/claim.js'
import {leafOn} from '../built-in/leaves.js'

const CLAIM_PROTECTION = 'kubernetes.io/pvc-protection'
const WAITS_FOR = new Map([
  [CLAIM_PROTECTION, 'waits until no pod uses the claim'],
  ['kubernetes.io/pv-protection', 'waits until no claim is bound to the volume'],
  ['foregroundDeletion', 'waits until all that the object owns is gone'],
  ['service.kubernetes.io/load-balancer-cleanup', 'waits until the cloud has removed the load balancer'],
])

/** A leaf for each finalizer. Its hint only looks: removing a finalizer by hand leaks what it guards. */
export async function finalizerCauses(object: KubeObject, {read}: InspectContext, found: Finding): Promise<Finding[]> {
  const finalizers = textsAt(object, 'metadata.finalizers')
  const {name, namespace} = object.metadata
  const hint = kubectl(['describe', `${groupKind(object).toLowerCase()}/${name}`], namespace)
  const users = finalizers.includes(CLAIM_PROTECTION) ? ((await attempt(consumersOf(object, read))) ?? []) : []
  const usedBy = users instanceof ReadFault ? '' : listed(users.map(({metadata}) => `Pod/${metadata.name}`))
  const leaves = finalizers.map((finalizer) => {
    const state = WAITS_FOR.get(finalizer) ?? 'has not been removed by its controller'
    const detail = finalizer === CLAIM_PROTECTION && usedBy ? `; it is used by ${usedBy}` : ''
    const leaf = leafOn(found, 'Finalizer', `finalizer ${finalizer} ${state}${detail}`)
    return {...leaf, id: `${leaf.id}/${finalizer}`, since: found.since, hint}
  })
  return users instanceof ReadFault ? [...leaves, faultFinding(found, users)] : leaves
}
