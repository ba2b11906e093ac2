import type {CauseFinderTable} from '../../kinds/kind.js'
import {certificateCauses, challengeCauses, issuerCauses, orderCauses, requestCauses} from './chain.js'

export const certManagerCauses: CauseFinderTable = {
  'Certificate.cert-manager.io': certificateCauses,
  'CertificateRequest.cert-manager.io': requestCauses,
  'Issuer.cert-manager.io': issuerCauses,
  'ClusterIssuer.cert-manager.io': issuerCauses,
  'Order.acme.cert-manager.io': orderCauses,
  'Challenge.acme.cert-manager.io': challengeCauses,
}
