import {conditionOf} from '../../model/conditions.js'
import {asList, asNumber, asText, asTime} from '../../model/fields.js'
import type {Advisory} from '../../model/verdict.js'
import {endingOf} from './containers.js'
import type {ContainerStatus, Pod} from './types.js'

const RECENT_MINUTES = 10

function recentRestart({name, restartCount, state, lastState}: ContainerStatus, now: number): string[] {
  const last = lastState?.terminated
  const restartedAt = asTime((state?.running ?? state?.terminated)?.startedAt) ?? 0
  const isRecent = now - Math.max(restartedAt, asTime(last?.finishedAt) ?? 0) <= RECENT_MINUTES * 60_000
  if (!isRecent || !asNumber(restartCount)) return []
  return [`container ${name} restarted in the last ${RECENT_MINUTES} minutes${last ? `: it ${endingOf(last)}` : ''}`]
}

/** Before Kubernetes 1.33 the answer to a resize was in `status.resize`. */
function refusedResize(pod: Pod): Advisory | undefined {
  const [waiting, acting] = ['PodResizePending', 'PodResizeInProgress'].map((type) => conditionOf(pod, type))
  if (acting?.status === 'True' && acting.reason === 'Error')
    return {reason: 'ResizeError', message: `its resize has failed: ${acting.message ?? 'no reason given'}`}
  const {reason, message = reason} = waiting?.status === 'True' ? waiting : {reason: asText(pod.status?.resize)}
  if (reason === 'Infeasible') return {reason: 'ResizeInfeasible', message: `its node refused a resize: ${message}`}
  if (reason === 'Deferred') return {reason: 'ResizeDeferred', message: `its node has put off a resize: ${message}`}
  return undefined
}

/** What is worth knowing of a pod that runs and is ready. */
export function podAdvisories(pod: Pod, now: number): Advisory[] {
  const statuses = [...asList(pod.status?.initContainerStatuses), ...asList(pod.status?.containerStatuses)]
  const restarts = statuses.flatMap((status) => recentRestart(status, now))
  const resize = refusedResize(pod)
  return [
    ...(restarts.length > 0 ? [{reason: 'RecentRestart', message: restarts.join('; ')}] : []),
    ...(resize ? [resize] : []),
  ]
}
