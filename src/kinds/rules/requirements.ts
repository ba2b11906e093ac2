// A rule's `requires` and `ignores` name fields by their path, and conditions by their type.

import {conditionOf} from '../../model/conditions.js'
import {isRecord, recordsAt, textAt, valueAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import type {Verdict} from '../../model/verdict.js'
import {fitsWildcard} from '../../model/wildcard.js'
import {cite} from '../conventions/conditions.js'
import {verdictOf} from '../conventions/evidence.js'
import {isBlank, notYet} from '../conventions/unread.js'
import {staleCondition} from '../staleness.js'

const FIELD = /^(status|spec)\./

/** The verdict on a condition that must be there, current and True. */
export function requiredCondition(object: KubeObject, type: string): Verdict {
  const condition = conditionOf(object, type)
  if (!condition) return notYet(`the ${type} condition`, `condition ${type}`)
  const rank = condition.status === 'True' ? 'goodSummary' : 'badSummary'
  return staleCondition(object, condition) ?? verdictOf(cite(condition, rank))
}

/** A verdict for each condition, and for each field that is absent. `Synced?` is required only where it is present. */
export function requirements(object: KubeObject, names: readonly string[]): Verdict[] {
  return names.flatMap((name) => {
    if (FIELD.test(name)) return isBlank(valueAt(object, name)) ? notYet(name, name) : []
    const type = name.replace(/\?$/, '')
    return type === name || conditionOf(object, type) ? requiredCondition(object, type) : []
  })
}

function replaced(value: unknown, [key, ...rest]: readonly string[], next: unknown): unknown {
  if (key === undefined) return next
  return isRecord(value) && Object.hasOwn(value, key) ? {...value, [key]: replaced(value[key], rest, next)} : value
}

/** A copy without these fields and conditions. */
export function without(object: KubeObject, names: readonly string[]): KubeObject {
  return names.reduce((left, name) => {
    if (FIELD.test(name)) return replaced(left, name.split('.'), null) as KubeObject
    const kept = recordsAt(left, 'status.conditions').filter((each) => !fitsWildcard(name, textAt(each, 'type') ?? ''))
    return replaced(left, ['status', 'conditions'], kept) as KubeObject
  }, object)
}
