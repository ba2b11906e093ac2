import type {Expression} from '../../kinds/rules/cel.js'
import {decide, describeExpression} from '../../kinds/rules/decision.js'
import {staleCondition, staleStatus} from '../../kinds/staleness.js'
import {conditionsOf} from '../../model/conditions.js'
import {isRecord, recordsAt, textAt} from '../../model/fields.js'
import type {JsonPath} from '../../model/jsonpath-syntax.js'
import {select} from '../../model/jsonpath.js'
import type {KubeObject} from '../../model/object.js'
import {isSecret} from '../../model/secrets.js'
import {pending, ready, reasonFrom, unknown, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {valuesRead} from './cel-values.js'
import {sameWord, type ConditionGoal, type JsonPathGoal} from './syntax.js'

const LONGEST_VALUE = 120
const MOST_VALUES = 6

export function judgeCondition({type, status}: ConditionGoal, object: KubeObject): Verdict {
  const entry = recordsAt(object, 'status.conditions').findLast((each) => sameWord(textAt(each, 'type') ?? '', type))
  const [condition] = conditionsOf({entries: [entry]}, 'entries')
  if (!condition) {
    const types = [...new Set(conditionsOf(object).map((each) => each.type))]
    const others = types.length > 0 ? `; it has ${listed(types, 8)}` : ''
    return pending('ConditionAbsent', `has no condition ${type} yet${others}`)
  }
  // As in kubectl, the condition's own generation is believed before that of the whole status.
  const stale = condition.observedGeneration === undefined ? staleStatus(object) : staleCondition(object, condition)
  if (stale) return stale
  // The status as it is written, since a few operators use other words than True, False and Unknown.
  const actual = textAt(entry, 'status') ?? condition.status
  const {since, reason, message} = condition
  if (sameWord(actual, status)) return ready('ConditionMet', `${condition.type} is ${actual}`, {since})
  const why = (message ?? reason) ? `: ${message ?? reason}` : ''
  return pending(reasonFrom(reason, 'ConditionNotMet'), `${condition.type} is ${actual}, not ${status}${why}`, {since})
}

export function readsStatus([first]: JsonPath): boolean {
  return first?.is !== 'field' || first.name === 'status'
}

/** The status, or a condition that the path leads through, may describe an older spec. */
function staleAlong(path: JsonPath, object: KubeObject): Verdict | undefined {
  if (!readsStatus(path)) return undefined
  const at = path.findLastIndex((step) => step.is === 'field' && step.name === 'conditions')
  const entries = at < 0 ? [] : select(path.slice(0, at + 2), object).filter(isRecord)
  const stale = conditionsOf({entries}, 'entries').flatMap((condition) => staleCondition(object, condition) ?? [])
  return staleStatus(object) ?? stale[0]
}

function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text)
}

export function judgeJsonPath({text, path, value}: JsonPathGoal, object: KubeObject): Verdict {
  const stale = staleAlong(path, object)
  if (stale) return stale
  const matches = select(path, object)
  const [match] = matches
  if (match === undefined) return pending('FieldAbsent', `${text} is not there yet`)
  if (matches.length > 1) {
    return unknown('AmbiguousPath', `${text} matches ${matches.length} values; narrow it to one, or use --for=cel=EXPR`)
  }
  if (value === undefined) return ready('ConditionMet', `${text} is there`)
  if (typeof match === 'object') return unknown('AmbiguousPath', `${text} is a list or an object, not a single value`)
  const actual = (typeof match === 'string' ? match : JSON.stringify(match)).trim()
  // The wanted value is as secret as the actual one.
  const secret = isSecret(object)
  if (actual === value)
    return ready('ConditionMet', `${text} ${secret ? 'has the wanted value' : `is ${quoted(actual)}`}`)
  return pending(
    'ValueDiffers',
    `${text} ${secret ? 'has another value' : `is ${quoted(actual)}, not ${quoted(value)}`}`,
  )
}

export function judgeCel(expression: Expression, object: KubeObject, now: number): Verdict {
  if (expression.names.has('status')) {
    const named = conditionsOf(object).filter(({type}) => expression.texts.has(type))
    const stale = staleStatus(object) ?? named.flatMap((condition) => staleCondition(object, condition) ?? [])[0]
    if (stale) return stale
  }
  const label = '--for=cel'
  const holds = decide(expression, object, now, label)
  if (typeof holds !== 'boolean') return holds
  const message = describeExpression(expression, object, label, holds)
  if (holds) return ready('ConditionMet', message)
  const values = isSecret(object) ? [] : valuesRead(expression, object)
  return pending('ConditionNotMet', values.length > 0 ? `${message}, as ${listed(values, MOST_VALUES)}` : message)
}
