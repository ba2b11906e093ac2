import {conditionOf} from '../../model/conditions.js'
import {numberAt, textAt, timeAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {staleCondition} from '../staleness.js'
import {lapseBetween} from '../webhooks/x509.js'
import {judgeReadyCondition} from './ready-condition.js'

/** After a failure cert-manager rests for 1 to 32 hours, unless the spec changes. */
function lastFailure(certificate: KubeObject): Verdict | undefined {
  const issuing = conditionOf(certificate, 'Issuing')
  const since = textAt(certificate, 'status.lastFailureTime')
  const attempts = numberAt(certificate, 'status.failedIssuanceAttempts')
  if (issuing?.status !== 'False' || !(since ?? attempts) || staleCondition(certificate, issuing)) return undefined
  const why = issuing.message ?? issuing.reason ?? 'no reason given'
  const message = `issuing failed ${counted(attempts ?? 1, 'time')}, and cert-manager backs off for an hour or more: ${why}`
  return failed('IssuanceFailed', message, {since})
}

/** Ready means that its Secret holds a certificate that is valid now, even if a renewal is under way or has failed. */
export function judgeCertificate(certificate: KubeObject, now: number): Verdict {
  const verdict = judgeReadyCondition(certificate)
  const failure = lastFailure(certificate)
  // Ready=True outlives the certificate when the controller is down.
  const lapse = lapseBetween(timeAt(certificate, 'status.notBefore'), timeAt(certificate, 'status.notAfter'), now)
  if (lapse && failure) return {...failure, reason: lapse.reason, message: `${lapse.phrase}; ${failure.message}`}
  if (lapse) return pending(lapse.reason, lapse.phrase, {since: lapse.since})
  if (!failure) return verdict
  if (verdict.state !== 'ready') return failure
  return {...verdict, advisories: [{reason: 'RenewalFailed', message: `still valid, but ${failure.message}`}]}
}
