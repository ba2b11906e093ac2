import {groupKind, type KubeObject} from '../../model/object.js'
import {isSecret} from '../../model/secrets.js'
import {failed, pending, ready, type Rule, type RuleTable, type Verdict} from '../../model/verdict.js'
import type {Expression} from './cel.js'
import {decide, describeExpression} from './decision.js'

/** One entry of a rules file. */
export interface UserRule {
  apiVersion: string
  kind: string
  /** Its file and line. */
  place: string
  inProgress?: Expression
  failed?: Expression
  current: Expression
  message?: Expression | string
}

const IN_ORDER = [
  ['inProgress', pending, 'InProgress'],
  ['failed', failed, 'Failed'],
  ['current', ready, 'Current'],
] as const

// Annotations go too, since last-applied-configuration repeats the values.
function withoutValues({apiVersion, kind, type, metadata}: KubeObject): KubeObject {
  return {apiVersion, kind, type, metadata: {...metadata, annotations: {}}}
}

/** A message that cannot be evaluated gives way to ours: it never changes a verdict. */
function messageFor({message}: UserRule, object: KubeObject, now: number): string | undefined {
  if (typeof message !== 'object') return message
  const evaluation = message.evaluate(isSecret(object) ? withoutValues(object) : object, now)
  return evaluation.is === 'value' && typeof evaluation.value === 'string' && evaluation.value
    ? evaluation.value
    : undefined
}

function judgeBy(rule: UserRule, object: KubeObject, now: number): Verdict {
  const explain = (field: string, expression: Expression, holds: boolean): string =>
    messageFor(rule, object, now) ?? describeExpression(expression, object, `the rule's "${field}"`, holds)
  for (const [field, verdict, reason] of IN_ORDER) {
    const expression = rule[field]
    if (!expression) continue
    const holds = decide(expression, object, now, `the rule's "${field}"`)
    if (holds === true) return verdict(reason, explain(field, expression, true))
    if (holds !== false) return holds
  }
  return pending('NotCurrent', explain('current', rule.current, false))
}

/** As in Flux, a rule covers every version of its kind. One for the object's own version is preferred, then the last. */
export function ruleTableOf(rules: readonly UserRule[]): RuleTable {
  const entries = rules.map((last): [string, Rule] => {
    const alike = rules.filter((rule) => groupKind(rule) === groupKind(last))
    const judge: Rule = (object, now) => {
      const rule = alike.findLast(({apiVersion}) => apiVersion === object.apiVersion) ?? last
      return {...judgeBy(rule, object, now), basis: `the rule in ${rule.place}`}
    }
    return [groupKind(last), judge]
  })
  return Object.fromEntries(entries)
}
