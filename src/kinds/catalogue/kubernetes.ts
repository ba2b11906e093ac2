import {conditionsOf} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import {failed, pending, ready} from '../../model/verdict.js'
import {required, type Judge, type JudgeTable} from './judges.js'

const signingRequest: Judge = (object) => {
  const conditions = conditionsOf(object)
  const refusal = conditions.find(({type}) => type === 'Denied' || type === 'Failed')
  if (refusal) return failed(refusal.type, refusal.message ?? 'was not signed', {basis: `condition ${refusal.type}`})
  const basis = 'status.certificate'
  if (textAt(object, basis)) return ready('Issued', 'is signed', {basis})
  if (conditions.some(({type}) => type === 'Approved'))
    return pending('NotIssued', 'approved, but not yet signed', {basis})
  return pending('NotApproved', 'awaits approval', {basis: 'condition Approved'})
}

/** Rarely awaited built-in kinds that the general reading would get wrong. */
export const kubernetes: JudgeTable = {
  'CertificateSigningRequest.certificates.k8s.io': signingRequest,
  // Its conditions are at the top level.
  ComponentStatus: (object) => required({...object, status: {conditions: object.conditions}}, 'Healthy'),
}
