import type {RuleTable} from '../../model/verdict.js'

export const clusterApiRules: RuleTable = {}
