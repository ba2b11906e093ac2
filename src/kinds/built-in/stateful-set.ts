import {unlessForbidden} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {asNumber, asText} from '../../model/fields.js'
import {advisoryOn, objectFinding, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import type {KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {leafOn, notSeen} from '../leaves.js'
import {containerTroubles, isFault} from './containers.js'
import {membersOf, PODS} from './related.js'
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
import type {Pod, StatefulSet} from './types.js'
import {awaitsReplacement, isOutdated, oldRevision, updatesOnDelete} from './update-strategy.js'
import {podController} from './workload.js'

function partitionOf(set: StatefulSet): number {
  return asNumber(set.spec?.updateStrategy?.rollingUpdate?.partition) ?? 0
}

/** Ready when all wanted pods are available, and those that its strategy updates by itself are updated. */
function judgeStatefulSet(set: StatefulSet): Verdict {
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
  const rolling = due > 0 && asText(set.status?.currentRevision) !== asText(set.status?.updateRevision)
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
function isDue(pod: Pod, set: StatefulSet): boolean {
  const firstDue = updatesOnDelete(set) ? Infinity : partitionOf(set) + (asNumber(set.spec?.ordinals?.start) ?? 0)
  return Number(pod.metadata.name.split('-').at(-1)) >= firstDue && isOutdated(pod, set)
}

/** What the counts hide: they do not say which pods are updated, and a pod that is shutting down counts as ready. */
function judgeStatefulPods(set: StatefulSet, pods: readonly KubeObject[]): Verdict | undefined {
  const lagging = pods.find((pod) => pod.metadata.deletionTimestamp ?? isDue(pod, set))
  return lagging && pending('RollingOut', `Pod/${lagging.metadata.name} is still to be replaced`)
}

/** An ordered set updates nothing until this pod is ready. One that is only slow, as in a recovery, is left alone. */
function holdsUpRollout(pod: Pod, set: StatefulSet): boolean {
  const isBroken = containerTroubles(pod).some(isFault) || conditionOf(pod, 'PodScheduled')?.status === 'False'
  return isBroken && !pod.metadata.deletionTimestamp && isDue(pod, set) && !awaitsReplacement(pod, set)
}

const UNCHECKED = {
  reason: 'PodsNotChecked',
  message: 'judged by its counts alone: the right to list pods would show whether one is still to be replaced',
}

/** Its status is enough once every pod is updated. Short of that, the pods are checked too where the role may read them. */
async function inspectStatefulSet(set: StatefulSet, {read}: Look, alone: Finding): Promise<Finding> {
  if (alone.state !== 'ready' || countOf(set, 'updatedReplicas') >= desiredOf(set)) return alone
  if (!read.live && (await read.list(PODS)) === 'not-served') return withParts(alone, [notSeen(alone, 'Pod')])
  const pods = await unlessForbidden(membersOf(set, PODS, read))
  if (!pods) return withParts(alone, [advisoryOn(alone, UNCHECKED)])
  const lag = judgeStatefulPods(set, pods)
  return lag ? objectFinding(set, {...lag, replicas: alone.replicas}) : alone
}

/** Mending the template does not mend the set, and the pod's own fault would send its owner back to the template. */
const statefulSetCauses: CauseFinder<StatefulSet> = async (set, look, found) => {
  const causes = await podController.causes(set, look, found)
  const stuck = causes.find(({object}) => object && holdsUpRollout(object, set))?.object
  if (!stuck) return causes
  const {name, namespace} = stuck.metadata
  const message = `Pod/${name} is of an old revision, and is not replaced until it is ready or deleted`
  const hint = kubectl(['delete', 'pod', name], namespace)
  return [{...leafOn(found, 'StuckOnOldRevision', message), hint}, ...causes]
}

export const statefulSetKind: Kind<StatefulSet> = {
  ...podController,
  match: 'StatefulSet.apps',
  judge: judgeStatefulSet,
  inspect: inspectStatefulSet,
  causes: statefulSetCauses,
}
