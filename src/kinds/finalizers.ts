import {textsAt} from '../model/fields.js'
import {objectFinding, type Finding} from '../model/finding.js'
import {kubectl} from '../model/hint.js'
import {groupKind, type KubeObject} from '../model/object.js'
import {pending} from '../model/verdict.js'
import type {Look} from './kind.js'
import {leafOn} from './leaves.js'

const WAITS_FOR = new Map([
  ['kubernetes.io/pvc-protection', 'waits until no pod uses the claim'],
  ['kubernetes.io/pv-protection', 'waits until no claim is bound to the volume'],
  ['customresourcecleanup.apiextensions.k8s.io', 'waits until all objects of the kind are gone'],
  ['batch.kubernetes.io/job-tracking', 'waits until the Job controller has counted the pod'],
  ['foregroundDeletion', 'waits until all that the object owns is gone'],
  ['service.kubernetes.io/load-balancer-cleanup', 'waits until the cloud has removed the load balancer'],
])

/** A leaf for each finalizer. Its hint only looks: removing a finalizer by hand leaks what it guards. */
export function finalizerCauses(object: KubeObject, found: Finding, details?: ReadonlyMap<string, string>): Finding[] {
  const {name, namespace} = object.metadata
  const hint = kubectl(['describe', `${groupKind(object).toLowerCase()}/${name}`], namespace)
  return textsAt(object, 'metadata.finalizers').map((finalizer) => {
    const state = WAITS_FOR.get(finalizer) ?? 'has not been removed by its controller'
    const leaf = leafOn(
      found,
      'Finalizer',
      [`finalizer ${finalizer} ${state}`, details?.get(finalizer)].filter(Boolean).join('; '),
    )
    return {...leaf, id: `${leaf.id}/${finalizer}`, since: found.since, hint}
  })
}

export const NOT_DELETED = pending('NotDeleted', 'still exists, and its deletion has not begun', {fact: 'notDeleted'})

/** The finding on an object that should be gone. */
export function stillThere(object: KubeObject, look: Look): Finding {
  return objectFinding(object, object.metadata.deletionTimestamp ? look.judge(object) : NOT_DELETED)
}
