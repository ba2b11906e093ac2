import type {Kind} from '../kind.js'
import {none} from '../leaves.js'
import {challengeKind, orderKind} from './acme.js'
import {requestKind} from './certificate-request.js'
import {certificateKind} from './certificate.js'
import {issuerKind} from './issuer.js'

export const certManagerKinds: readonly Kind[] = [
  certificateKind,
  requestKind,
  issuerKind,
  orderKind,
  challengeKind,
  // Its objects run no workloads, so looking for some would only cost requests.
  {match: '*.cert-manager.io', causes: none, pods: none},
]
