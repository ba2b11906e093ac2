import {conditionsOf, type Condition} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {countOf, noStatus} from './replicas.js'

/** autoscaling/v1 has no field for conditions, and carries them in an annotation. */
function conditionsIn(autoscaler: KubeObject): Condition[] {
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

/** Ready when it can read its metrics and scale its target. */
export function judgeAutoscaler(autoscaler: KubeObject): Verdict {
  const conditions = conditionsIn(autoscaler)
  const [able, active, limited] = ['AbleToScale', 'ScalingActive', 'ScalingLimited'].map((wanted) =>
    conditions.find(({type}) => type === wanted),
  )
  if (able && able.status !== 'True') return hindered(able)
  if (!active) return able ? pending('NoMetrics', 'it has not read its metrics yet') : noStatus(autoscaler)
  if (active.reason === 'ScalingDisabled') {
    const advisory = {reason: 'ScalingDisabled', message: 'idle while its target is scaled to 0'}
    return ready(advisory.reason, advisory.message, {since: active.since, advisories: [advisory]})
  }
  if (active.status !== 'True') return hindered(active)
  const capped = limited?.status === 'True' && limited.reason === 'TooManyReplicas'
  return ready('ScalingActive', `active, at ${counted(countOf(autoscaler, 'currentReplicas'), 'replica')}`, {
    since: active.since,
    advisories: capped ? [{reason: 'TooManyReplicas', message: 'it wants more replicas than its maximum'}] : [],
  })
}
