import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {textsAt, timeAt} from '../../model/fields.js'
import {faultFinding, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import type {KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {reasonFrom} from '../../model/verdict.js'
import {finalizerCauses, stillThere} from '../finalizers.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {leafOn, unreadyAmong} from '../leaves.js'
import {inspects, lists} from '../reads.js'
import {hasFinished} from './containers.js'
import {membersOf, newestFirst, PODS} from './related.js'
import {countOf, desiredOf, isObserved} from './replicas.js'
import type {Pod, Workload} from './types.js'
import {awaitsReplacement} from './update-strategy.js'

// How the controllers begin a refusal. It names the pod that they tried, which differs from one try to the next.
const REFUSED_POD =
  /^(?:\(combined from similar events\): )?(?:Error creating: |create Pod \S+ in StatefulSet \S+ failed error: )?(?:pods? "[^"]*" )?(?:is )?/i

/** A quota's or an admission controller's refusal, in the same words from a condition and from an Event. */
function refusal({ref}: Finding, text: string): Pick<Finding, 'message' | 'hint' | 'advisory'> {
  const hint = /\bquota\b/.test(text) ? kubectl(['describe', 'resourcequota'], ref?.namespace) : undefined
  return {message: `cannot create pods: ${text.replace(REFUSED_POD, '')}`, hint, advisory: false}
}

export function creationFailure(workload: Workload, found: Finding): Finding[] {
  const failure = conditionOf(workload, 'ReplicaFailure')
  if (failure?.status !== 'True') return []
  const reason = reasonFrom(failure.reason, 'FailedCreate')
  const text = failure.message ?? reason
  const isRefusal = (failure.reason ?? 'FailedCreate') === 'FailedCreate'
  return [{...leafOn(found, reason, text), ...(isRefusal && refusal(found, text)), since: failure.since}]
}

/** The pods that hold something up. Finished ones were replaced, and departing ones matter only if no other does. */
export async function unreadyPods(
  found: Finding,
  reading: Promise<readonly KubeObject[]>,
  look: Look,
): Promise<Finding[]> {
  const pods = await attempt(reading)
  if (pods instanceof ReadFault) return [faultFinding(found, pods)]
  const unready = await unreadyAmong(
    pods.filter((pod) => !hasFinished(pod)),
    look,
  )
  const staying = unready.filter(({object}) => !object?.metadata.deletionTimestamp)
  return staying.length > 0 ? staying : unready
}

export function failedAmong(pods: readonly Pod[]): Pod[] {
  return newestFirst(pods.filter((pod) => pod.status?.phase === 'Failed'))
}

/** For a ReplicaSet, ReplicationController, StatefulSet or DaemonSet. */
const workloadCauses: CauseFinder<Workload> = async (workload, look, found) => {
  const reading = membersOf(workload, PODS, look.read)
  const causes = [...creationFailure(workload, found), ...(await unreadyPods(found, reading, look))]
  if (causes.length > 0) return causes
  // A kubelet that rejects every pod leaves nothing but failed ones.
  const pods = await reading
  return pods.every(hasFinished) ? unreadyAmong(failedAmong(pods).slice(0, 1), look) : []
}

function lacksPods(workload: Workload): boolean {
  if (workload.kind === 'Job') return countOf(workload, 'active') === 0
  const existing = countOf(workload, workload.kind === 'DaemonSet' ? 'currentNumberScheduled' : 'replicas')
  return existing < desiredOf(workload) || !isObserved(workload)
}

/** A deletion in the foreground waits for the workload's pods. */
export function dependentPods(
  podsOf: (workload: Workload, read: Reader) => Promise<readonly Pod[]>,
): CauseFinder<Workload> {
  return async (workload, look, found) => {
    if (!textsAt(workload, 'metadata.finalizers').includes('foregroundDeletion')) return []
    const pods = await attempt(podsOf(workload, look.read))
    if (pods instanceof ReadFault) return [faultFinding(found, pods)]
    return [...finalizerCauses(workload, found), ...pods.map((pod) => stillThere(pod, look))]
  }
}

/** What the kinds that create pods themselves have in common. */
export const podController = {
  causes: workloadCauses,
  reads: {pods: [lists(PODS)], causes: [inspects(PODS)]},
  deletionCauses: dependentPods((workload, read) => membersOf(workload, PODS, read)),
  pods: async (workload, {read}) =>
    (await membersOf(workload, PODS, read)).filter((pod) => !awaitsReplacement(pod, workload)),
  // A refusal is past once the pods exist, or one was created after it.
  readWarning(workload, {reason, message, at}, found) {
    if (reason !== 'FailedCreate') return undefined
    const isPast = found.causes.some(({object}) => (timeAt(object, 'metadata.creationTimestamp') ?? 0) > at)
    const isLacking = found.fact === 'unexplained' || lacksPods(workload)
    return isPast || found.fact === 'paused' || !isLacking ? 'noNews' : refusal(found, message)
  },
} satisfies Partial<Kind<Workload>>
