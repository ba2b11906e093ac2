import {conditionOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, type Verdict} from '../../model/verdict.js'
import {judgeReadyCondition, NOT_PICKED_UP} from './ready-condition.js'

export const NOT_APPROVED = 'NotApproved'

const FINAL_CONDITIONS = ['Denied', 'InvalidRequest']
const FINAL_REASONS = ['Failed', 'Denied']

/** A request is tried once: a retry is a new request. */
export function judgeCertificateRequest(request: KubeObject): Verdict {
  for (const type of FINAL_CONDITIONS) {
    const condition = conditionOf(request, type)
    if (condition?.status === 'True')
      return failed(type, condition.message ?? `${type} is True`, {since: condition.since})
  }
  const verdict = judgeReadyCondition(request)
  if (conditionOf(request, 'Ready')?.status === 'False' && FINAL_REASONS.includes(verdict.reason)) {
    return {...verdict, state: 'failed'}
  }
  if (verdict.reason === NOT_PICKED_UP && conditionOf(request, 'Approved')?.status !== 'True') {
    return pending(NOT_APPROVED, 'nothing has approved it yet, and no issuer signs it before that')
  }
  return verdict
}
