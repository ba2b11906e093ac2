// Certificate > CertificateRequest > Order > Challenge, each of which can also be held up by the issuer.

import {textAt} from '../../model/fields.js'
import {blocks, finding, subjectOf, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {KindName} from '../../model/reader.js'
import {missing} from '../../model/verdict.js'
import {ownedBy} from '../built-in/related.js'
import type {CauseFinder, Look} from '../kind.js'
import {besideOwnReason} from '../leaves.js'
import {inspects, type Read} from '../reads.js'
import {componentCauses} from './installs.js'

export const CERT_MANAGER = 'cert-manager.io'
export const ACME = 'acme.cert-manager.io'

export type ChainStep = (object: KubeObject, look: Look) => Promise<Finding[]>

export async function blockingObjects(objects: readonly KubeObject[], look: Look): Promise<Finding[]> {
  return (await Promise.all(objects.map((object) => look.inspect(object)))).filter(blocks)
}

export function ownedStep(kind: KindName): ChainStep {
  return async (owner, look) => blockingObjects(await ownedBy(owner, kind, look.read), look)
}

export const issuerStep: ChainStep = async (object, look) => {
  const name = textAt(object, 'spec.issuerRef.name')
  if (!name) return []
  const group = textAt(object, 'spec.issuerRef.group') ?? CERT_MANAGER
  const kind = textAt(object, 'spec.issuerRef.kind') ?? 'Issuer'
  const [type, issuers] = await Promise.all([
    look.read.typeOf({group, kind}),
    look.read.list({group, kind, namespace: object.metadata.namespace, name}),
  ])
  if (issuers !== 'not-served' && issuers.length > 0) return blockingObjects(issuers, look)
  if (issuers === 'not-served' && !look.read.live) return []

  const namespace = type?.namespaced ? object.metadata.namespace : undefined
  const subject = subjectOf({apiVersion: `${group}/${type?.version ?? 'v1'}`, kind, namespace, name})
  const verdict = type
    ? missing('IssuerNotFound', `${subject.title} does not exist${namespace ? ` in namespace ${namespace}` : ''}`)
    : missing('IssuerKindNotServed', `the cluster does not serve ${kind}.${group}; is that issuer installed?`)
  return [finding(subject, verdict)]
}

/** The causes from the first step that finds any. The next link looks at the issuer too, so it is named once. */
export function firstCauseOf(...steps: ChainStep[]): CauseFinder {
  return async (object, look, found) => {
    for (const step of steps) {
      const causes = await step(object, look)
      if (causes.length > 0) return found.fact === 'ownFault' ? besideOwnReason(found, causes) : causes
    }
    // With nothing else in the way, the controller is not doing its part.
    const isUnattended = found.fact === 'noStatus' || found.fact === 'stale' || found.fact === 'unattended'
    return isUnattended ? componentCauses('controller', look) : []
  }
}

export function issuerReads(object: KubeObject): Read[] {
  const [group = CERT_MANAGER, kind = 'Issuer'] = ['group', 'kind'].map((key) =>
    textAt(object, `spec.issuerRef.${key}`),
  )
  return [inspects(`Issuer.${CERT_MANAGER}`), inspects(`ClusterIssuer.${CERT_MANAGER}`), inspects({group, kind})]
}
