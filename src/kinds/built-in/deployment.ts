import {conditionOf} from '../../model/conditions.js'
import {booleanAt, numberAt, recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, type Advisory, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {
  availabilityOf,
  countOf,
  desiredOf,
  hasReplicaFailure,
  isObserved,
  noStatus,
  SCALED_TO_ZERO,
  scalingDown,
} from './replicas.js'

const PAUSED: Advisory = {reason: 'Paused', message: 'paused, so later changes will not roll out'}

/** Progressing stays True from one rollout to the next, so only its update time tells them apart. */
function lastChangeOf(deployment: KubeObject): string | undefined {
  const availability = conditionOf(deployment, 'Available')
  if (availability?.status === 'False') return availability.since
  const progress = recordsAt(deployment, 'status.conditions').find(({type}) => type === 'Progressing')
  return [availability?.since, textAt(progress, 'lastUpdateTime')].filter(Boolean).sort().at(-1)
}

/** What the rollout still lacks. Old pods count as available too, so that count alone proves nothing. */
function shortfallOf(deployment: KubeObject): [reason: string, message: string] | undefined {
  const desired = desiredOf(deployment)
  const running = countOf(deployment, 'replicas')
  const updated = countOf(deployment, 'updatedReplicas')
  const available = countOf(deployment, 'availableReplicas')
  const availability = availabilityOf(deployment, available)
  if (running > updated) {
    const down = running > available ? `, ${running - available} unavailable` : ''
    return ['RollingOut', `${updated} of ${desired} updated${down}, ${counted(running - updated, 'old pod')} left`]
  }
  if (running > desired) return scalingDown(running, desired)
  if (available < desired) {
    const rolledOut = conditionOf(deployment, 'Progressing')?.reason === 'NewReplicaSetAvailable'
    return [rolledOut ? (running < desired ? 'ScalingUp' : 'Unavailable') : 'RollingOut', availability]
  }
  if (updated < desired) return ['RollingOut', `${updated} of ${desired} updated`]
  if (hasReplicaFailure(deployment)) return ['ReplicaFailure', availability]
  if (conditionOf(deployment, 'Available')?.status === 'False')
    return ['Unavailable', 'its Available condition is False']
  return undefined
}

function advisoriesOn(deployment: KubeObject): Advisory[] {
  const advisories = desiredOf(deployment) === 0 ? [SCALED_TO_ZERO] : []
  if (booleanAt(deployment, 'spec.paused')) advisories.push(PAUSED)
  const terminating = countOf(deployment, 'terminatingReplicas')
  if (terminating > 0) {
    advisories.push({reason: 'PodsTerminating', message: `${counted(terminating, 'pod')} still shutting down`})
  }
  return advisories
}

/** The verdict as if there were no progress deadline. */
export function judgeRollout(deployment: KubeObject): Verdict {
  const desired = desiredOf(deployment)
  const available = countOf(deployment, 'availableReplicas')
  const details = {since: lastChangeOf(deployment), replicas: {ready: available, desired}}
  const shortfall = shortfallOf(deployment)
  if (shortfall && booleanAt(deployment, 'spec.paused')) return pending('Paused', `paused at ${shortfall[1]}`, details)
  if (!isObserved(deployment)) return {...noStatus(deployment), replicas: details.replicas}
  if (shortfall) return pending(...shortfall, details)
  return ready('Available', `${available} of ${desired} available`, {...details, advisories: advisoriesOn(deployment)})
}

/** Ready when every wanted pod is of the current template and available, and no other is left. */
export function judgeDeployment(deployment: KubeObject): Verdict {
  const rollout = judgeRollout(deployment)
  const progress = conditionOf(deployment, 'Progressing')
  const timedOut = progress?.reason === 'ProgressDeadlineExceeded' && progress.status === 'False'
  if (!timedOut || !isObserved(deployment) || desiredOf(deployment) === 0) return rollout
  const seconds = numberAt(deployment, 'spec.progressDeadlineSeconds') ?? 600
  return failed('ProgressDeadlineExceeded', `${rollout.message}, and no progress for ${seconds}s`, {
    since: progress.since,
    replicas: rollout.replicas,
  })
}
