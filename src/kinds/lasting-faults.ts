import {attempt} from '../model/attempt.js'
import {clusterTime} from '../model/cluster-time.js'
import {conditionOf} from '../model/conditions.js'
import {formatDuration} from '../model/duration.js'
import {ReadFault} from '../model/errors.js'
import {textAt} from '../model/fields.js'
import type {Finding} from '../model/finding.js'
import {groupKind, type KubeObject} from '../model/object.js'
import type {Reader} from '../model/reader.js'
import {currentPodsOf} from '../probes/built-in/deployment.js'
import {mayOwnWorkloads, workloadsOwnedBy} from '../probes/built-in/owned.js'
import {membersOf, PODS} from '../probes/built-in/related.js'
import {containerTroubles, isFault, type ContainerTrouble} from './built-in/containers.js'
import {hasFinished} from './built-in/pod.js'
import {awaitsReplacement} from './built-in/update-strategy.js'
import type {InspectContext, InspectOptions} from './kind.js'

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

/** The crash loops that a wait has seen, by pod and container. The options last as long as the wait. */
const crashLoops = new WeakMap<InspectOptions, Map<string, {beganAt: number; seenAt: number}>>()

/**
 * A container with no readiness probe is ready for a moment after each restart, and the kubelet restarts it at least
 * every 5 minutes. So a crash continues the loop, unless the container had stayed up for all of `--fail-after`.
 */
function hasLasted(
  pod: KubeObject,
  trouble: ContainerTrouble,
  failAfter: number,
  {now, options}: Pick<InspectContext, 'now' | 'options'>,
): boolean {
  let began = beganAt(pod, trouble)
  if (trouble.sort === 'crash' && pod.metadata.uid) {
    const loops = crashLoops.get(options) ?? new Map<string, {beganAt: number; seenAt: number}>()
    const key = `${pod.metadata.uid}/${trouble.container}`
    const loop = loops.get(key)
    if (loop && now - loop.seenAt < failAfter) began = Math.min(began, loop.beganAt)
    crashLoops.set(options, loops.set(key, {beganAt: began, seenAt: now}))
  }
  return failAfter === 0 || now - began >= failAfter
}

/** `--fail-after`: a crash loop, pull error or config error that has lasted that long fails its pod and workload. */
export async function failLastingFaults(found: Finding, context: InspectContext): Promise<Finding> {
  const {failAfter} = context.options
  if (failAfter === undefined || found.state !== 'pending' || !found.object) return found
  if (NOT_UP_TO_PODS.has(found.reason)) return found
  const pods = await attempt(podsOf(found.object, context.read))
  if (pods instanceof ReadFault) return found
  const faulty = pods.filter(
    (pod) => !hasFinished(pod) && !pod.metadata.deletionTimestamp && containerTroubles(pod).some(isFault),
  )
  if (faulty.length === 0) return found
  const now = await clusterTime(context)
  for (const pod of faulty) {
    const lasting = containerTroubles(pod).find(
      (trouble) => isFault(trouble) && hasLasted(pod, trouble, failAfter, {now, options: context.options}),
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
