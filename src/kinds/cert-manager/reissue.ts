// Where a Certificate is Ready, though its Secret does not hold what the spec asks for.

import {unlessForbidden} from '../../model/attempt.js'
import {conditionOf, type Condition} from '../../model/conditions.js'
import {formatAge, parseDuration} from '../../model/duration.js'
import {textAt, timeAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {pending, type Verdict} from '../../model/verdict.js'
import {issuedRequest} from './requests.js'

// All reasons to issue but a renewal. Ready is written by another controller, and in older releases tests fewer of them.
// https://github.com/cert-manager/cert-manager/blob/2d0d7f7f/internal/controller/certificates/policies/policies.go
const MISMATCHES = [
  'DoesNotExist',
  'MissingData',
  'InvalidKeyPair',
  'InvalidCertificate',
  'InvalidCertificateRequest',
  'SecretMismatch',
  'IncorrectIssuer',
  'IncorrectCertificate',
  'RequestChanged',
  'Expired',
]
const HOUR_MS = 3_600_000

// https://github.com/cert-manager/cert-manager/blob/2d0d7f7f/pkg/controller/certificates/keymanager/keymanager_controller.go
function keptKey(certificate: KubeObject, {message = '', since}: Condition): Verdict | undefined {
  const policy = textAt(certificate, 'spec.privateKey.rotationPolicy')
  const isWaiting =
    /private key is not up to date/.test(message) && !textAt(certificate, 'status.nextPrivateKeySecretName')
  if (!isWaiting || policy === 'Always') return undefined
  const advice = 'delete the Secret, or set spec.privateKey.rotationPolicy to Always'
  if (policy)
    return pending('CannotRegenerateKey', `${message}; cert-manager may not replace the key: ${advice}`, {
      since,
      fact: 'ownFault',
    })
  return pending('SecretMismatch', `${message}; if it stays so (CannotRegenerateKey), ${advice}`, {since})
}

export function reissuing(certificate: KubeObject): Verdict | undefined {
  const issuing = conditionOf(certificate, 'Issuing')
  const {status, reason = '', message, since} = issuing ?? {}
  if (!issuing || status !== 'True' || !MISMATCHES.includes(reason)) return undefined
  const kept = keptKey(certificate, issuing)
  if (kept || conditionOf(certificate, 'Ready')?.status !== 'True') return kept
  return pending(reason, `being issued again: ${message ?? reason}`, {since})
}

function durationMs(text: string): number | undefined {
  try {
    return parseDuration(text)
  } catch {
    return undefined
  }
}

// cert-manager compares durations only if the last request had one, so setting one for the first time issues nothing.
// An issuer may choose another lifetime than it was asked for, so the lifetime alone proves nothing.
// https://github.com/cert-manager/cert-manager/blob/2d0d7f7f/pkg/util/pki/match.go
export async function ignoredDuration(certificate: KubeObject, read: Reader): Promise<Verdict | undefined> {
  const wanted = textAt(certificate, 'spec.duration')
  const [from, to] = [timeAt(certificate, 'status.notBefore'), timeAt(certificate, 'status.notAfter')]
  if (!wanted || !from || !to || Math.abs(to - from - (durationMs(wanted) ?? to - from)) <= HOUR_MS) return undefined
  const request = await unlessForbidden(issuedRequest(certificate, read))
  if (!request || textAt(request, 'spec.duration')) return undefined
  const message = `its certificate lasts ${formatAge(to - from)}, since it was requested before spec.duration was set to ${wanted}; cert-manager does not issue again for that, but \`cmctl renew\` does`
  return pending('DurationNotApplied', message, {fact: 'ownFault'})
}
