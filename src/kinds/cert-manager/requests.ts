import {numberAt, timeAt} from '../../model/fields.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import {listOrNone, type Reader} from '../../model/reader.js'
import {blockingObjects, CERT_MANAGER, type ChainStep} from './chain.js'

function revisionOf({metadata}: KubeObject): number {
  return Number(metadata.annotations?.['cert-manager.io/certificate-revision']) || Infinity
}

async function requestsOf(certificate: KubeObject, read: Reader): Promise<KubeObject[]> {
  const {namespace, name} = certificate.metadata
  const requests = await listOrNone(read, {group: CERT_MANAGER, kind: 'CertificateRequest', namespace})
  return requests.filter((request) =>
    request.metadata.ownerReferences
      ? isOwnedBy(request, certificate)
      : request.metadata.annotations?.['cert-manager.io/certificate-name'] === name,
  )
}

/** The request that the certificate in the Secret came from. */
export async function issuedRequest(certificate: KubeObject, read: Reader): Promise<KubeObject | undefined> {
  return (await requestsOf(certificate, read)).find(
    (request) => revisionOf(request) === numberAt(certificate, 'status.revision'),
  )
}

/** The newest request for a revision that is not issued yet. Older ones are kept as history. */
export const currentRequest: ChainStep = async (certificate, look) => {
  const createdAt = (request: KubeObject): number => timeAt(request, 'metadata.creationTimestamp') ?? 0
  const open = (await requestsOf(certificate, look.read))
    .filter((request) => revisionOf(request) > (numberAt(certificate, 'status.revision') ?? 0))
    .sort((a, b) => revisionOf(b) - revisionOf(a) || createdAt(b) - createdAt(a))
  return blockingObjects(open.slice(0, 1), look)
}
