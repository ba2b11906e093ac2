import {conditionOf, type Condition} from '../../model/conditions.js'
import {booleanAt, numberAt, recordsAt, textAt, timeAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, type Advisory, type Verdict} from '../../model/verdict.js'
import {countOf} from './replicas.js'

function holding(job: KubeObject, type: string): Condition | undefined {
  const condition = conditionOf(job, type)
  return condition?.status === 'True' ? condition : undefined
}

/** Ready once Complete. The counts never decide, since success and failure policies can overrule them. */
export function judgeJob(job: KubeObject): Verdict {
  // FailureTarget is final, and comes before Failed by as long as the pods take to stop.
  const failure = holding(job, 'Failed') ?? holding(job, 'FailureTarget')
  if (failure) {
    return failed(reasonFrom(failure.reason, 'Failed'), failure.message ?? 'the job has failed', {since: failure.since})
  }
  const progress = `${countOf(job, 'succeeded')} of ${numberAt(job, 'spec.completions') ?? 1} succeeded`
  const completion = holding(job, 'Complete')
  if (completion) return ready('Complete', progress, {since: completion.since})
  const success = holding(job, 'SuccessCriteriaMet')
  if (success) return pending('Completing', `${progress}, and its last pods are stopping`, {since: success.since})
  if (booleanAt(job, 'spec.suspend')) {
    return pending('Suspended', `suspended at ${progress}`, {since: holding(job, 'Suspended')?.since})
  }
  if (numberAt(job, 'spec.parallelism') === 0) return pending('Paused', `paused at ${progress} by a parallelism of 0`)
  const others = ['active', 'failed'].filter((field) => countOf(job, field) > 0)
  const message = [progress, ...others.map((field) => `${countOf(job, field)} ${field}`)].join(', ')
  const since = textAt(job, 'status.startTime')
  return pending(since || others.length > 0 ? 'Running' : 'NotStarted', message, {since})
}

/** A schedule has nothing to wait for, so it is ready. How its last run went is an advisory. */
export function judgeCronJob(cronJob: KubeObject): Verdict {
  const advisories: Advisory[] = []
  if (booleanAt(cronJob, 'spec.suspend'))
    advisories.push({reason: 'Suspended', message: 'suspended, so it starts no jobs'})
  const scheduledAt = timeAt(cronJob, 'status.lastScheduleTime') ?? 0
  const succeededAt = timeAt(cronJob, 'status.lastSuccessfulTime') ?? 0
  if (scheduledAt > succeededAt && recordsAt(cronJob, 'status.active').length === 0) {
    advisories.push({reason: 'LastRunFailed', message: 'its last run did not succeed'})
  }
  return ready('Scheduled', `on the schedule ${textAt(cronJob, 'spec.schedule') ?? 'that it was given'}`, {advisories})
}
