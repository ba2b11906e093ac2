import {groupKind, type KubeObject} from '../model/object.js'
import type {Rule, RuleTable, Verdict} from '../model/verdict.js'
import {builtInRules} from './built-in/index.js'
import {certManagerRules} from './cert-manager/index.js'
import {clusterApiRules} from './cluster-api/index.js'
import {readStatus, type Definition} from './general/index.js'
import {withLifecycle} from './lifecycle.js'

export {terminating} from './lifecycle.js'

export interface JudgeOptions {
  /** From `--rules`. They replace ours. */
  userRules?: RuleTable
  /** What the cluster says about a custom kind. */
  definition?: Definition
}

function lookUp(table: RuleTable | undefined, key: string): Rule | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined
}

/** The rule that is written for this object's kind, if there is one. */
export function ruleFor(object: KubeObject, userRules?: RuleTable): Rule | undefined {
  const key = groupKind(object)
  return (
    lookUp(userRules, key) ?? lookUp(builtInRules, key) ?? lookUp(clusterApiRules, key) ?? lookUp(certManagerRules, key)
  )
}

/** The verdict on one object alone. */
export function judge(object: KubeObject, now: number, {userRules, definition}: JudgeOptions = {}): Verdict {
  const rule = ruleFor(object, userRules)
  return withLifecycle(object, rule ? rule(object, now) : readStatus(object, now, definition))
}
