import {conditionOf} from '../../model/conditions.js'
import {asNumber, asText} from '../../model/fields.js'
import type {Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {leafOn, notSeen} from '../leaves.js'
import {judges} from '../reads.js'
import {containerTroubles, hasFinished, isFault} from './containers.js'
import {checkedByPods, isServing} from './ready-pods.js'
import {PODS} from './related.js'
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

function firstOrdinalOf(set: StatefulSet): number {
  return asNumber(set.spec?.ordinals?.start) ?? 0
}

function ordinalOf({metadata}: Pod): number {
  return Number(metadata.name.split('-').at(-1))
}

/** Is this pod outdated, and one of those that the strategy updates by itself? */
function isDue(pod: Pod, set: StatefulSet): boolean {
  return !updatesOnDelete(set) && ordinalOf(pod) >= firstOrdinalOf(set) + partitionOf(set) && isOutdated(pod, set)
}

/**
 * The counts do not say which pods are updated, and they take in pods that are shutting down or whose ordinal is no
 * longer wanted. See `computeReplicaStatus` in
 * https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/statefulset/stateful_set_control.go
 */
function checkOrdinals(set: StatefulSet, pods: readonly Pod[], look: Look): Verdict | undefined {
  const [first, desired] = [firstOrdinalOf(set), desiredOf(set)]
  const isUnwanted = (pod: Pod): boolean => ordinalOf(pod) < first || ordinalOf(pod) >= first + desired
  const unwanted = pods.find((pod) => isUnwanted(pod) && !hasFinished(pod))
  if (unwanted) {
    const present = new Set(pods.map(ordinalOf))
    let absent = first
    while (present.has(absent)) absent++
    const leftover = `Pod/${unwanted.metadata.name} is still to be removed`
    if (absent >= first + desired) return pending('ScalingDown', leftover)
    const message = `Pod/${set.metadata.name}-${absent} does not exist yet, and ${leftover}`
    return pending('OrdinalsChanged', message, {fact: 'unexplained'})
  }
  const wanted = pods.filter((pod) => !isUnwanted(pod))
  const lagging = wanted.find((pod) => pod.metadata.deletionTimestamp ?? isDue(pod, set))
  if (lagging) return pending('RollingOut', `Pod/${lagging.metadata.name} is still to be replaced`)
  const serving = wanted.filter((pod) => isServing(pod, look)).length
  if (serving === wanted.length || serving >= desired) return undefined
  return pending('Unavailable', `${serving} of ${desired} available`, {replicas: {ready: serving, desired}})
}

const checkPods = checkedByPods(checkOrdinals)

async function inspectStatefulSet(set: StatefulSet, look: Look, own: Finding): Promise<Finding> {
  const needsPods = own.state === 'ready' && countOf(set, 'updatedReplicas') < desiredOf(set)
  const isUnseen = needsPods && !look.read.live && (await look.read.list(PODS)) === 'not-served'
  return isUnseen ? withParts(own, [notSeen(own, 'Pod')]) : checkPods(set, look, own)
}

/** An ordered set updates nothing until this pod is ready. One that is only slow, as in a recovery, is left alone. */
function holdsUpRollout(pod: Pod, set: StatefulSet): boolean {
  const isBroken = containerTroubles(pod).some(isFault) || conditionOf(pod, 'PodScheduled')?.status === 'False'
  return isBroken && !pod.metadata.deletionTimestamp && isDue(pod, set) && !awaitsReplacement(pod, set)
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
  reads: {...podController.reads, inspect: [judges(PODS)]},
}
