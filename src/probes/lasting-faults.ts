import {conditionOf} from '../model/conditions.js'
import {formatDuration} from '../model/duration.js'
import {ReadFault} from '../model/errors.js'
import {textAt} from '../model/fields.js'
import type {Finding} from '../model/finding.js'
import {groupKind, type KubeObject} from '../model/object.js'
import type {Reader} from '../model/reader.js'
import {containerTroubles, isFault, type ContainerTrouble} from '../rules/built-in/containers.js'
import {hasFinished} from '../rules/built-in/pod.js'
import {awaitsReplacement} from '../rules/built-in/update-strategy.js'
import {attempt} from './built-in/attempt.js'
import {currentPodsOf} from './built-in/deployment.js'
import {mayOwnWorkloads, workloadsOwnedBy} from './built-in/owned.js'
import {membersOf, PODS} from './built-in/related.js'
import type {InspectContext} from './inspection.js'

// In these states the pods that exist are not what is being waited for.
const NOT_UP_TO_PODS = new Set(['StaleGeneration', 'Terminating', 'Suspended', 'Completing'])
// Kubernetes cuts its timestamps to the second, so a fault may have begun up to this much later than they say.
const TIMESTAMP_STEP_MS = 1000

async function podsOf(object: KubeObject, read: Reader): Promise<readonly KubeObject[]> {
  switch (groupKind(object)) {
    case 'Pod':
      return [object]
    case 'Deployment.apps':
      return currentPodsOf(object, read)
    case 'StatefulSet.apps':
    case 'DaemonSet.apps':
      return (await membersOf(object, PODS, read)).filter((pod) => !awaitsReplacement(pod, object))
    case 'ReplicaSet.apps':
    case 'ReplicationController':
    case 'Job.batch':
      return membersOf(object, PODS, read)
    default: {
      if (!mayOwnWorkloads(object)) return []
      const {workloads} = await workloadsOwnedBy(object, read)
      return (await Promise.all(workloads.map((workload) => podsOf(workload, read)))).flat()
    }
  }
}

/** A pod keeps no time for a fault, so this is since when the container could have been ready and was not. */
function beganAt(pod: KubeObject, {isInit}: ContainerTrouble): number {
  const initialized = conditionOf(pod, 'Initialized')
  const times = [
    conditionOf(pod, 'Ready')?.since ?? textAt(pod, 'status.startTime') ?? pod.metadata.creationTimestamp,
    !isInit && initialized?.status === 'True' ? initialized.since : undefined,
  ].flatMap((time) => (time ? Date.parse(time) : []))
  return times.length > 0 ? Math.max(...times) + TIMESTAMP_STEP_MS : Infinity
}

/** `--fail-after`: a crash loop, pull error or config error that has lasted that long fails its pod and workload. */
export async function failLastingFaults(found: Finding, {read, now, options}: InspectContext): Promise<Finding> {
  const {failAfter} = options
  if (failAfter === undefined || found.state !== 'pending' || !found.object) return found
  if (NOT_UP_TO_PODS.has(found.reason)) return found
  const pods = await attempt(podsOf(found.object, read))
  if (pods instanceof ReadFault) return found
  for (const pod of pods) {
    if (hasFinished(pod) || pod.metadata.deletionTimestamp) continue
    const lasting = containerTroubles(pod).find(
      (trouble) => isFault(trouble) && (failAfter === 0 || now - beganAt(pod, trouble) >= failAfter),
    )
    if (!lasting) continue
    const note = `, with ${lasting.reason} for over ${formatDuration(failAfter)}`
    return {
      ...found,
      state: 'failed',
      reason: lasting.reason,
      message: found.message + (pod === found.object ? '' : note),
    }
  }
  return found
}
