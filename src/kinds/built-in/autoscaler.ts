import {conditionsOf, type Condition} from '../../model/conditions.js'
import {asNumber} from '../../model/fields.js'
import {pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind} from '../kind.js'
import {noStatus} from './replicas.js'
import type {Autoscaler} from './types.js'

/** autoscaling/v1 has no field for conditions, and carries them in an annotation. */
function conditionsIn(autoscaler: Autoscaler): Condition[] {
  const annotated = autoscaler.metadata.annotations?.['autoscaling.alpha.kubernetes.io/conditions']
  if (!annotated || autoscaler.apiVersion !== 'autoscaling/v1') return conditionsOf(autoscaler)
  try {
    return conditionsOf({conditions: JSON.parse(annotated) as unknown}, 'conditions')
  } catch {
    return []
  }
}

function hindered({type, status, reason, message, since}: Condition): Verdict {
  return pending(reasonFrom(reason, 'NotScaling'), message ?? `${type} is ${status}`, {since})
}

/** It has no generation to tell that its bounds have changed, so only the count shows a status from before that. */
function outOfBounds({spec, status}: Autoscaler): Verdict | undefined {
  const current = asNumber(status?.currentReplicas) ?? asNumber(status?.desiredReplicas)
  const [least, most] = [asNumber(spec?.minReplicas) ?? 1, asNumber(spec?.maxReplicas) ?? Infinity]
  // It leaves a target at 0 alone.
  if (!current) return undefined
  const at = `at ${counted(current, 'replica')}`
  if (current < least) return pending('BelowMinimum', `${at}, below its minimum of ${least}`)
  return current > most ? pending('AboveMaximum', `${at}, above its maximum of ${most}`) : undefined
}

/** Ready when it can read its metrics and scale its target, and the target is within its bounds. */
function judgeAutoscaler(autoscaler: Autoscaler): Verdict {
  const conditions = conditionsIn(autoscaler)
  const [able, active, limited] = ['AbleToScale', 'ScalingActive', 'ScalingLimited'].map((wanted) =>
    conditions.find(({type}) => type === wanted),
  )
  if (able && able.status !== 'True') return hindered(able)
  if (!active) return able ? pending('NoMetrics', 'it has not read its metrics yet') : noStatus(autoscaler)
  const stray = outOfBounds(autoscaler)
  if (active.reason === 'ScalingDisabled' && !stray) {
    const advisory = {reason: 'ScalingDisabled', message: 'idle while its target is scaled to 0'}
    return ready(advisory.reason, advisory.message, {since: active.since, advisories: [advisory]})
  }
  if (active.status !== 'True' && active.reason !== 'ScalingDisabled') return hindered(active)
  if (stray) return stray
  const capped = limited?.status === 'True' && limited.reason === 'TooManyReplicas'
  return ready('ScalingActive', `active, at ${counted(asNumber(autoscaler.status?.currentReplicas) ?? 0, 'replica')}`, {
    since: active.since,
    advisories: capped ? [{reason: 'TooManyReplicas', message: 'it wants more replicas than its maximum'}] : [],
  })
}

export const autoscalerKind: Kind<Autoscaler> = {match: 'HorizontalPodAutoscaler.autoscaling', judge: judgeAutoscaler}
