import {conditionOf} from '../model/conditions.js'
import {recordAt, textAt, textsAt} from '../model/fields.js'
import type {KubeObject} from '../model/object.js'
import {pending, type Verdict} from '../model/verdict.js'
import {listed} from '../model/words.js'
import {currentConditions} from './conventions/condition-list.js'
import {staleCondition, staleStatus} from './staleness.js'

// A paused controller never catches up. The upper-case words are a cloud's own state, true whatever the generation.
const OUTRANKS_STALENESS = new Set(['Paused', 'Suspended', 'CREATING', 'UPDATING', 'FAILED'])

/** `pending` once deletion has begun. */
export function terminating(object: KubeObject): Verdict | undefined {
  const since = textAt(object, 'metadata.deletionTimestamp')
  if (!since) return undefined
  const finalizers = textsAt(object, 'metadata.finalizers')
  const noun = finalizers.length === 1 ? 'finalizer' : 'finalizers'
  const held = finalizers.length ? `, held by ${noun} ${listed(finalizers, 5)}` : ''
  return pending('Terminating', `being deleted${held}`, {since})
}

// A rule refines a deletion by answering Deleting or Terminating, with whatever else holds the deletion up.
function refined(deletion: Verdict, {reason, message}: Verdict): Verdict {
  if (!/^(deleting|terminating)$/i.test(reason)) return deletion
  return {...deletion, reason, message: message ? `${deletion.message}; ${message}` : deletion.message}
}

function staleReady(object: KubeObject): Verdict | undefined {
  // The cheap test comes first, since every object passes here. In a history the last entry need not be the newest.
  if (!staleCondition(object, conditionOf(object, 'Ready'))) return undefined
  const newest = currentConditions(recordAt(object, 'status') ?? {}).find(({type}) => type === 'Ready')
  return staleCondition(object, newest)
}

/** What holds for every kind: an object that is going away, or whose status is out of date, is not ready. */
export function withLifecycle(object: KubeObject, own: Verdict): Verdict {
  const counts = own.replicas && {replicas: own.replicas}
  const deletion = terminating(object)
  if (deletion) return {...refined(deletion, own), ...counts}
  if (own.state !== 'ready' && OUTRANKS_STALENESS.has(own.reason)) return own
  const stale = staleStatus(object) ?? staleReady(object)
  return stale ? {...stale, ...counts} : own
}
