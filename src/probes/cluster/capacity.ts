import {booleanAt, recordsAt, textAt} from '../../model/fields.js'
import {groupBy} from '../../model/group-by.js'
import type {KubeObject} from '../../model/object.js'
import {listed} from '../../model/words.js'
import {roleOf} from './roles.js'

// Taints that a node has only until an agent or controller has set it up.
// https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/scheduling/taints.go
const STARTUP_TAINT =
  /\/(uninitialized|unregistered|not-ready|agent-not-ready|network-unavailable)$|^(readiness\.k8s\.io|(startup|ignore)-taint\.cluster-autoscaler\.kubernetes\.io)\//
// Those by which Kubernetes or an autoscaler takes a node out of service.
const WITHDRAWAL_TAINT = /^(node\.kubernetes\.io\/|karpenter\.sh\/disrupted$|ToBeDeletedByClusterAutoscaler$)/

function repellingTaints(node: KubeObject): string[] {
  return recordsAt(node, 'spec.taints')
    .filter(({effect}) => effect === 'NoSchedule' || effect === 'NoExecute')
    .flatMap((taint) => textAt(taint, 'key') ?? [])
}

function barrierAmong(node: KubeObject, counts: (key: string) => boolean): string | undefined {
  if (booleanAt(node, 'spec.unschedulable')) return 'cordoned'
  const key = repellingTaints(node).find(counts)
  return key && `tainted ${key}`
}

/** What keeps ordinary pods off a ready node, as in "cordoned". Undefined if nothing does. */
export function barrierOn(node: KubeObject): string | undefined {
  // A system pool may be all there is until an autoscaler sees the first pod.
  return barrierAmong(node, (key) => key !== 'CriticalAddonsOnly' || roleOf(node) !== 'worker')
}

/** What keeps off even the pods that a node is meant for. A taint that reserves it does not. */
export function outageOn(node: KubeObject): string | undefined {
  return barrierAmong(node, (key) => STARTUP_TAINT.test(key) || WITHDRAWAL_TAINT.test(key))
}

/** The same, for a node that is still being set up. */
export function startupBarrierOn(node: KubeObject): string | undefined {
  const key = repellingTaints(node).find((each) => STARTUP_TAINT.test(each))
  return key && `tainted ${key}`
}

/** "2 cordoned, 1 tainted gpu". */
export function tallyBarriers(barriers: readonly string[]): string {
  return listed([...groupBy(barriers, (barrier) => barrier)].map(([barrier, alike]) => `${alike.length} ${barrier}`))
}
