import {numberAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {availableOf, countOf, desiredOf, isObserved, noStatus, SCALED_TO_ZERO, scalingDown} from './replicas.js'
import {oldRevision, updatesOnDelete} from './update-strategy.js'

/** Ready when all wanted pods are available, and those that its strategy updates by itself are updated. */
export function judgeStatefulSet(set: KubeObject): Verdict {
  const desired = desiredOf(set)
  const running = countOf(set, 'replicas')
  const updated = countOf(set, 'updatedReplicas')
  const available = availableOf(set)
  const replicas = {ready: available, desired}
  const availability = `${available} of ${desired} available`
  if (!isObserved(set)) return {...noStatus(set), replicas}
  if (running > desired) return pending(...scalingDown(running, desired), {replicas})
  if (desired === 0) return ready('Available', availability, {replicas, advisories: [SCALED_TO_ZERO]})

  const partition = numberAt(set, 'spec.updateStrategy.rollingUpdate.partition') ?? 0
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
