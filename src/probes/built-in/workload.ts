import {hasFinished} from '../../kinds/built-in/pod.js'
import type {CauseFinder, InspectContext} from '../../kinds/kind.js'
import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'
import {faultFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {reasonFrom} from '../../model/verdict.js'
import {isUnready, leafOn} from './leaves.js'
import {membersOf, newestFirst, PODS} from './related.js'

// How the controllers begin a refusal. It names the pod that they tried, which differs from one try to the next.
const REFUSED_POD =
  /^(?:\(combined from similar events\): )?(?:Error creating: |create Pod \S+ in StatefulSet \S+ failed error: )?(?:pods? "[^"]*" )?(?:is )?/i

/** A quota's or an admission controller's refusal, in the same words from a condition and from an Event. */
export function refusalText(text: string): string {
  return `cannot create pods: ${text.replace(REFUSED_POD, '')}`
}

export function creationFailure(workload: KubeObject, found: Finding): Finding[] {
  const failure = conditionOf(workload, 'ReplicaFailure')
  if (failure?.status !== 'True') return []
  const reason = reasonFrom(failure.reason, 'FailedCreate')
  const text = failure.message ?? reason
  return [{...leafOn(found, reason, reason === 'FailedCreate' ? refusalText(text) : text), since: failure.since}]
}

export async function unreadyAmong(objects: readonly KubeObject[], context: InspectContext): Promise<Finding[]> {
  return (await Promise.all(objects.map((object) => context.inspect(object)))).filter(isUnready)
}

/** The pods that hold something up. Finished ones were replaced, and departing ones matter only if no other does. */
export async function unreadyPods(
  found: Finding,
  reading: Promise<readonly KubeObject[]>,
  context: InspectContext,
): Promise<Finding[]> {
  const pods = await attempt(reading)
  if (pods instanceof ReadFault) return [faultFinding(found, pods)]
  const unready = await unreadyAmong(
    pods.filter((pod) => !hasFinished(pod)),
    context,
  )
  const staying = unready.filter(({object}) => !object?.metadata.deletionTimestamp)
  return staying.length > 0 ? staying : unready
}

export function failedAmong(pods: readonly KubeObject[]): KubeObject[] {
  return newestFirst(pods.filter((pod) => textAt(pod, 'status.phase') === 'Failed'))
}

/** For a ReplicaSet, ReplicationController, StatefulSet or DaemonSet. */
export const workloadCauses: CauseFinder = async (workload, context, found) => {
  const reading = membersOf(workload, PODS, context.read)
  const causes = [...creationFailure(workload, found), ...(await unreadyPods(found, reading, context))]
  if (causes.length > 0) return causes
  // A kubelet that rejects every pod leaves nothing but failed ones.
  const pods = await reading
  return pods.every(hasFinished) ? unreadyAmong(failedAmong(pods).slice(0, 1), context) : []
}
