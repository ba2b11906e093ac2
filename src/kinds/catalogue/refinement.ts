import {conditionOf} from '../../model/conditions.js'
import {numberAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Verdict} from '../../model/verdict.js'
import {cite} from '../conventions/conditions.js'
import {verdictOf, WEIGHT} from '../conventions/evidence.js'
import {exists, notYet} from '../conventions/unread.js'
import {staleCondition} from '../staleness.js'

/** Corrects the general reading of an object where its ecosystem needs that. */
export type Refinement = (object: KubeObject, general: Verdict) => Verdict

/** Keyed by `Kind.group`, or by `*.domain` for every kind in that group and the groups under it. */
export type RefinementTable = Readonly<Record<string, Refinement>>

export function forKinds(group: string, kinds: readonly string[], refinement: Refinement): RefinementTable {
  return Object.fromEntries(kinds.map((kind) => [`${kind}.${group}`, refinement]))
}

/** Did the general reading find nothing to go by? */
function isUnread({reason}: Verdict): boolean {
  return reason === 'NoStatus' || reason === 'UnrecognisedStatus'
}

/** Does it give a reason why the object is not ready? */
export function isObjection({state}: Verdict): boolean {
  return state === 'pending' || state === 'failed'
}

/** The verdict on a condition that must be there, current and True. */
export function required(object: KubeObject, type: string): Verdict {
  const condition = conditionOf(object, type)
  if (!condition) return notYet(`the ${type} condition`, `condition ${type}`)
  const state = condition.status === 'True' ? 'ready' : 'pending'
  return staleCondition(object, condition) ?? verdictOf(cite(condition, WEIGHT.summary, state))
}

/** `pending` if the counter at this path, which is left out when zero, is below what is desired. */
export function shortfall(object: KubeObject, path: string, desired: number, noun: string): Verdict | undefined {
  const count = numberAt(object, path) ?? 0
  return count < desired
    ? pending('ReplicasNotReady', `${count} of ${desired} ${noun} ready`, {basis: path})
    : undefined
}

/** For configuration that a controller reads but need not report on. */
export const configuration: Refinement = (_object, general) => (isUnread(general) ? exists() : general)

/** For kinds that are known to report in this field, so that its absence is a wait and not a riddle. */
export function reportsIn(path: string): Refinement {
  return (_object, general) => (isUnread(general) ? notYet(path, path) : general)
}

/** For kinds whose other conditions turn True before these appear. */
export function awaits(...types: string[]): Refinement {
  return (object, general) => {
    if (isObjection(general) || general.reason === 'Exists') return general
    const verdicts = types.map((type) => required(object, type))
    return verdicts.find(isObjection) ?? (general.state === 'ready' ? general : (verdicts[0] ?? general))
  }
}
