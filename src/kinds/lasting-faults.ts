import {attempt} from '../model/attempt.js'
import {clusterTime} from '../model/cluster-time.js'
import {conditionOf} from '../model/conditions.js'
import {formatDuration} from '../model/duration.js'
import {ReadFault} from '../model/errors.js'
import {asText} from '../model/fields.js'
import type {Finding} from '../model/finding.js'
import type {Memory} from '../model/memory.js'
import {containerTroubles, hasFinished, isFault, type ContainerTrouble} from './built-in/containers.js'
import type {Pod} from './built-in/types.js'
import type {Look} from './kind.js'

// Kubernetes cuts its timestamps to the second, so a fault may have begun up to this much later than they say.
const TIMESTAMP_STEP_MS = 1000

/** A pod keeps no time for a fault, so this is since when the container could have been ready and was not. */
function beganAt(pod: Pod, {isInit}: ContainerTrouble): number {
  const initialized = conditionOf(pod, 'Initialized')
  const times = [
    conditionOf(pod, 'Ready')?.since ?? asText(pod.status?.startTime) ?? pod.metadata.creationTimestamp,
    !isInit && initialized?.status === 'True' ? initialized.since : undefined,
  ].flatMap((time) => (time ? Date.parse(time) : []))
  return times.length > 0 ? Math.max(...times) + TIMESTAMP_STEP_MS : Infinity
}

/** The crash loops that a wait has seen, by pod and container. */
const crashLoops = (): Map<string, {beganAt: number; seenAt: number}> => new Map()

/**
 * A container with no readiness probe is ready for a moment after each restart, and the kubelet restarts it at least
 * every 5 minutes. So a crash continues the loop, unless the container had stayed up for all of `--fail-after`.
 */
function hasLasted(pod: Pod, trouble: ContainerTrouble, failAfter: number, now: number, memory?: Memory): boolean {
  let began = beganAt(pod, trouble)
  if (trouble.sort === 'crash' && pod.metadata.uid) {
    const key = `${pod.metadata.uid}/${trouble.container}`
    const loop = memory?.of(crashLoops).get(key)
    if (loop && now - loop.seenAt < failAfter) began = Math.min(began, loop.beganAt)
    memory?.of(crashLoops).set(key, {beganAt: began, seenAt: now})
  }
  return failAfter === 0 || now - began >= failAfter
}

/** `--fail-after`: a crash loop, pull error or config error that has lasted that long fails its pod and workload. */
export async function failLastingFaults(found: Finding, failAfter: number, look: Look): Promise<Finding> {
  if (found.state !== 'pending' || !found.object) return found
  // Then the pods that exist are not what is being waited for.
  if (found.fact === 'stale' || found.fact === 'deleting') return found
  const pods = await attempt(look.podsOf(found.object))
  if (pods instanceof ReadFault) return found
  const faulty = pods.filter(
    (pod) => !hasFinished(pod) && !pod.metadata.deletionTimestamp && containerTroubles(pod).some(isFault),
  )
  if (faulty.length === 0) return found
  const now = await clusterTime(look)
  for (const pod of faulty) {
    const lasting = containerTroubles(pod).find(
      (trouble) => isFault(trouble) && hasLasted(pod, trouble, failAfter, now, look.options.memory),
    )
    if (!lasting) continue
    const note = pod === found.object ? '' : `, with ${lasting.reason} for over ${formatDuration(failAfter)}`
    return {...found, state: 'failed', fact: undefined, reason: lasting.reason, message: found.message + note}
  }
  return found
}
