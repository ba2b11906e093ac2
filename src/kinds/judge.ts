import {groupKind, type KubeObject} from '../model/object.js'
import type {Rule, RuleTable, Verdict} from '../model/verdict.js'
import {builtInRules} from './built-in/index.js'
import {isPlain} from './built-in/plain.js'
import {catalogueKindOf} from './catalogue/index.js'
import {certManagerRules} from './cert-manager/index.js'
import {clusterApiRuleFor} from './cluster-api/index.js'
import type {Definition} from './conventions/definition.js'
import {readStatus} from './conventions/index.js'
import {exists} from './conventions/unread.js'
import {withLifecycle} from './lifecycle.js'

export interface JudgeOptions {
  /** From `--rules`. They replace ours. */
  userRules?: RuleTable
  /** What the cluster says about the kind. Only the general reading uses it. */
  definition?: Definition
}

function lookUp(table: RuleTable | undefined, key: string): Rule | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined
}

/** The rule that takes the place of the general reading for this object, if there is one. */
export function ruleFor(object: KubeObject, userRules?: RuleTable): Rule | undefined {
  const key = groupKind(object)
  return (
    lookUp(userRules, key) ??
    lookUp(builtInRules, key) ??
    clusterApiRuleFor(object) ??
    lookUp(certManagerRules, key) ??
    (isPlain(object) ? exists : undefined)
  )
}

/** The verdict on one object alone. */
export function judge(object: KubeObject, now: number, {userRules, definition}: JudgeOptions = {}): Verdict {
  const rule = ruleFor(object, userRules)
  if (rule) return withLifecycle(object, rule(object, now))
  return withLifecycle(
    object,
    catalogueKindOf(object)?.judge?.(object, now, definition) ?? readStatus(object, definition),
  )
}
