import {CORE_SCHEMA, load} from 'js-yaml'

import type {Rule} from '../../model/verdict.js'
import {judgeByRule, type ParsedRule} from '../rules/rule.js'
import {parseRules} from '../rules/rules-file.js'

export interface CatalogueEntry extends ParsedRule {
  /** As it stands in its file, with the comment above it. */
  text: string
  judge: Rule
}

/** The build runs this module, and so the YAML and CEL libraries, only when this is first called. */
export function parseEntries(file: string, content: string): CatalogueEntry[] {
  return content.split(/\n\n(?=(?:#.*\n)*- )/).flatMap((text) => {
    const rules = parseRules(load(text, {schema: CORE_SCHEMA}) ?? [], () => `catalogue/${file}.yaml`)
    return rules.map((rule) => ({...rule, text: text.trim(), judge: (object, now) => judgeByRule(rule, object, now)}))
  })
}
