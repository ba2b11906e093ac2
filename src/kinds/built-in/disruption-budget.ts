import {conditionOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {countOf, isObserved, noStatus} from './replicas.js'

/** Ready when as many pods are healthy as it demands, whether or not that leaves one to spare. */
export function judgeDisruptionBudget(budget: KubeObject): Verdict {
  const allowed = conditionOf(budget, 'DisruptionAllowed')
  if (allowed?.reason === 'SyncFailed') {
    return pending('SyncFailed', allowed.message ?? 'its pods cannot be counted', {since: allowed.since})
  }
  if (!isObserved(budget)) return noStatus(budget)
  const healthy = countOf(budget, 'currentHealthy')
  const needed = countOf(budget, 'desiredHealthy')
  const message = `${counted(healthy, 'healthy pod')}, and it needs ${needed}`
  const idle = healthy === 0 && countOf(budget, 'expectedPods') === 0
  if (healthy < needed) return pending('InsufficientPods', idle ? `${message}: its selector matches no pod` : message)
  return ready('SufficientPods', message, {advisories: idle ? [{reason: 'NoPods', message: 'it covers no pod'}] : []})
}
