// The Secrets that an Ingress or a Gateway serves TLS with.

import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'
import {asAdvisory, blocks, subjectOf, type Finding, type Subject} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import {kubectl} from '../../model/hint.js'
import type {KubeObject} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import type {Reader} from '../../model/reader.js'
import type {Look} from '../kind.js'
import {notSeen, unlessRefused} from '../leaves.js'
import {absent, notFound} from '../named.js'
import {inspects, lists, type Read} from '../reads.js'

const CERTIFICATES = {group: 'cert-manager.io', kind: 'Certificate'}
const SECRETS = {group: '', kind: 'Secret'}
// With one of these, cert-manager makes a Certificate for each TLS Secret that has a host name and is in the object's namespace.
// https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/certificate-shim/sync.go
const ISSUER_ANNOTATIONS = ['cert-manager.io/issuer', 'cert-manager.io/cluster-issuer']

export interface TlsSecret {
  namespace?: string
  name: string
  /** False where cert-manager would skip it. */
  isIssuable: boolean
}

const certificatesBySecret = oncePerPass(async (read: Reader, namespace) => {
  const certificates = await read.list({...CERTIFICATES, namespace: namespace || undefined})
  return certificates === 'not-served' ? undefined : groupBy(certificates, (each) => textAt(each, 'spec.secretName'))
})

function unissued(subject: Subject, message: string): Finding {
  return {...absent(subject, message), hint: kubectl(['get', 'certificates'], subject.ref?.namespace)}
}

/** None while all is well. */
async function secretFindings(
  namespace: string | undefined,
  name: string,
  isRequested: boolean,
  look: Look,
): Promise<Finding[]> {
  const subject = subjectOf({apiVersion: 'v1', kind: 'Secret', namespace, name})
  const [secrets, index] = await Promise.all([
    attempt(look.read.list({...SECRETS, namespace, name, detail: 'metadata'})),
    attempt(certificatesBySecret(look.read, namespace ?? '')),
  ])
  const certificates = index instanceof ReadFault ? [] : (index?.get(name) ?? [])
  const issuing = await Promise.all(certificates.map((certificate) => look.inspect(certificate)))
  if (issuing.length > 0 && issuing.every(blocks)) return issuing

  // A ready Certificate vouches for a Secret that is out of sight.
  if (secrets === 'not-served') return issuing.length > 0 || look.read.live ? [] : [notSeen(subject, 'Secret')]
  if (secrets instanceof ReadFault) return issuing.length > 0 ? [] : [unlessRefused(subject, secrets)]
  const [secret] = secrets
  const isManaged = isRequested || secret?.metadata.annotations?.['cert-manager.io/certificate-name']
  if (secret) return index instanceof ReadFault && isManaged ? [unlessRefused(subject, index)] : []
  if (issuing[0]) return [unissued(subject, `${issuing[0].title} has yet to issue ${subject.title} again`)]
  const absence = asAdvisory(notFound(subject, look.read))
  if (index instanceof ReadFault) return [absence, unlessRefused(subject, index)]
  return [
    index && isRequested
      ? unissued(subject, `cert-manager has not yet made a Certificate for ${subject.title}`)
      : absence,
  ]
}

/** A Secret that a Certificate has yet to issue blocks. One that is simply absent does not: many controllers have a default. */
export async function inspectTlsSecrets(
  user: KubeObject,
  secrets: readonly TlsSecret[],
  look: Look,
): Promise<Finding[]> {
  const isRequested = ISSUER_ANNOTATIONS.some((key) => user.metadata.annotations?.[key])
  const found = await Promise.all(
    secrets.map(({namespace = user.metadata.namespace, name, isIssuable}) =>
      secretFindings(namespace, name, isRequested && isIssuable && namespace === user.metadata.namespace, look),
    ),
  )
  return [...new Map(found.flat().map((each) => [each.id, each])).values()]
}

export function tlsReads(namespace?: string): Read[] {
  return [lists(SECRETS, {namespace, optionalFor: 'TLS Secrets'}), inspects(CERTIFICATES, {namespace})]
}
