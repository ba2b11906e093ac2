import {conditionOf} from '../../model/conditions.js'
import {numberAt, textAt, timeAt} from '../../model/fields.js'
import {advisoryOn, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {failed, pending, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind, Look} from '../kind.js'
import {inspects} from '../reads.js'
import {staleCondition} from '../staleness.js'
import {lapseBetween} from '../webhooks/x509.js'
import {ACME, CERT_MANAGER, firstCauseOf, issuerReads, issuerStep} from './chain.js'
import {componentReads} from './installs.js'
import {judgeReadyCondition} from './ready-condition.js'
import {ignoredDuration, reissuing} from './reissue.js'
import {renewalAdvisory} from './renewal.js'
import {currentRequest} from './requests.js'

/** After a failure cert-manager rests, by default for 1 to 32 hours, unless the spec changes. */
function lastFailure(certificate: KubeObject): Verdict | undefined {
  const issuing = conditionOf(certificate, 'Issuing')
  const since = textAt(certificate, 'status.lastFailureTime')
  const attempts = numberAt(certificate, 'status.failedIssuanceAttempts')
  if (issuing?.status !== 'False' || !(since ?? attempts) || staleCondition(certificate, issuing)) return undefined
  const why = issuing.message ?? issuing.reason ?? 'no reason given'
  const message = `issuing failed ${counted(attempts ?? 1, 'time')}, and cert-manager backs off before it tries again: ${why}`
  return failed('IssuanceFailed', message, {since})
}

/** Ready means that its Secret holds a certificate that is valid now, even if a renewal is under way or has failed. */
function judgeCertificate(certificate: KubeObject, now: number): Verdict {
  const verdict = reissuing(certificate) ?? judgeReadyCondition(certificate)
  const failure = lastFailure(certificate)
  // Ready=True outlives the certificate when the controller is down.
  const lapse = lapseBetween(timeAt(certificate, 'status.notBefore'), timeAt(certificate, 'status.notAfter'), now)
  if (lapse && failure) return {...failure, reason: lapse.reason, message: `${lapse.phrase}; ${failure.message}`}
  if (lapse)
    return pending(lapse.reason, lapse.phrase, {
      since: lapse.since,
      fact: now > (timeAt(certificate, 'status.notAfter') ?? Infinity) ? 'unattended' : undefined,
    })
  if (!failure) return verdict
  if (verdict.state !== 'ready') return failure
  return {...verdict, advisories: [{reason: 'RenewalFailed', message: `still valid, but ${failure.message}`}]}
}

async function inspectCertificate(certificate: KubeObject, look: Look, own: Finding): Promise<Finding> {
  if (own.state !== 'ready') return own
  const [ignored, renewal] = await Promise.all([
    ignoredDuration(certificate, look.read),
    renewalAdvisory(certificate, look),
  ])
  if (ignored) return objectFinding(certificate, ignored)
  return renewal ? withParts(own, [advisoryOn(own, renewal)]) : own
}

export const certificateKind: Kind = {
  match: `Certificate.${CERT_MANAGER}`,
  judge: judgeCertificate,
  inspect: inspectCertificate,
  // cert-manager says only in an Event that it will not replace a private key.
  readWarning: (_, {reason}) => (reason === 'CannotRegenerateKey' ? {advisory: false} : undefined),
  causes: firstCauseOf(currentRequest, issuerStep),
  reads: {
    named: 'an external issuer',
    inspect: (certificate) => [
      ...[`CertificateRequest.${CERT_MANAGER}`, `Order.${ACME}`, `Challenge.${ACME}`].map((kind) => inspects(kind)),
      ...issuerReads(certificate),
    ],
    causes: (certificate) => [
      inspects(`CertificateRequest.${CERT_MANAGER}`),
      ...issuerReads(certificate),
      ...componentReads(),
    ],
  },
}
