import {UsageError} from './errors.js'
import {recordAt, recordsAt, textAt, textsAt, valueAt} from './fields.js'
import type {KubeObject} from './object.js'

export interface Requirement {
  key: string
  operator: 'in' | 'notin' | 'exists' | 'absent' | 'gt' | 'lt'
  values: readonly string[]
}

const NAME = '[A-Za-z0-9](?:[-\\w.]{0,61}[A-Za-z0-9])?'
const KEY = `(?:[a-z0-9](?:[-a-z0-9.]{0,251}[a-z0-9])?/)?${NAME}`
const VALUE = new RegExp(`^(?:${NAME})?$`)
const PRESENCE = new RegExp(`^(!?)\\s*(${KEY})$`)
const COMPARISON = new RegExp(`^(${KEY})\\s*(==|=|!=|>|<)(.*)$`)
const SET = new RegExp(`^(${KEY})\\s+(in|notin)\\s*\\((.*)\\)$`)
const OPERATORS: Readonly<Record<string, Requirement['operator']>> = {
  '=': 'in',
  '==': 'in',
  in: 'in',
  '!=': 'notin',
  notin: 'notin',
  '>': 'gt',
  '<': 'lt',
}

function parseRequirement(term: string): Requirement | undefined {
  const presence = PRESENCE.exec(term)
  if (presence?.[2]) return {key: presence[2], operator: presence[1] ? 'absent' : 'exists', values: []}
  const set = SET.exec(term)
  const [, key, word = '', operand = ''] = set ?? COMPARISON.exec(term) ?? []
  const operator = OPERATORS[word]
  const values = (set ? operand.split(',') : [operand]).map((value) => value.trim())
  const valid = operator === 'gt' || operator === 'lt' ? /^\d+$/ : VALUE
  return key && operator && values.every((value) => valid.test(value)) ? {key, operator, values} : undefined
}

/** kubectl's `-l` syntax. */
export function parseLabelSelector(selector: string): Requirement[] {
  if (selector.trim() === '') return []
  return selector.split(/,(?![^()]*\))/).map((term) => {
    const requirement = parseRequirement(term.trim())
    if (requirement) return requirement
    throw new UsageError(
      `cannot read "${term.trim()}" in the label selector "${selector}"; write KEY=VALUE, KEY!=VALUE, KEY, !KEY or KEY in (A,B)`,
    )
  })
}

function holds({operator, values}: Requirement, value: string | undefined): boolean {
  if (value === undefined) return operator === 'absent' || operator === 'notin'
  switch (operator) {
    case 'in':
      return values.includes(value)
    case 'notin':
      return !values.includes(value)
    case 'gt':
      return /^\d+$/.test(value) && Number(value) > Number(values[0])
    case 'lt':
      return /^\d+$/.test(value) && Number(value) < Number(values[0])
    default:
      return operator === 'exists'
  }
}

export function matchesLabels(requirements: readonly Requirement[], labels: KubeObject['metadata']['labels']): boolean {
  return requirements.every((requirement) =>
    holds(requirement, labels && Object.hasOwn(labels, requirement.key) ? labels[requirement.key] : undefined),
  )
}

/** A Service's plain map of labels, in `-l` syntax. */
export function formatLabels(labels: unknown): string {
  return Object.entries(labels ?? {})
    .map(([key, value]) => `${key}=${String(value)}`)
    .join(',')
}

/** A workload's `matchLabels` and `matchExpressions`, in `-l` syntax. */
export function formatLabelSelector(selector: unknown): string {
  const expressions = recordsAt(selector, 'matchExpressions').map((expression) => {
    const key = textAt(expression, 'key') ?? ''
    const operator = textAt(expression, 'operator') ?? ''
    if (operator === 'Exists') return key
    if (operator === 'DoesNotExist') return `!${key}`
    return `${key} ${operator.toLowerCase()} (${textsAt(expression, 'values').join(',')})`
  })
  return [formatLabels(recordAt(selector, 'matchLabels')), ...expressions].filter(Boolean).join(',')
}

/** kubectl's `--field-selector` syntax. */
export function parseFieldSelector(selector: string): Requirement[] {
  const terms = selector.match(/(?:\\.|[^,])+/g) ?? []
  return terms.map((term) => {
    const [, key, word = '', value = ''] = /^\s*([\w.\-/]+)\s*(==|=|!=)((?:\\.|[^=])*)$/.exec(term) ?? []
    const operator = OPERATORS[word]
    if (key && operator) return {key, operator, values: [value.replace(/\\(.)/g, '$1')]}
    throw new UsageError(`cannot read "${term}" in the field selector "${selector}"; write FIELD=VALUE or FIELD!=VALUE`)
  })
}

export function matchesFields(requirements: readonly Requirement[], object: KubeObject): boolean {
  return requirements.every((requirement) => {
    const value = valueAt(object, requirement.key)
    const scalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    return holds(requirement, scalar ? String(value) : '')
  })
}
