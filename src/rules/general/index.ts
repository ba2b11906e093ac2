import {conditionOf} from '../../model/conditions.js'
import {recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, unknown, type Verdict} from '../../model/verdict.js'
import {isBuiltIn} from '../built-in-groups.js'

/** What the cluster says about a custom kind. */
export interface Definition {
  hasStatus: boolean
}

export function readStatus(object: KubeObject, _now: number, definition?: Definition): Verdict {
  if (isBuiltIn(object)) return ready('Exists', 'exists')
  if (!recordAt(object, 'status')) {
    return definition?.hasStatus === false ? ready('Exists', 'exists') : pending('NoStatus', 'has no status yet')
  }
  const stalled = conditionOf(object, 'Stalled')
  if (stalled?.status === 'True') return failed(reasonFrom(stalled.reason, 'Stalled'), stalled.message)
  const condition = conditionOf(object, 'Ready')
  if (!condition) return unknown('UnrecognisedStatus', 'its status has no Ready condition')
  if (condition.status === 'True') return ready('Ready', condition.message)
  return pending(reasonFrom(condition.reason, 'NotReady'), condition.message)
}
