import {conditionOf} from '../../model/conditions.js'
import {asNumber} from '../../model/fields.js'
import {pending, ready, type Advisory, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {CauseFinder, Kind} from '../kind.js'
import {leafOn} from '../leaves.js'
import {inspects} from '../reads.js'
import {PODS, selectedBy} from './related.js'
import {isObserved, noStatus} from './replicas.js'
import type {DisruptionBudget} from './types.js'
import {unreadyPods} from './workload.js'

function lacksPods({status}: DisruptionBudget): boolean {
  return (asNumber(status?.currentHealthy) ?? 0) < (asNumber(status?.desiredHealthy) ?? 0)
}

function syncFailure(budget: DisruptionBudget): Verdict | undefined {
  const {reason, message = 'its pods cannot be counted', since} = conditionOf(budget, 'DisruptionAllowed') ?? {}
  return reason === 'SyncFailed' ? pending(reason, message, {since}) : undefined
}

function advisoriesOn({status}: DisruptionBudget): Advisory[] {
  if (status?.expectedPods) return []
  if (!status?.currentHealthy) return [{reason: 'NoPods', message: 'it covers no pod'}]
  const message = 'no controller says how many pods to expect, so it allows no eviction'
  return status.expectedPods === 0 ? [{reason: 'UnmanagedPods', message}] : []
}

/** Ready when as many pods are healthy as it demands, whether or not that leaves one to spare. */
function judgeDisruptionBudget(budget: DisruptionBudget): Verdict {
  const failure = syncFailure(budget)
  if (failure) return failure
  if (!isObserved(budget)) return noStatus(budget)
  const healthy = asNumber(budget.status?.currentHealthy) ?? 0
  const needed = asNumber(budget.status?.desiredHealthy) ?? 0
  const message = `${counted(healthy, 'healthy pod')}, and it needs ${needed}`
  const idle = healthy === 0 && !budget.status?.expectedPods
  if (lacksPods(budget)) return pending('InsufficientPods', idle ? `${message}: its selector matches no pod` : message)
  return ready('SufficientPods', message, {advisories: advisoriesOn(budget)})
}

/**
 * A sync that fails leaves `observedGeneration` behind. See `failSafe` in
 * https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/disruption/disruption.go
 */
const budgetCauses: CauseFinder<DisruptionBudget> = async (budget, look, found) => {
  const failure = syncFailure(budget)
  if (failure) return found.fact === 'stale' ? [leafOn(found, failure.reason, failure.message)] : []
  return !found.fact && lacksPods(budget) ? unreadyPods(found, selectedBy(budget, PODS, look.read), look) : []
}

export const disruptionBudgetKind: Kind<DisruptionBudget> = {
  match: 'PodDisruptionBudget.policy',
  judge: judgeDisruptionBudget,
  causes: budgetCauses,
  reads: {causes: [inspects(PODS)]},
}
