// Certificate > CertificateRequest > Order > Challenge, each of which can also be held up by the issuer.

import {NOT_APPROVED} from '../../kinds/cert-manager/certificate-request.js'
import {NOT_PICKED_UP} from '../../kinds/cert-manager/ready-condition.js'
import type {CauseFinder, InspectContext} from '../../kinds/kind.js'
import {numberAt, textAt, timeAt} from '../../model/fields.js'
import {blocks, finding, subjectOf, type Finding} from '../../model/finding.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import {listOrNone, type KindName} from '../../model/reader.js'
import {missing} from '../../model/verdict.js'
import {ownedBy, PODS} from '../built-in/related.js'
import {componentCauses} from './installs.js'

const GROUP = 'cert-manager.io'
const ACME = 'acme.cert-manager.io'
// With one of these reasons and nothing else in the way, the controller is not doing its part.
const UNATTENDED = [NOT_PICKED_UP, NOT_APPROVED, 'StaleGeneration', 'Expired']

type Step = (object: KubeObject, context: InspectContext) => Promise<Finding[]>

async function blocking(objects: readonly KubeObject[], context: InspectContext): Promise<Finding[]> {
  return (await Promise.all(objects.map((object) => context.inspect(object)))).filter(blocks)
}

function owned(kind: KindName): Step {
  return async (owner, context) => blocking(await ownedBy(owner, kind, context.read), context)
}

const issuer: Step = async (object, context) => {
  const name = textAt(object, 'spec.issuerRef.name')
  if (!name) return []
  const group = textAt(object, 'spec.issuerRef.group') ?? GROUP
  const kind = textAt(object, 'spec.issuerRef.kind') ?? 'Issuer'
  const [type, issuers] = await Promise.all([
    context.read.typeOf({group, kind}),
    context.read.list({group, kind, namespace: object.metadata.namespace, name}),
  ])
  if (issuers !== 'not-served' && issuers.length > 0) return blocking(issuers, context)
  if (issuers === 'not-served' && !context.read.live) return []

  const namespace = type?.namespaced ? object.metadata.namespace : undefined
  const subject = subjectOf({apiVersion: `${group}/${type?.version ?? 'v1'}`, kind, namespace, name})
  const verdict = type
    ? missing('IssuerNotFound', `${subject.title} does not exist${namespace ? ` in namespace ${namespace}` : ''}`)
    : missing('IssuerKindNotServed', `the cluster does not serve ${kind}.${group}; is that issuer installed?`)
  return [finding(subject, verdict)]
}

function revisionOf({metadata}: KubeObject): number {
  return Number(metadata.annotations?.['cert-manager.io/certificate-revision']) || Infinity
}

/** The newest request for a revision that is not issued yet. Older ones are kept as history. */
const currentRequest: Step = async (certificate, context) => {
  const {namespace, name} = certificate.metadata
  const requests = await listOrNone(context.read, {group: GROUP, kind: 'CertificateRequest', namespace})
  const isOurs = (request: KubeObject): boolean =>
    request.metadata.ownerReferences
      ? isOwnedBy(request, certificate)
      : request.metadata.annotations?.['cert-manager.io/certificate-name'] === name
  const createdAt = (request: KubeObject): number => timeAt(request, 'metadata.creationTimestamp') ?? 0
  const open = requests
    .filter((request) => isOurs(request) && revisionOf(request) > (numberAt(certificate, 'status.revision') ?? 0))
    .sort((a, b) => revisionOf(b) - revisionOf(a) || createdAt(b) - createdAt(a))
  return blocking(open.slice(0, 1), context)
}

/** A CA issuer signs with a Secret that a Certificate often has to fill first. */
const signingCertificate: Step = async (caIssuer, context) => {
  const secretName = textAt(caIssuer, 'spec.ca.secretName')
  if (!secretName) return []
  const {namespace} = caIssuer.metadata
  const certificates = await listOrNone(context.read, {group: GROUP, kind: 'Certificate', namespace})
  return blocking(
    certificates.filter((each) => textAt(each, 'spec.secretName') === secretName),
    context,
  )
}

/** The causes from the first step that finds any. The next link looks at the issuer too, so it is named once. */
function firstOf(...steps: Step[]): CauseFinder {
  return async (object, context, found) => {
    for (const step of steps) {
      const causes = await step(object, context)
      if (causes.length > 0) return causes
    }
    return UNATTENDED.includes(found.reason) ? componentCauses('controller', context) : []
  }
}

export const certificateCauses = firstOf(currentRequest, issuer)
export const requestCauses = firstOf(owned({group: ACME, kind: 'Order'}), issuer)
export const orderCauses = firstOf(owned({group: ACME, kind: 'Challenge'}), issuer)
export const challengeCauses = firstOf(owned(PODS), issuer)
export const issuerCauses = firstOf(signingCertificate)
