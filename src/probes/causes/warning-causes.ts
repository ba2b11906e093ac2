// Events outlive what they report, and most repeat the status. So one becomes a blocker only where the status names no
// cause; any other is an advisory, or is left out.

import {countOf, desiredOf, isObserved} from '../../kinds/built-in/replicas.js'
import {recordsAt, textAt, timeAt} from '../../model/fields.js'
import {blocks, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {leafOn} from '../built-in/leaves.js'
import {refusalText} from '../built-in/workload.js'
import type {Warning} from './events.js'

const MOST_SHOWN = 3
const NAMES_NO_CAUSE = new Set([
  ...['NoStatus', 'NotReported', 'NotStarted', 'Pending', 'ContainerCreating', 'PodInitializing'],
  ...['NoAddress', 'Unbound', 'Provisioning', 'Terminating'],
])
// What a pod's status says better, or `containers.ts` adds to it.
const IN_POD_STATUS = /^(BackOff|Failed|FailedScheduling|InspectFailed|ErrImageNeverPull|Unhealthy)$/
const BEFORE_START = /^(FailedMount|FailedAttachVolume|FailedMapVolume|FailedCreatePodSandBox|NetworkNotReady)$/
const KEEPS_PODS = /^(StatefulSet|DaemonSet|ReplicaSet|ReplicationController|Job)$/

function isRefusal({reason}: Warning, {kind}: KubeObject): boolean {
  return reason === 'FailedCreate' && KEEPS_PODS.test(kind)
}

/** A refusal is past once the pods exist, or one was created after it. */
function isStillRefused(workload: KubeObject, {at}: Warning, causes: readonly Finding[]): boolean {
  if (causes.some(({object}) => (timeAt(object, 'metadata.creationTimestamp') ?? 0) > at)) return false
  if (workload.kind === 'Job') return countOf(workload, 'active') === 0
  const existing = countOf(workload, workload.kind === 'DaemonSet' ? 'currentNumberScheduled' : 'replicas')
  return existing < desiredOf(workload) || !isObserved(workload)
}

/** A pod whose status tells of neither its scheduling nor its containers has only its Events to explain it. */
function hasBareStatus(pod: KubeObject, {reason}: Finding): boolean {
  return /^(Pending|NotReady)$/.test(reason) && recordsAt(pod, 'status.containerStatuses').length === 0
}

function isNews(warning: Warning, object: KubeObject, found: Finding, causes: readonly Finding[]): boolean {
  const {reason, message} = warning
  const repeats = (told: Finding): boolean => told.reason === reason || told.message.includes(message)
  const namesAbsent = ({state, ref}: Finding): boolean => state === 'missing' && message.includes(`"${ref?.name}"`)
  if (repeats(found) || [...found.parts, ...causes].some((told) => repeats(told) || namesAbsent(told))) return false
  if (isRefusal(warning, object)) return found.reason !== 'Suspended' && isStillRefused(object, warning, causes)
  if (object.kind !== 'Pod') return true
  if (hasBareStatus(object, found)) return reason !== 'FailedScheduling' || !textAt(object, 'spec.nodeName')
  return !IN_POD_STATUS.test(reason) && (NAMES_NO_CAUSE.has(found.reason) || !BEFORE_START.test(reason))
}

/** What the warnings add to a finding and to the causes already found: the latest of each reason. */
export function warningCauses(
  object: KubeObject,
  found: Finding,
  causes: readonly Finding[],
  warnings: readonly Warning[],
): Finding[] {
  if (warnings.length === 0) return []
  const latest = [...new Map(warnings.toReversed().map((warning) => [warning.reason, warning])).values()]
  const namesNoCause = NAMES_NO_CAUSE.has(found.reason) || (object.kind === 'Pod' && hasBareStatus(object, found))
  const unexplained = namesNoCause && ![...found.parts, ...causes].some(blocks)
  return latest
    .filter((warning) => isNews(warning, object, found, causes))
    .sort((a, b) => b.at - a.at)
    .slice(0, MOST_SHOWN)
    .sort((a, b) => a.reason.localeCompare(b.reason))
    .map((warning) =>
      isRefusal(warning, object)
        ? leafOn(found, warning.reason, refusalText(warning.message))
        : {...leafOn(found, warning.reason, warning.message), advisory: !unexplained},
    )
}
