import {conditionOf} from '../../model/conditions.js'
import {numberAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Verdict} from '../../model/verdict.js'
import {cite} from '../conventions/conditions.js'
import {verdictOf} from '../conventions/evidence.js'
import {readStatus} from '../conventions/index.js'
import {exists, notYet} from '../conventions/unread.js'
import type {Kind} from '../kind.js'
import {staleCondition} from '../staleness.js'

export type Judge = NonNullable<Kind['judge']>

/** Keyed by a Kind's `match`. */
export type JudgeTable = Readonly<Record<string, Judge>>

export function forKinds(group: string, kinds: readonly string[], judge: Judge): JudgeTable {
  return Object.fromEntries(kinds.map((kind) => [`${kind}.${group}`, judge]))
}

function isUnread({fact}: Verdict): boolean {
  return fact === 'noStatus' || fact === 'unrecognised'
}

/** Does it give a reason why the object is not ready? */
export function isObjection({state}: Verdict): boolean {
  return state === 'pending' || state === 'failed'
}

/** The verdict on a condition that must be there, current and True. */
export function required(object: KubeObject, type: string): Verdict {
  const condition = conditionOf(object, type)
  if (!condition) return notYet(`the ${type} condition`, `condition ${type}`)
  return (
    staleCondition(object, condition) ??
    verdictOf(cite(condition, condition.status === 'True' ? 'goodSummary' : 'badSummary'))
  )
}

/** `pending` if the counter at this path, which is left out when zero, is below what is desired. */
export function shortfall(object: KubeObject, path: string, desired: number, noun: string): Verdict | undefined {
  const count = numberAt(object, path) ?? 0
  return count < desired
    ? pending('ReplicasNotReady', `${count} of ${desired} ${noun} ready`, {basis: path})
    : undefined
}

/** For configuration that a controller reads but need not report on. */
export const configuration: Judge = (object, _now, definition) => {
  const general = readStatus(object, definition)
  return isUnread(general) ? exists() : general
}

/** For kinds that are known to report in this field: its absence is `pending`. */
export function reportsIn(path: string): Judge {
  return (object, _now, definition) => {
    const general = readStatus(object, definition)
    return isUnread(general) ? notYet(path, path) : general
  }
}

/** For kinds whose other conditions turn True before these appear. */
export function awaits(...types: string[]): Judge {
  return (object, _now, definition) => {
    const general = readStatus(object, definition)
    if (isObjection(general) || general.fact === 'exists') return general
    const verdicts = types.map((type) => required(object, type))
    return verdicts.find(isObjection) ?? (general.state === 'ready' ? general : (verdicts[0] ?? general))
  }
}
