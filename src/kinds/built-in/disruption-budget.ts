import {conditionOf} from '../../model/conditions.js'
import {asNumber} from '../../model/fields.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind} from '../kind.js'
import {none} from '../leaves.js'
import {PODS, selectedBy} from './related.js'
import {isObserved, noStatus} from './replicas.js'
import type {DisruptionBudget} from './types.js'
import {unreadyPods} from './workload.js'

function lacksPods({status}: DisruptionBudget): boolean {
  return (asNumber(status?.currentHealthy) ?? 0) < (asNumber(status?.desiredHealthy) ?? 0)
}

/** Ready when as many pods are healthy as it demands, whether or not that leaves one to spare. */
function judgeDisruptionBudget(budget: DisruptionBudget): Verdict {
  const allowed = conditionOf(budget, 'DisruptionAllowed')
  if (allowed?.reason === 'SyncFailed') {
    return pending('SyncFailed', allowed.message ?? 'its pods cannot be counted', {since: allowed.since})
  }
  if (!isObserved(budget)) return noStatus(budget)
  const healthy = asNumber(budget.status?.currentHealthy) ?? 0
  const needed = asNumber(budget.status?.desiredHealthy) ?? 0
  const message = `${counted(healthy, 'healthy pod')}, and it needs ${needed}`
  const idle = healthy === 0 && !budget.status?.expectedPods
  if (lacksPods(budget)) return pending('InsufficientPods', idle ? `${message}: its selector matches no pod` : message)
  return ready('SufficientPods', message, {advisories: idle ? [{reason: 'NoPods', message: 'it covers no pod'}] : []})
}

export const disruptionBudgetKind: Kind<DisruptionBudget> = {
  match: 'PodDisruptionBudget.policy',
  judge: judgeDisruptionBudget,
  causes: (budget, look, found) =>
    !found.fact && lacksPods(budget) ? unreadyPods(found, selectedBy(budget, PODS, look.read), look) : none(),
}
