import {conditionsOf} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'

/** A namespace is Active from its creation on. All its conditions tell what holds up its deletion. */
export function judgeNamespace(namespace: KubeObject): Verdict {
  const {deletionTimestamp} = namespace.metadata
  if (textAt(namespace, 'status.phase') !== 'Terminating' && !deletionTimestamp) return ready('Active', 'active')
  const obstacles = conditionsOf(namespace).flatMap(({status, message}) => (status === 'True' && message) || [])
  return pending('Terminating', [...(deletionTimestamp ? [] : ['being deleted']), ...obstacles].join('; '))
}
