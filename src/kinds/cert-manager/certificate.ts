import {conditionOf} from '../../model/conditions.js'
import {numberAt, textAt, timeAt} from '../../model/fields.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {failed, pending, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind} from '../kind.js'
import {staleCondition} from '../staleness.js'
import {lapseBetween} from '../webhooks/x509.js'
import {blockingObjects, CERT_MANAGER, firstCauseOf, issuerStep, type ChainStep} from './chain.js'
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
function judgeCertificate(certificate: KubeObject, now: number): Verdict {
  const verdict = judgeReadyCondition(certificate)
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

function revisionOf({metadata}: KubeObject): number {
  return Number(metadata.annotations?.['cert-manager.io/certificate-revision']) || Infinity
}

/** The newest request for a revision that is not issued yet. Older ones are kept as history. */
const currentRequest: ChainStep = async (certificate, look) => {
  const {namespace, name} = certificate.metadata
  const requests = await listOrNone(look.read, {group: CERT_MANAGER, kind: 'CertificateRequest', namespace})
  const isOurs = (request: KubeObject): boolean =>
    request.metadata.ownerReferences
      ? isOwnedBy(request, certificate)
      : request.metadata.annotations?.['cert-manager.io/certificate-name'] === name
  const createdAt = (request: KubeObject): number => timeAt(request, 'metadata.creationTimestamp') ?? 0
  const open = requests
    .filter((request) => isOurs(request) && revisionOf(request) > (numberAt(certificate, 'status.revision') ?? 0))
    .sort((a, b) => revisionOf(b) - revisionOf(a) || createdAt(b) - createdAt(a))
  return blockingObjects(open.slice(0, 1), look)
}

export const certificateKind: Kind = {
  match: `Certificate.${CERT_MANAGER}`,
  judge: judgeCertificate,
  causes: firstCauseOf(currentRequest, issuerStep),
}
