import {booleanAt, textAt} from '../../model/fields.js'
import {listOrNone} from '../../model/reader.js'
import type {Kind} from '../kind.js'
import {inspects, type Read} from '../reads.js'
import {blockingObjects, CERT_MANAGER, firstCauseOf, type ChainStep} from './chain.js'
import {componentReads} from './installs.js'
import {judgeReadyCondition} from './ready-condition.js'

/** A CA issuer signs with a Secret that a Certificate often has to fill first. */
const signingCertificate: ChainStep = async (caIssuer, look) => {
  const secretName = textAt(caIssuer, 'spec.ca.secretName')
  if (!secretName) return []
  const {namespace} = caIssuer.metadata
  const certificates = await listOrNone(look.read, {group: CERT_MANAGER, kind: 'Certificate', namespace})
  return blockingObjects(
    certificates.filter((each) => textAt(each, 'spec.secretName') === secretName),
    look,
  )
}

const AUTHORITIES: Read['only'] = {what: 'the Certificate of a CA', test: (each) => !!booleanAt(each, 'spec.isCA')}

export const issuerKind: Kind = {
  match: [`Issuer.${CERT_MANAGER}`, `ClusterIssuer.${CERT_MANAGER}`],
  judge: judgeReadyCondition,
  causes: firstCauseOf(signingCertificate),
  reads: {
    causes: ({metadata}) => [
      inspects(`Certificate.${CERT_MANAGER}`, {only: metadata.namespace ? undefined : AUTHORITIES}),
      ...componentReads(),
    ],
  },
}
