// Which of a Deployment's ReplicaSets and pods are of its current template.

import {unlessForbidden} from '../../model/attempt.js'
import {asList, asText} from '../../model/fields.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import type {Look} from '../kind.js'
import {makersOf, membersOf, newestFirst, PODS, REPLICA_SETS, selectedBy} from './related.js'
import {countOf, desiredOf} from './replicas.js'
import type {Deployment, Pod, Workload} from './types.js'

export function revisionOf({metadata}: KubeObject): number {
  return Number(metadata.annotations?.['deployment.kubernetes.io/revision']) || 0
}

/** None while the current template has no ReplicaSet yet, as when Recreate first empties the old one. */
export function currentOf(deployment: Deployment, sets: readonly KubeObject[]): KubeObject | undefined {
  const [latest] = newestFirst(sets).sort((a, b) => revisionOf(b) - revisionOf(a))
  if (!latest || revisionOf(latest) < revisionOf(deployment)) return undefined
  return deployment.spec?.strategy?.type === 'Recreate' && desiredOf(latest) === 0 ? undefined : latest
}

function imagesOf(workload: Workload): string {
  return asList(workload.spec?.template?.spec?.containers)
    .map((container) => asText(container.image))
    .join()
}

/**
 * With no updated pod, the latest ReplicaSet is of an earlier template: the controller has not made the next one yet.
 * Objects that it did not write may simply lack the count, so there the images decide.
 */
function isSuperseded(latest: KubeObject, deployment: Deployment): boolean {
  if (countOf(deployment, 'updatedReplicas') > 0) return false
  const isByController = latest.metadata.annotations?.['deployment.kubernetes.io/desired-replicas'] !== undefined
  return isByController || imagesOf(latest) !== imagesOf(deployment)
}

/** The pods of the current template. Those of an old one may be the very fault that this rollout mends. */
export async function currentPodsOf(deployment: Deployment, {read}: Look): Promise<readonly KubeObject[]> {
  const current = currentOf(deployment, await membersOf(deployment, REPLICA_SETS, read))
  return current && !isSuperseded(current, deployment) ? membersOf(current, PODS, read) : []
}

function isNamedAfter(deployment: Deployment, pod: Pod): boolean {
  return makersOf(pod).includes(`Deployment/${deployment.metadata.name}`)
}

/** Its pods without reading its ReplicaSets. */
export async function podsByName(deployment: Deployment, read: Reader): Promise<Pod[]> {
  return (await selectedBy(deployment, PODS, read)).filter((pod) => isNamedAfter(deployment, pod))
}

/** All its pods, also those that have outlived their ReplicaSet. Without the right to read those, none is known to be old. */
export async function podsByRevision(deployment: Deployment, read: Reader): Promise<{current: Pod[]; old: Pod[]}> {
  const [selected, sets = []] = await Promise.all([
    selectedBy(deployment, PODS, read),
    unlessForbidden(membersOf(deployment, REPLICA_SETS, read)),
  ])
  const pods = selected.filter((pod) => isNamedAfter(deployment, pod) || sets.some((set) => isOwnedBy(pod, set)))
  const latest = currentOf(deployment, sets)
  const isOld = (pod: Pod): boolean => latest !== undefined && !isOwnedBy(pod, latest)
  return {current: pods.filter((pod) => !isOld(pod)), old: pods.filter(isOld)}
}
