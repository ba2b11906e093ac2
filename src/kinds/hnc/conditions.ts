import {conditionsOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, reasonFrom, type Verdict} from '../../model/verdict.js'

export const HNC = 'hnc.x-k8s.io'

export function notReconciled(): Verdict {
  return pending('NoStatus', 'HNC has not reported on it yet', {fact: 'noStatus'})
}

/** HNC has no Ready condition. It lists only faults, so a healthy object has no conditions at all. */
export function faultsOn(object: KubeObject): Verdict | undefined {
  const faults = conditionsOf(object).filter(({status}) => status === 'True')
  const halt = faults.find(({type}) => type === 'ActivitiesHalted')
  const deciding = halt ?? faults[0]
  if (!deciding) return undefined
  const message = faults.map((each) => `${each.type}: ${each.message ?? each.reason}`).join('; ')
  return (halt ? failed : pending)(reasonFrom(deciding.reason, deciding.type), message, {since: deciding.since})
}
