import {conditionsOf} from '../../model/conditions.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'
import type {Namespace} from './types.js'

/** A namespace is Active from its creation on. All its conditions tell what holds up its deletion. */
function judgeNamespace(namespace: Namespace): Verdict {
  const {deletionTimestamp} = namespace.metadata
  if (namespace.status?.phase !== 'Terminating' && !deletionTimestamp) return ready('Active', 'active')
  const obstacles = conditionsOf(namespace).flatMap(({status, message}) => (status === 'True' && message) || [])
  return pending('Terminating', [...(deletionTimestamp ? [] : ['being deleted']), ...obstacles].join('; '), {
    fact: 'deleting',
  })
}

export const namespaceKind: Kind<Namespace> = {match: 'Namespace', judge: judgeNamespace}
