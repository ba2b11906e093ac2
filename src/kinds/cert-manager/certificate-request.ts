import {conditionOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'
import {inspects} from '../reads.js'
import {ACME, CERT_MANAGER, firstCauseOf, issuerReads, issuerStep, ownedStep} from './chain.js'
import {componentReads} from './installs.js'
import {judgeReadyCondition} from './ready-condition.js'

const FINAL_CONDITIONS = ['Denied', 'InvalidRequest']
const FINAL_REASONS = ['Failed', 'Denied']

/** A request is tried once: a retry is a new request. */
function judgeCertificateRequest(request: KubeObject): Verdict {
  for (const type of FINAL_CONDITIONS) {
    const condition = conditionOf(request, type)
    if (condition?.status === 'True')
      return failed(type, condition.message ?? `${type} is True`, {since: condition.since})
  }
  const verdict = judgeReadyCondition(request)
  const {status, reason = ''} = conditionOf(request, 'Ready') ?? {}
  if (status === 'False' && FINAL_REASONS.includes(reason)) {
    return {...verdict, state: 'failed'}
  }
  if (verdict.fact === 'noStatus' && conditionOf(request, 'Approved')?.status !== 'True') {
    return pending('NotApproved', 'nothing has approved it yet, and no issuer signs it before that', {
      fact: 'unattended',
    })
  }
  return verdict
}

export const requestKind: Kind = {
  match: `CertificateRequest.${CERT_MANAGER}`,
  judge: judgeCertificateRequest,
  reads: {causes: (request) => [inspects(`Order.${ACME}`), ...issuerReads(request), ...componentReads()]},
  causes: firstCauseOf(ownedStep({group: ACME, kind: 'Order'}), issuerStep),
}
