import {groupKind, type KubeObject} from '../model/object.js'
import type {Rule, RuleTable, Verdict} from '../model/verdict.js'
import type {Definition} from './conventions/definition.js'
import {readStatus} from './conventions/index.js'
import {withLifecycle} from './lifecycle.js'
import {known} from './registry.js'

export interface JudgeOptions {
  /** From `--rules`. They replace ours. */
  userRules?: RuleTable
  /** What the cluster says about the kind. */
  definition?: Definition
}

export function userRuleFor(object: KubeObject, userRules: RuleTable | undefined): Rule | undefined {
  return userRules && Object.hasOwn(userRules, groupKind(object)) ? userRules[groupKind(object)] : undefined
}

/** The verdict on one object alone. */
export function judge(object: KubeObject, now: number, {userRules, definition}: JudgeOptions = {}): Verdict {
  const own = userRuleFor(object, userRules)?.(object, now) ?? known('judge', object)?.(object, now, definition)
  return withLifecycle(object, own ?? readStatus(object, definition))
}
