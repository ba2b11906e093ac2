import {groupKind, type KubeObject} from '../../model/object.js'
import type {Rule, RuleTable} from '../../model/verdict.js'

export const clusterApiRules: RuleTable = {}

export function clusterApiRuleFor(object: KubeObject): Rule | undefined {
  return clusterApiRules[groupKind(object)]
}
