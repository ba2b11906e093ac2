import {conditionsOf} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'

function judge(object: KubeObject): Verdict {
  const conditions = conditionsOf(object)
  const refusal = conditions.find(({type}) => type === 'Denied' || type === 'Failed')
  if (refusal) return failed(refusal.type, refusal.message ?? 'was not signed', {basis: `condition ${refusal.type}`})
  const basis = 'status.certificate'
  if (textAt(object, basis)) return ready('Issued', 'is signed', {basis})
  if (conditions.some(({type}) => type === 'Approved'))
    return pending('NotIssued', 'approved, but not yet signed', {basis})
  return pending('NotApproved', 'awaits approval', {basis: 'condition Approved'})
}

export const signingRequestKind: Kind = {match: 'CertificateSigningRequest.certificates.k8s.io', judge}
