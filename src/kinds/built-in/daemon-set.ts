import {asText} from '../../model/fields.js'
import {groupBy} from '../../model/group-by.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind, Look} from '../kind.js'
import {judges} from '../reads.js'
import {hasFinished} from './containers.js'
import {checkedByPods, isServing} from './ready-pods.js'
import {PODS} from './related.js'
import {availabilityOf, countOf, desiredOf, isObserved, noStatus} from './replicas.js'
import type {DaemonSet, Pod} from './types.js'
import {oldRevision, updatesOnDelete} from './update-strategy.js'
import {podController} from './workload.js'

/** Ready when every node that it matches runs an available pod of the current template. */
function judgeDaemonSet(set: DaemonSet): Verdict {
  if (!isObserved(set)) return noStatus(set)
  const desired = desiredOf(set)
  const updated = countOf(set, 'updatedNumberScheduled')
  const available = countOf(set, 'numberAvailable')
  const replicas = {ready: available, desired}
  const availability = availabilityOf(set, available)
  if (updated < desired && !updatesOnDelete(set)) {
    return pending('RollingOut', `${availability}, ${updated} of ${desired} updated`, {replicas})
  }
  if (available < desired) return pending('Unavailable', availability, {replicas})

  const advisories = oldRevision(desired - updated)
  if (desired === 0) advisories.push({reason: 'NoMatchingNodes', message: 'it matches no node, so nothing runs'})
  const strays = countOf(set, 'numberMisscheduled')
  if (strays > 0) {
    advisories.push({
      reason: 'Misscheduled',
      message: `it still runs on ${counted(strays, 'node')} where it should not`,
    })
  }
  return ready('Available', availability, {replicas, advisories})
}

/**
 * The controller counts the oldest pod of each node, even one that is shutting down. See `updateDaemonSetStatus` in
 * https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/daemon/daemon_controller.go
 */
function checkNodes(set: DaemonSet, pods: readonly Pod[], look: Look): Verdict | undefined {
  const unfinished = pods.filter((pod) => !hasFinished(pod))
  const nodes = [...groupBy(unfinished, (pod) => asText(pod.spec?.nodeName) ?? pod).values()]
  const served = nodes.filter((onNode) => onNode.some((pod) => isServing(pod, look))).length
  const desired = desiredOf(set)
  if (served === nodes.length || served >= desired) return undefined
  const leaving = unfinished.filter(({metadata}) => metadata.deletionTimestamp).length
  const note = leaving > 0 ? `, ${counted(leaving, 'pod')} shutting down` : ''
  return pending('Unavailable', `${served} of ${desired} available${note}`, {replicas: {ready: served, desired}})
}

export const daemonSetKind: Kind<DaemonSet> = {
  ...podController,
  match: 'DaemonSet.apps',
  judge: judgeDaemonSet,
  inspect: checkedByPods(checkNodes),
  reads: {...podController.reads, inspect: [judges(PODS)]},
}
