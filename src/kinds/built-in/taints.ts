import {recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'

// Taints that a node has only until an agent or controller has set it up.
// https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/scheduling/taints.go
export const STARTUP_TAINT =
  /\/(uninitialized|unregistered|not-ready|agent-not-ready|network-unavailable)$|^(readiness\.k8s\.io|(startup|ignore)-taint\.cluster-autoscaler\.kubernetes\.io)\//

export function repellingTaints(node: KubeObject): string[] {
  return recordsAt(node, 'spec.taints')
    .filter(({effect}) => effect === 'NoSchedule' || effect === 'NoExecute')
    .flatMap((taint) => textAt(taint, 'key') ?? [])
}

/** What keeps pods off a node that is still being set up, as in "tainted KEY". */
export function startupBarrierOn(node: KubeObject): string | undefined {
  const key = repellingTaints(node).find((each) => STARTUP_TAINT.test(each))
  return key && `tainted ${key}`
}
