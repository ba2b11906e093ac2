import * as v from 'valibot'

import {UsageError} from '../../model/errors.js'
import {isRecord, textAt, valueAt, type Fields} from '../../model/fields.js'
import {compile, type Expression} from './cel.js'
import type {UserRule} from './rule.js'

// YAML reads `current: true` as a boolean.
const Text = v.pipe(v.union([v.string(), v.boolean()], 'must be text; put it in quotes'), v.transform(String))

// schemas/rules.schema.json says the same for editors.
const WrittenRule = v.strictObject({
  // A group without its version would be taken for a version of the core group, and never match.
  apiVersion: v.pipe(Text, v.regex(/^([\w.-]+\/[\w.*-]+|v1)$/, 'must be GROUP/VERSION, or v1')),
  kind: v.pipe(Text, v.regex(/^[A-Z][\w-]*$/, 'must be spelled as in a manifest, like Certificate')),
  current: Text,
  inProgress: v.optional(Text),
  failed: v.optional(Text),
  message: v.optional(Text),
})

/** Gives the file and line of a mapping, or of one of its keys. */
export type PlaceOf = (node: unknown, key?: string) => string

/** A sentence with no quote, operator or call cannot be meant as CEL, unless it is a field's path. */
function isPlainText(message: string): boolean {
  return !/['"+([?]/.test(message) && !/^\w+(\.\w+)+$/.test(message.trim())
}

function problemOf({type, expected, input, message}: v.BaseIssue<unknown>, key: string): string {
  if (expected === 'never')
    return `a rule has no field "${key.slice(0, 30)}"; it takes ${Object.keys(WrittenRule.entries).join(', ')}`
  return type === 'strict_object' && input === undefined ? `the rule has no "${key}"` : `"${key}" ${message}`
}

function parseRule(entry: Fields, placeOf: PlaceOf): UserRule {
  const filled = Object.entries(entry).filter(([, value]) =>
    typeof value === 'string' ? value.trim() : value !== null,
  )
  const {success, output, issues} = v.safeParse(WrittenRule, Object.fromEntries(filled))
  if (!success) {
    // A misspelled field is also a missing one, and the spelling is the cause.
    const issue = issues.find(({expected}) => expected === 'never') ?? issues[0]
    const key = v.getDotPath(issue) ?? ''
    throw new UsageError(`${placeOf(entry, key in entry ? key : undefined)}: ${problemOf(issue, key)}`)
  }
  const {inProgress, failed, current, message} = output
  const cel = (key: string, source: string, type: 'bool' | 'string' = 'bool'): Expression =>
    compile(source, type, `${placeOf(entry, key)}, "${key}"`)
  return {
    ...output,
    place: placeOf(entry),
    inProgress: inProgress ? cel('inProgress', inProgress) : undefined,
    failed: failed ? cel('failed', failed) : undefined,
    current: cel('current', current),
    message: message && (isPlainText(message) ? message.trim() : cel('message', message, 'string')),
  }
}

/** The rules of one document: a list, a single rule, or what holds a `healthCheckExprs` list, as a Kustomization does. */
export function parseRules(document: unknown, placeOf: PlaceOf): UserRule[] {
  const held = valueAt(document, 'healthCheckExprs') ?? valueAt(document, 'spec.healthCheckExprs')
  if (!held && textAt(document, 'metadata.name')) {
    throw new UsageError(`${placeOf(document)}: this is an object without spec.healthCheckExprs, not a list of rules`)
  }
  return [held ?? document].flat().map((entry: unknown) => {
    if (isRecord(entry)) return parseRule(entry, placeOf)
    throw new UsageError(`${placeOf(document)}: expected a list of rules, each with apiVersion, kind and current`)
  })
}
