import {conditionOf, type Condition} from '../../model/conditions.js'
import {asList, asNumber, asText} from '../../model/fields.js'
import {asAdvisory, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {none, unreadyAmong} from '../leaves.js'
import {hasFinished} from './containers.js'
import {membersOf, PODS} from './related.js'
import {countOf} from './replicas.js'
import type {ContainerStatus, Job, Pod} from './types.js'
import {failedAmong, podController, unreadyPods} from './workload.js'

function holding(job: Job, type: string): Condition | undefined {
  const condition = conditionOf(job, type)
  return condition?.status === 'True' ? condition : undefined
}

// FailureTarget is final, and comes before Failed by as long as the pods take to stop.
function failureIn(job: Job): Condition | undefined {
  return holding(job, 'Failed') ?? holding(job, 'FailureTarget')
}

function isSuspended(job: Job): boolean {
  return job.spec?.suspend === true
}

/** Ready once Complete. The counts never decide, since success and failure policies can overrule them. */
function judgeJob(job: Job): Verdict {
  const failure = failureIn(job)
  if (failure) {
    return failed(reasonFrom(failure.reason, 'Failed'), failure.message ?? 'the job has failed', {since: failure.since})
  }
  const progress = `${countOf(job, 'succeeded')} of ${asNumber(job.spec?.completions) ?? 1} succeeded`
  const completion = holding(job, 'Complete')
  if (completion) return ready('Complete', progress, {since: completion.since})
  const success = holding(job, 'SuccessCriteriaMet')
  if (success) return pending('Completing', `${progress}, and its last pods are stopping`, {since: success.since})
  if (isSuspended(job)) {
    return pending('Suspended', `suspended at ${progress}`, {fact: 'paused', since: holding(job, 'Suspended')?.since})
  }
  if (job.spec?.parallelism === 0) {
    return pending('Paused', `paused at ${progress} by a parallelism of 0`, {fact: 'paused'})
  }
  const others = (['active', 'failed'] as const).filter((field) => countOf(job, field) > 0)
  const message = [progress, ...others.map((field) => `${countOf(job, field)} ${field}`)].join(', ')
  const since = asText(job.status?.startTime)
  return since || others.length > 0
    ? pending('Running', message, {since})
    : pending('NotStarted', message, {fact: 'unexplained'})
}

/** The restart that uses up the backoff limit has only just begun, so the crash before it is what tells. */
function asCrashLoop(pod: Pod): Pod {
  const looping = (statuses?: readonly ContainerStatus[]): ContainerStatus[] =>
    asList(statuses).map((status) =>
      status.state?.running && status.lastState?.terminated
        ? {...status, state: {waiting: {reason: 'CrashLoopBackOff'}}}
        : status,
    )
  const initContainerStatuses = looping(pod.status?.initContainerStatuses)
  return {
    ...pod,
    status: {...pod.status, initContainerStatuses, containerStatuses: looping(pod.status?.containerStatuses)},
  }
}

/** The pods that are gone or going, as they were before. One that has been killed no longer shows that. */
function deletedPods(job: Job, pods: readonly KubeObject[], {read}: Look): KubeObject[] {
  const seen = read.removed({...PODS, namespace: job.metadata.namespace}).filter((pod) => isOwnedBy(pod, job))
  const going = pods
    .filter((pod) => pod.metadata.deletionTimestamp && !hasFinished(pod))
    .filter((pod) => !seen.some(({metadata}) => metadata.uid === pod.metadata.uid))
    .map((pod) => ({...pod, metadata: {...pod.metadata, deletionTimestamp: undefined}}))
  return [...seen, ...going]
}

/** A Job that fails deletes its unfinished pods. That is an effect, and what they were stuck on is the cause. */
async function failureCauses(job: Job, look: Look): Promise<Finding[]> {
  const pods = await membersOf(job, PODS, look.read)
  const staying = pods.filter(({metadata}) => !metadata.deletionTimestamp)
  const attempts = failedAmong(staying)
  const unready = await unreadyAmong(attempts.length > 0 ? attempts : staying, look)
  if (unready.length > 0) return unready
  const deleted = deletedPods(job, pods, look)
  const stuck = await unreadyAmong(
    failureIn(job)?.reason === 'BackoffLimitExceeded' ? deleted.map(asCrashLoop) : deleted,
    look,
  )
  // No command can show more of a pod that is gone.
  return stuck.map((found) => ({...found, hint: undefined}))
}

const jobCauses: CauseFinder<Job> = async (job, look, found) => {
  if (holding(job, 'Complete') || (found.fact === 'paused' && isSuspended(job))) return []
  if (found.state === 'failed') return failureCauses(job, look)
  const pods = await membersOf(job, PODS, look.read)
  const attempts = await unreadyAmong(failedAmong(pods), look)
  const active = await unreadyPods(found, Promise.resolve(pods), look)
  // While another attempt is under way, the earlier ones are only history.
  return pods.every(hasFinished) ? attempts : [...active, ...attempts.slice(0, 1).map(asAdvisory)]
}

export const jobKind: Kind<Job> = {
  ...podController,
  match: 'Job.batch',
  judge: judgeJob,
  causes: jobCauses,
  pods: (job, look) =>
    isSuspended(job) || holding(job, 'SuccessCriteriaMet') ? none() : podController.pods(job, look),
  finished: (job) => !!(holding(job, 'Complete') ?? holding(job, 'Failed')),
  hint: ({fact, object}, {name, namespace}) =>
    fact === 'paused' && object && isSuspended(object)
      ? kubectl(['patch', `job/${name}`, '-p', '{"spec":{"suspend":false}}'], namespace)
      : undefined,
}
