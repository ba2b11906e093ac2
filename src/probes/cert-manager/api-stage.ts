// Two dry runs prove both webhooks: a good CertificateRequest must come back mutated, and a bad one must be denied.

import {lists, type Read} from '../../kinds/reads.js'
import {unlessForbidden} from '../../model/attempt.js'
import {textAt} from '../../model/fields.js'
import {finding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {findObject, type Reader} from '../../model/reader.js'
import {compareStates} from '../../model/state.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {readDryRun, type DryRunOutcome} from '../dry-run/answer.js'
import {orUnanswered} from '../dry-run/unanswered.js'
import {WEBHOOK_NAME} from './survey.js'

const API = {id: 'api', title: 'API'}
const REQUEST_NAME = 'kubectl-readiness-dry-run'
const OPT_OUT_LABEL = 'cert-manager.io/disable-validation'

// For example.com. Its key was thrown away, and nothing ever signs it.
const VALID_REQUEST = `-----BEGIN CERTIFICATE REQUEST-----
MIH5MIGhAgEAMBYxFDASBgNVBAMMC2V4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYI
KoZIzj0DAQcDQgAE8cFIrspZAuSqULiWmPU5pvX/CGxDVn+6qUUMIBvM9ylyDcir
Gdg/Z6nd+Rk/5rgGi710+YmXQEAteNQX5LL9AKApMCcGCSqGSIb3DQEJDjEaMBgw
FgYDVR0RBA8wDYILZXhhbXBsZS5jb20wCgYIKoZIzj0EAwIDRwAwRAIgOXHvvpvI
n6/Pyb5i6Jlq4eVZbOS4sBJUraniv7xfljMCIE3kkmnwSVlgUhLF+HQuRsRUp6b6
xCYTllrpW4Bhy36F
-----END CERTIFICATE REQUEST-----
`
const INVALID_REQUEST = 'invalid-csr'

const WORKS = ready('Working', 'a valid request came back mutated, and an invalid one was denied')

function certificateRequest(namespace: string, pem: string): KubeObject {
  const name = REQUEST_NAME
  const spec = {request: Buffer.from(pem).toString('base64'), issuerRef: {name}}
  return {apiVersion: 'cert-manager.io/v1', kind: 'CertificateRequest', metadata: {namespace, name}, spec}
}

/** A refusal that did not come from cert-manager. It is never `missing` or `failed`: those exit codes mean more here. */
function judgeObstacle({verdict, refusal, text}: DryRunOutcome): Verdict {
  const untested = (reason: string, why: string): Verdict => unknown(reason, `${why} (${text})`)
  switch (refusal) {
    case 'kindNotServed':
      return pending(
        'CRDsMissing',
        `the cluster does not serve CertificateRequests: the CRDs are not installed yet (${text})`,
      )
    case 'noNamespace':
      return untested(verdict.reason, 'the dry runs need a namespace that exists; choose one with -n')
    case 'notYet':
      return untested(verdict.reason, 'the API server refuses the dry runs for now; try another namespace with -n')
    case 'denied':
      return untested(
        'DeniedByOtherPolicy',
        "another admission policy refuses the dry run, so cert-manager's answer is not known",
      )
    case 'invalid':
      return pending(
        'RequestRejected',
        `the CRD's schema rejects a CertificateRequest before the webhook sees it (${text})`,
      )
    default:
      return verdict
  }
}

function isOwnDenial({refusal, webhook}: DryRunOutcome): boolean {
  return refusal === 'denied' && webhook === WEBHOOK_NAME
}

function judgeValid(outcome: DryRunOutcome): Verdict {
  const {admitted, text} = outcome
  if (isOwnDenial(outcome)) {
    return pending(
      'ValidRequestDenied',
      `cert-manager denies a valid request, as it does when its mutating webhook is missing or wrong (${text})`,
    )
  }
  if (!admitted) return judgeObstacle(outcome)
  if (textAt(admitted, 'spec.username') ?? textAt(admitted, 'spec.uid')) return WORKS
  return pending(
    'NotMutated',
    "a valid request came back unchanged, so cert-manager's mutating webhook is not in effect",
  )
}

async function judgeInvalid(outcome: DryRunOutcome, name: string, read: Reader): Promise<Verdict> {
  if (isOwnDenial(outcome)) return WORKS
  if (!outcome.admitted) return judgeObstacle(outcome)
  const namespace = await unlessForbidden(findObject(read, {group: '', kind: 'Namespace', name}))
  if (namespace?.metadata.labels?.[OPT_OUT_LABEL] === 'true') {
    return unknown(
      'ValidationDisabled',
      `namespace ${name} is labelled ${OPT_OUT_LABEL}=true, so the validating webhook cannot be tested in it; choose another with -n`,
    )
  }
  return pending(
    'NotValidated',
    `an invalid request was accepted, so cert-manager's validating webhook is not in effect in namespace ${name}`,
  )
}

/** Stage 4. */
export function apiStage(namespace: string, read: Reader): Promise<Finding> {
  return orUnanswered(API, read, async () => {
    const send = (pem: string): Promise<DryRunOutcome> =>
      read.dryRun(certificateRequest(namespace, pem)).then(readDryRun)
    const [valid, invalid] = await Promise.all([
      send(VALID_REQUEST).then(judgeValid),
      send(INVALID_REQUEST).then((outcome) => judgeInvalid(outcome, namespace, read)),
    ])
    return finding(API, compareStates(valid.state, invalid.state) <= 0 ? valid : invalid)
  })
}

export function apiStageReads(namespace: string): Read[] {
  const requests = 'CertificateRequest.cert-manager.io'
  return [
    lists(requests, {namespace, name: REQUEST_NAME, verbs: ['get']}),
    lists(requests, {namespace, verbs: ['create']}),
    lists('Namespace', {name: namespace}),
  ]
}
