import {booleanAt, recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {roleOf} from './roles.js'

/** What keeps ordinary pods off a ready node, as in "cordoned". Undefined if nothing does. */
export function barrierOn(node: KubeObject): string | undefined {
  if (booleanAt(node, 'spec.unschedulable')) return 'cordoned'
  const taint = recordsAt(node, 'spec.taints').find(({key, effect}) => {
    // A system pool may be all there is until an autoscaler sees the first pod.
    if (key === 'CriticalAddonsOnly' && roleOf(node) === 'worker') return false
    return effect === 'NoSchedule' || effect === 'NoExecute'
  })
  return taint && `tainted ${textAt(taint, 'key')}`
}
