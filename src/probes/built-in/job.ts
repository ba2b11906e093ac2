import {hasFinished} from '../../kinds/built-in/pod.js'
import type {CauseFinder, InspectContext} from '../../kinds/kind.js'
import {recordAt, recordsAt} from '../../model/fields.js'
import {asAdvisory, blocks, type Finding} from '../../model/finding.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import {JOBS, membersOf, newestFirst, ownedBy, PODS} from './related.js'
import {failedAmong, unreadyAmong, unreadyPods} from './workload.js'

/** The restart that uses up the backoff limit has only just begun, so the crash before it is what tells. */
function asCrashLoop(pod: KubeObject): KubeObject {
  const looping = (field: string) =>
    recordsAt(pod, `status.${field}`).map((status) =>
      recordAt(status, 'state.running') && recordAt(status, 'lastState.terminated')
        ? {...status, state: {waiting: {reason: 'CrashLoopBackOff'}}}
        : status,
    )
  const statuses = ['initContainerStatuses', 'containerStatuses'].map((field) => [field, looping(field)] as const)
  return {...pod, status: {...recordAt(pod, 'status'), ...Object.fromEntries(statuses)}}
}

/** The pods that are gone or going, as they were before. One that has been killed no longer shows that. */
function deletedPods(job: KubeObject, pods: readonly KubeObject[], {read}: InspectContext): KubeObject[] {
  const seen = read.removed({...PODS, namespace: job.metadata.namespace}).filter((pod) => isOwnedBy(pod, job))
  const going = pods
    .filter((pod) => pod.metadata.deletionTimestamp && !hasFinished(pod))
    .filter((pod) => !seen.some(({metadata}) => metadata.uid === pod.metadata.uid))
    .map((pod) => ({...pod, metadata: {...pod.metadata, deletionTimestamp: undefined}}))
  return [...seen, ...going]
}

/** A Job that fails deletes its unfinished pods. That is an effect, and what they were stuck on is the cause. */
async function failureCauses(job: KubeObject, context: InspectContext, {reason}: Finding): Promise<Finding[]> {
  const pods = await membersOf(job, PODS, context.read)
  const staying = pods.filter(({metadata}) => !metadata.deletionTimestamp)
  const attempts = failedAmong(staying)
  const unready = await unreadyAmong(attempts.length > 0 ? attempts : staying, context)
  if (unready.length > 0) return unready
  const deleted = deletedPods(job, pods, context)
  const stuck = await unreadyAmong(reason === 'BackoffLimitExceeded' ? deleted.map(asCrashLoop) : deleted, context)
  // No command can show more of a pod that is gone.
  return stuck.map((found) => ({...found, hint: undefined}))
}

export const jobCauses: CauseFinder = async (job, context, found) => {
  if (found.reason === 'Suspended') return []
  if (found.state === 'failed') return failureCauses(job, context, found)
  const pods = await membersOf(job, PODS, context.read)
  const attempts = await unreadyAmong(failedAmong(pods), context)
  const active = await unreadyPods(found, Promise.resolve(pods), context)
  // While another attempt is under way, the earlier ones are only history.
  return pods.every(hasFinished) ? attempts : [...active, ...attempts.slice(0, 1).map(asAdvisory)]
}

/** Its latest run. */
export const cronJobCauses: CauseFinder = async (cronJob, context, found) => {
  const latest = newestFirst(await ownedBy(cronJob, JOBS, context.read)).slice(0, 1)
  const runs = await unreadyAmong(latest, context)
  return blocks(found) ? runs : runs.map(asAdvisory)
}
