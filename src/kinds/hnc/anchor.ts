import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'
import {HNC, notReconciled} from './conditions.js'

// https://github.com/kubernetes-sigs/hierarchical-namespaces/blob/edf6ade7/internal/anchor/reconciler.go
function judgeAnchor(anchor: KubeObject): Verdict {
  const {name, namespace = 'its namespace'} = anchor.metadata
  const state = textAt(anchor, 'status.status')
  switch (state) {
    case undefined:
      return notReconciled()
    case 'Ok':
      return ready(state, `namespace ${name} is a subnamespace of ${namespace}`)
    case 'Missing':
      return pending(state, `HNC has not been able to create namespace ${name} yet`)
    case 'Conflict':
      return failed(state, `conflict: namespace ${name} already exists, and is not a subnamespace of ${namespace}`)
    case 'Forbidden':
      return failed(state, `forbidden: namespace ${name} is excluded from HNC, so it cannot be a subnamespace`)
    default:
      return unknown('UnrecognizedStatus', `its status is ${state}`)
  }
}

export const anchorKind: Kind = {match: `SubnamespaceAnchor.${HNC}`, judge: judgeAnchor}
