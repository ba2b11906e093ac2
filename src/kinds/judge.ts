import type {KubeObject} from '../model/object.js'
import type {Verdict} from '../model/verdict.js'
import type {Definition} from './conventions/definition.js'
import {readStatus} from './conventions/index.js'
import {withLifecycle} from './lifecycle.js'
import {known} from './registry.js'
import {closestRule, type UserRule} from './rules/coverage.js'

export interface JudgeOptions {
  /** From `--rules`. They replace ours. */
  userRules?: readonly UserRule[]
  /** What the cluster says about the kind. */
  definition?: Definition
}

/** The verdict on one object alone. */
export function judge(object: KubeObject, now: number, {userRules, definition}: JudgeOptions = {}): Verdict {
  const own = closestRule(userRules, object)?.judge(object, now) ?? known('judge', object)?.(object, now, definition)
  return withLifecycle(object, own ?? readStatus(object, definition))
}
