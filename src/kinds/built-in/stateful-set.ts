import {conditionOf} from '../../model/conditions.js'
import {numberAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {containerTroubles, isFault} from './containers.js'
import {
  availabilityOf,
  availableOf,
  countOf,
  desiredOf,
  isObserved,
  noStatus,
  SCALED_TO_ZERO,
  scalingDown,
} from './replicas.js'
import {awaitsReplacement, isOutdated, oldRevision, updatesOnDelete} from './update-strategy.js'

function partitionOf(set: KubeObject): number {
  return numberAt(set, 'spec.updateStrategy.rollingUpdate.partition') ?? 0
}

/** Ready when all wanted pods are available, and those that its strategy updates by itself are updated. */
export function judgeStatefulSet(set: KubeObject): Verdict {
  const desired = desiredOf(set)
  const running = countOf(set, 'replicas')
  const updated = countOf(set, 'updatedReplicas')
  const available = availableOf(set)
  const replicas = {ready: available, desired}
  const availability = availabilityOf(set, available)
  if (!isObserved(set)) return {...noStatus(set), replicas}
  if (running > desired) return pending(...scalingDown(running, desired), {replicas})
  if (desired === 0) return ready('Available', availability, {replicas, advisories: [SCALED_TO_ZERO]})

  const partition = partitionOf(set)
  const due = updatesOnDelete(set) ? 0 : Math.max(0, desired - partition)
  const rolling = due > 0 && textAt(set, 'status.currentRevision') !== textAt(set, 'status.updateRevision')
  const progress = `${availability}, ${updated} of ${due} updated${partition > 0 ? ` from ordinal ${partition} up` : ''}`
  if (available < desired) {
    if (rolling) return pending('RollingOut', progress, {replicas})
    return pending(running < desired ? 'ScalingUp' : 'Unavailable', availability, {replicas})
  }
  // With a partition the two revisions differ for good.
  if (updated < due || (rolling && partition === 0)) return pending('RollingOut', progress, {replicas})
  const advisories = updatesOnDelete(set) ? oldRevision(desired - updated) : []
  return ready('Available', rolling ? progress : availability, {replicas, advisories})
}

/** Is this pod outdated, and one of those that the strategy updates by itself? */
function isDue(pod: KubeObject, set: KubeObject): boolean {
  const firstDue = updatesOnDelete(set) ? Infinity : partitionOf(set) + (numberAt(set, 'spec.ordinals.start') ?? 0)
  return Number(pod.metadata.name.split('-').at(-1)) >= firstDue && isOutdated(pod, set)
}

/** What the counts hide: they do not say which pods are updated, and a pod that is shutting down counts as ready. */
export function judgeStatefulPods(set: KubeObject, pods: readonly KubeObject[]): Verdict | undefined {
  const lagging = pods.find((pod) => pod.metadata.deletionTimestamp ?? isDue(pod, set))
  return lagging && pending('RollingOut', `Pod/${lagging.metadata.name} is still to be replaced`)
}

/** An ordered set updates nothing until this pod is ready. One that is only slow, as in a recovery, is left alone. */
export function holdsUpRollout(pod: KubeObject, set: KubeObject): boolean {
  const isBroken = containerTroubles(pod).some(isFault) || conditionOf(pod, 'PodScheduled')?.status === 'False'
  return isBroken && !pod.metadata.deletionTimestamp && isDue(pod, set) && !awaitsReplacement(pod, set)
}
