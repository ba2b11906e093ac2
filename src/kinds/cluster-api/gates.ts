import type {Condition} from '../../model/conditions.js'
import {recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Verdict} from '../../model/verdict.js'
import {pendingOn} from './conditions.js'

/** `pending` while a condition that the spec lists under `path` is absent or unhealthy. */
export function closedGate(object: KubeObject, conditions: readonly Condition[], path: string): Verdict | undefined {
  for (const gate of recordsAt(object, path)) {
    const type = textAt(gate, 'conditionType')
    const condition = conditions.findLast((each) => each.type === type)
    if (!condition)
      return pending('GateNotReported', `nothing has reported ${type}, which ${path} lists`, {
        fact: 'ownFault',
        basis: path,
      })
    const healthy = textAt(gate, 'polarity') === 'Negative' ? 'False' : 'True'
    if (condition.status !== healthy) return {...pendingOn(condition), fact: 'ownFault', basis: path}
  }
  return undefined
}
