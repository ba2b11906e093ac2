import {UsageError} from '../../model/errors.js'
import {isRecord, textAt, valueAt, type Fields} from '../../model/fields.js'
import {compile, type Expression} from './cel.js'
import type {UserRule} from './rule.js'

// schemas/rules.schema.json says the same for editors.
const FIELDS = ['apiVersion', 'kind', 'current', 'inProgress', 'failed', 'message']

/** Gives the file and line of a mapping, or of one of its keys. */
export type PlaceOf = (node: unknown, key?: string) => string

/** A sentence with no quote, operator or call cannot be meant as CEL, unless it is a field's path. */
function isPlainText(message: string): boolean {
  return !/['"+([?]/.test(message) && !/^\w+(\.\w+)+$/.test(message.trim())
}

function parseRule(entry: Fields, placeOf: PlaceOf): UserRule {
  const refuse = (problem: string, key?: string): never => {
    throw new UsageError(`${placeOf(entry, key)}: ${problem}`)
  }
  const text = (key: string): string | undefined => {
    const value = entry[key] ?? ''
    // YAML reads `current: true` as a boolean.
    if (typeof value === 'string' || typeof value === 'boolean') return String(value).trim() ? String(value) : undefined
    return refuse(`"${key}" must be text; put it in quotes`, key)
  }
  const expression = (key: string, type: 'bool' | 'string' = 'bool'): Expression | undefined => {
    const source = text(key)
    return source === undefined ? undefined : compile(source, type, `${placeOf(entry, key)}, "${key}"`)
  }

  const stray = Object.keys(entry).find((key) => !FIELDS.includes(key))
  if (stray !== undefined) refuse(`a rule has no field "${stray.slice(0, 30)}"; it takes ${FIELDS.join(', ')}`, stray)
  const apiVersion = text('apiVersion') ?? refuse('the rule has no "apiVersion"')
  // A group without its version would be taken for a version of the core group, and never match.
  if (!/^([\w.-]+\/[\w.*-]+|v1)$/.test(apiVersion)) refuse('"apiVersion" must be GROUP/VERSION, or v1', 'apiVersion')
  const kind = text('kind') ?? refuse('the rule has no "kind"')
  if (!/^[A-Z][\w-]*$/.test(kind)) refuse('"kind" must be spelled as in a manifest, like Certificate', 'kind')
  const message = text('message')
  return {
    apiVersion,
    kind,
    place: placeOf(entry),
    inProgress: expression('inProgress'),
    failed: expression('failed'),
    current: expression('current') ?? refuse('the rule has no "current"'),
    message: message !== undefined && isPlainText(message) ? message.trim() : expression('message', 'string'),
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
