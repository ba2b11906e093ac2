import type {KubeObject} from '../../model/object.js'
import {isSecret} from '../../model/secrets.js'
import {pending, unknown, type Verdict} from '../../model/verdict.js'
import type {Expression} from './cel.js'

const LONGEST_QUOTE = 200

// An error can quote a Secret's value, and an expression can hold the value that it is compared with.
function detail(text: string, object: KubeObject): string {
  if (isSecret(object)) return ''
  const line = text.replace(/\s+/g, ' ').trim()
  return `: ${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}...` : line}`
}

/** Whether the expression holds, or else the verdict that says why that cannot be told. */
export function decide(expression: Expression, object: KubeObject, now: number, label: string): boolean | Verdict {
  const evaluation = expression.evaluate(object, now)
  switch (evaluation.is) {
    case 'value':
      if (typeof evaluation.value === 'boolean') return evaluation.value
      return unknown('ExpressionError', `${label} gives neither true nor false${detail(expression.source, object)}`)
    case 'absent':
      return pending('FieldAbsent', `${label} needs a field that is not there yet${detail(evaluation.part, object)}`, {
        fact: 'unexplained',
      })
    case 'error':
      return unknown('ExpressionError', `${label} cannot be evaluated${detail(evaluation.problem, object)}`)
    case 'too-costly':
      return unknown('ExpressionTooCostly', `${label} takes too many steps to evaluate; simplify it`)
  }
}

export function describeExpression({source}: Expression, object: KubeObject, label: string, holds: boolean): string {
  return `${label} is ${holds}${detail(source, object)}`
}
