// What the kinds that keep a number of pods running have in common.

import {conditionOf} from '../../model/conditions.js'
import {asNumber} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Advisory, type Verdict} from '../../model/verdict.js'
import type {Workload} from './types.js'

export const SCALED_TO_ZERO: Advisory = {
  fact: 'scaledToZero',
  reason: 'ScaledToZero',
  message: 'scaled to 0, so nothing runs',
}

export function noStatus(object: KubeObject): Verdict {
  return pending('NoStatus', 'its controller has not reported on it yet', {
    fact: 'noStatus',
    since: object.metadata.creationTimestamp,
  })
}

/** A new object's counts are all 0, which would pass for "0 of 0". Files written by hand may lack both generations. */
export function isObserved(object: Workload): boolean {
  if (asNumber(object.status?.observedGeneration) !== undefined) return true
  return object.metadata.generation === undefined && Object.keys(object.status ?? {}).length > 0
}

type WorkloadStatus = NonNullable<Workload['status']>
export type ReplicaCounter = keyof {
  [Key in keyof WorkloadStatus as WorkloadStatus[Key] extends number | undefined ? Key : never]: true
}

/** The API leaves out a count of 0. */
export function countOf(workload: Workload, field: ReplicaCounter): number {
  return asNumber(workload.status?.[field]) ?? 0
}

export function desiredOf(object: Workload): number {
  if (object.kind === 'DaemonSet') return countOf(object, 'desiredNumberScheduled')
  return asNumber(object.spec?.replicas) ?? 1
}

/** Ready pods that have also lasted `minReadySeconds`. */
export function availableOf(object: Workload): number {
  const ready = countOf(object, 'readyReplicas')
  return asNumber(object.spec?.minReadySeconds) ? Math.min(ready, countOf(object, 'availableReplicas')) : ready
}

/** "1 of 2 available", and why if ready pods are not available yet: nothing else would explain that. */
export function availabilityOf(workload: Workload, available: number): string {
  const seconds = asNumber(workload.spec?.minReadySeconds)
  const young = countOf(workload, workload.kind === 'DaemonSet' ? 'numberReady' : 'readyReplicas') - available
  const note = seconds && young > 0 ? `, ${young} ready for less than minReadySeconds (${seconds}s)` : ''
  return `${available} of ${desiredOf(workload)} available${note}`
}

export function hasReplicaFailure(object: KubeObject): boolean {
  return conditionOf(object, 'ReplicaFailure')?.status === 'True'
}

export function scalingDown(running: number, desired: number): [reason: string, message: string] {
  return ['ScalingDown', `scaling down from ${running} to ${desired}`]
}
