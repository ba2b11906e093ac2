import type {RuleTable} from '../../model/verdict.js'
import {judgeChallenge, judgeOrder} from './acme.js'
import {judgeCertificateRequest} from './certificate-request.js'
import {judgeCertificate} from './certificate.js'
import {judgeReadyCondition} from './ready-condition.js'

export const certManagerRules: RuleTable = {
  'Certificate.cert-manager.io': judgeCertificate,
  'CertificateRequest.cert-manager.io': judgeCertificateRequest,
  'Issuer.cert-manager.io': judgeReadyCondition,
  'ClusterIssuer.cert-manager.io': judgeReadyCondition,
  'Order.acme.cert-manager.io': judgeOrder,
  'Challenge.acme.cert-manager.io': judgeChallenge,
}
