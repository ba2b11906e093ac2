// No field of CAPA's EKS kinds holds the state that AWS reports, so it is worked out from the traces that it leaves.

import type {Condition} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type CloudState, type Verdict} from '../../model/verdict.js'
import {errorIn} from '../cluster-api/conditions.js'

export function inState(state: CloudState, message: string, sign?: Verdict, since?: string): Verdict {
  const text = [message, sign?.message].filter(Boolean).join('; ')
  return pending(state, text, {
    cloudState: state,
    fact: state === 'DELETING' ? 'deleting' : undefined,
    since: since ?? sign?.since,
    severity: sign?.severity,
  })
}

export function cloudDeletion(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  // Not just any condition: a bastion host that was switched off stays Deleted.
  const own = conditions.filter(({type}) => type === 'EKSControlPlaneReady' || type === 'EKSNodegroupReady')
  const begun = own.find(({status, reason}) => status === 'False' && /^Delet(ing|ed)/.test(reason ?? ''))
  const failure = textAt(object, 'status.failureMessage')
  const trouble = failure ? pending('Failed', failure) : errorIn(conditions)
  // With a timestamp, the shared check says "being deleted" and names the finalizers.
  if (object.metadata.deletionTimestamp) return inState('DELETING', '', trouble)
  return begun && !failure ? inState('DELETING', 'being deleted', trouble, begun.since) : undefined
}
