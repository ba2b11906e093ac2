import {isRecord} from './fields.js'
import type {JsonPath, Operand, Step} from './jsonpath-syntax.js'

export {parseJsonPath, type JsonPath} from './jsonpath-syntax.js'

function childrenOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : []
}

function withDescendants(value: unknown): unknown[] {
  return [value, ...childrenOf(value).flatMap(withDescendants)]
}

function valuesOf(operand: Operand, item: unknown): unknown[] {
  return 'path' in operand ? select(operand.path, item) : [operand.literal]
}

function compare(left: unknown, operator: string, right: unknown): boolean {
  // kubectl stops with an error here. Matching nothing is as safe, even for `!=`.
  if (typeof left !== typeof right || typeof left === 'object') return false
  if (operator === '==') return left === right
  if (operator === '!=') return left !== right
  if (left === right) return operator.endsWith('=')
  return (left as string | number) < (right as string | number) === operator.startsWith('<')
}

function passes({left, comparison}: Extract<Step, {is: 'filter'}>, item: unknown): boolean {
  const lefts = valuesOf(left, item)
  if (!comparison) return lefts.length > 0
  const rights = valuesOf(comparison.right, item)
  return lefts.length === 1 && rights.length === 1 && compare(lefts[0], comparison.operator, rights[0])
}

function follow(step: Step, value: unknown): unknown[] {
  const items: unknown[] = Array.isArray(value) ? value : []
  switch (step.is) {
    case 'field':
      return isRecord(value) && Object.hasOwn(value, step.name) ? [value[step.name]] : []
    case 'wildcard':
      return childrenOf(value)
    case 'descent':
      return withDescendants(value)
    case 'index':
      return [items.at(step.index)]
    case 'slice':
      return items.slice(step.start, step.end).filter((_, index) => index % step.stride === 0)
    case 'union':
      return [...new Set(step.paths.flatMap((path) => select(path, value)))]
    case 'filter':
      return items.filter((item) => passes(step, item))
  }
}

/** The values that the path matches. Null counts as absent. */
export function select(path: JsonPath, root: unknown): unknown[] {
  return path.reduce<unknown[]>(
    (values, step) =>
      values.flatMap((value) => follow(step, value)).filter((next) => next !== undefined && next !== null),
    [root],
  )
}
