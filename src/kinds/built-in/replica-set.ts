import {controllerOf} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'
import {judges} from '../reads.js'
import {advisoriesOnPods, withPodAdvisories} from './ready-pods.js'
import {membersOf, PODS} from './related.js'
import {
  availabilityOf,
  availableOf,
  countOf,
  desiredOf,
  hasReplicaFailure,
  isObserved,
  noStatus,
  SCALED_TO_ZERO,
  scalingDown,
} from './replicas.js'
import type {ReplicaSet} from './types.js'
import {podController} from './workload.js'

/** A ReplicaSet or ReplicationController is ready with exactly the wanted number of pods, all available. */
function judgeReplicaSet(set: ReplicaSet): Verdict {
  const desired = desiredOf(set)
  const running = countOf(set, 'replicas')
  const available = availableOf(set)
  const replicas = {ready: available, desired}
  const availability = availabilityOf(set, available)
  if (!isObserved(set)) return {...noStatus(set), replicas}
  if (hasReplicaFailure(set)) return pending('ReplicaFailure', availability, {replicas})
  if (running > desired) return pending(...scalingDown(running, desired), {replicas})
  if (available < desired) return pending(running < desired ? 'ScalingUp' : 'Unavailable', availability, {replicas})
  // A Deployment keeps its old revisions at 0, which is no news.
  const advisories = desired === 0 && !controllerOf(set) ? [SCALED_TO_ZERO] : []
  return ready('Available', availability, {replicas, advisories})
}

export const replicaSetKind: Kind<ReplicaSet> = {
  ...podController,
  match: ['ReplicaSet.apps', 'ReplicationController'],
  judge: judgeReplicaSet,
  reads: {...podController.reads, inspect: (_, {thorough}) => (thorough ? [judges(PODS)] : [])},
  inspect: (set, look, own) =>
    withPodAdvisories(own, look, async () => advisoriesOnPods(await membersOf(set, PODS, look.read), look)),
}
