import {conditionOf} from '../../model/conditions.js'
import {booleanAt, recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {containerTroubles} from './containers.js'

export function hasFinished(pod: KubeObject): boolean {
  const phase = textAt(pod, 'status.phase')
  return phase === 'Succeeded' || phase === 'Failed'
}

function whyFailed(pod: KubeObject): [reason: string, message: string] {
  const reason = textAt(pod, 'status.reason')
  if (reason) return [reasonFrom(reason, 'Failed'), textAt(pod, 'status.message') ?? 'the pod has failed']
  const crash = containerTroubles(pod).find(({sort}) => sort === 'crash')
  return crash ? [crash.reason, crash.message] : ['Failed', textAt(pod, 'status.message') ?? 'the pod has failed']
}

function whyUnscheduled(pod: KubeObject): Verdict | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.status !== 'False') return undefined
  const {reason, message, since} = scheduled
  if (reason === 'SchedulingGated') {
    const gates = recordsAt(pod, 'spec.schedulingGates').flatMap((gate) => textAt(gate, 'name') ?? [])
    return pending(reason, `held back by the scheduling gate ${listed(gates)}`, {since})
  }
  // The scheduler goes on to say why evicting others would not help either, at twice the length.
  const why = message?.replace(/\.?(?: no new claims to deallocate,)? preemption: .*$/s, '') ?? 'no node fits'
  return pending(reasonFrom(reason, 'Unschedulable'), `cannot be scheduled: ${why}`, {since})
}

function whyNotStarted(pod: KubeObject): string {
  if (textAt(pod, 'spec.nodeName')) return 'its node has not started it yet'
  const scheduler = textAt(pod, 'spec.schedulerName') ?? 'default-scheduler'
  return scheduler === 'default-scheduler' ? 'not scheduled yet' : `not scheduled yet by its scheduler, ${scheduler}`
}

function whyGated(pod: KubeObject): string | undefined {
  for (const gate of recordsAt(pod, 'spec.readinessGates')) {
    const type = textAt(gate, 'conditionType') ?? ''
    const condition = conditionOf(pod, type)
    if (condition?.status === 'True') continue
    const detail = condition?.message ? `: ${condition.message}` : ''
    return `readiness gate ${type} is ${condition?.status ?? 'not set'}${detail}`
  }
  return undefined
}

/** For a status without a Ready condition, as in a trimmed dump. kOps goes by the containers alone too. */
function reportsEveryContainer(pod: KubeObject): boolean {
  const ready = recordsAt(pod, 'status.containerStatuses').filter((status) => booleanAt(status, 'ready'))
  return ready.length > 0 && ready.length >= recordsAt(pod, 'spec.containers').length
}

/** Ready when it runs with every container and readiness gate ready, or has run to success. */
export function judgePod(pod: KubeObject): Verdict {
  const phase = textAt(pod, 'status.phase')
  const readiness = conditionOf(pod, 'Ready')
  const since = readiness?.since ?? pod.metadata.creationTimestamp
  if (phase === 'Succeeded') return ready('Succeeded', 'ran to completion', {since})
  if (phase === 'Failed') return failed(...whyFailed(pod), {since})
  const unscheduled = whyUnscheduled(pod)
  if (unscheduled) return unscheduled

  const troubles = containerTroubles(pod)
  if (troubles[0]) return pending(troubles[0].reason, troubles.map(({message}) => message).join('; '), {since})
  if (phase === 'Unknown') return pending('NodeLost', 'its node has stopped reporting on it', {since})
  if (phase !== 'Running') return pending('Pending', whyNotStarted(pod), {since})
  const gated = whyGated(pod)
  if (gated) return pending('ReadinessGatesNotReady', gated, {since})
  const isReady = readiness ? readiness.status === 'True' : reportsEveryContainer(pod)
  if (!isReady) return pending('NotReady', readiness?.message ?? 'not marked ready', {since})
  const disruption = conditionOf(pod, 'DisruptionTarget')
  if (disruption?.status === 'True') {
    const message = `about to be removed: ${disruption.message ?? disruption.reason ?? 'disrupted'}`
    return pending('DisruptionTarget', message, {since: disruption.since})
  }
  return ready('Running', 'running and ready', {since})
}
