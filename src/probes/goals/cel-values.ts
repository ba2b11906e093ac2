import type {ASTNode} from '@marcbachmann/cel-js'

import type {Expression} from '../../kinds/rules/cel.js'
import {conditionsOf} from '../../model/conditions.js'
import type {Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'

const LONGEST_SHOWN = 200

/** The keys of a chain such as `status.conditions[0].type`, from the top of the object. */
function keysOf(node: ASTNode): string[] | undefined {
  const {op, args} = node
  if (op === 'id') return [args]
  if (op === '.' || op === '.?') return keysOf(args[0])?.concat(args[1])
  if (op !== '[]' && op !== '[?]') return undefined
  const key = args[1].op === 'value' ? args[1].args : undefined
  return typeof key === 'string' || typeof key === 'bigint' ? keysOf(args[0])?.concat(String(key)) : undefined
}

function pathText([first = '', ...rest]: readonly string[]): string {
  const step = (key: string): string => (/^\d+$/.test(key) ? `[${key}]` : /^\w+$/.test(key) ? `.${key}` : `['${key}']`)
  return first + rest.map(step).join('')
}

function valueIn(value: unknown, key: string): unknown {
  return typeof value === 'object' && value && Object.hasOwn(value, key) ? (value as Fields)[key] : undefined
}

/** Of the items of a list, only the fields that the expression names are shown. */
function shown(value: unknown, fields: string[]): string {
  if (value === undefined) return 'absent'
  const text = JSON.stringify(value, Array.isArray(value) ? fields : undefined)
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text
}

/** "status.readyReplicas is 1", for each field that the expression names. */
export function valuesRead({nodes}: Expression, object: KubeObject): string[] {
  const chains = nodes.map(keysOf).filter((keys) => keys !== undefined)
  const fields = chains.flatMap((keys) => keys.slice(1))
  const isWhole = (keys: string[]): boolean =>
    !chains.some((other) => other.length > keys.length && keys.every((key, at) => other[at] === key))
  const variables = {
    condition: Object.fromEntries(conditionsOf(object).map((each) => [each.type, each])),
    status: {},
    ...object,
  }
  // A chain that starts anywhere else starts at a variable of a macro.
  const read = chains.filter((keys) => Object.hasOwn(variables, keys[0] ?? '') && isWhole(keys))
  return [
    ...new Set(read.map((keys) => `${pathText(keys)} is ${shown(keys.reduce<unknown>(valueIn, variables), fields)}`)),
  ]
}
