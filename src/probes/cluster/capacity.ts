import {repellingTaints, STARTUP_TAINT} from '../../kinds/built-in/taints.js'
import {booleanAt} from '../../model/fields.js'
import {groupBy} from '../../model/group-by.js'
import type {KubeObject} from '../../model/object.js'
import {listed} from '../../model/words.js'
import {roleOf} from './roles.js'

// Those by which Kubernetes or an autoscaler takes a node out of service.
const WITHDRAWAL_TAINT = /^(node\.kubernetes\.io\/|karpenter\.sh\/disrupted$|ToBeDeletedByClusterAutoscaler$)/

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

/** "2 cordoned, 1 tainted gpu". */
export function tallyBarriers(barriers: readonly string[]): string {
  return listed([...groupBy(barriers, (barrier) => barrier)].map(([barrier, alike]) => `${alike.length} ${barrier}`))
}
