import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind} from '../kind.js'
import {availabilityOf, countOf, desiredOf, isObserved, noStatus} from './replicas.js'
import type {DaemonSet} from './types.js'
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

export const daemonSetKind: Kind<DaemonSet> = {...podController, match: 'DaemonSet.apps', judge: judgeDaemonSet}
