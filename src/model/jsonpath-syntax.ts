import {UsageError} from './errors.js'

// kubectl's JSONPath differs from RFC 9535 and from the libraries on npm: `\.` escapes a dot, a name may hold `/` and
// `-`, and a filter is one comparison, never a script.

export type Operand = {path: JsonPath} | {literal: string | number | boolean}

export type Step =
  | {is: 'field'; name: string}
  | {is: 'wildcard'}
  | {is: 'descent'}
  | {is: 'index'; index: number}
  | {is: 'slice'; start?: number; end?: number; stride: number}
  | {is: 'union'; paths: readonly JsonPath[]}
  | {is: 'filter'; left: Operand; comparison?: {operator: string; right: Operand}}

export type JsonPath = readonly Step[]

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`
const NAME = String.raw`(?:\\.|[^\s.,[\]$@{}\\])+`
const STEP = new RegExp(
  String.raw`\s*(?:(?<dots>\.\.?)(?<name>${NAME})?|\[\?\((?<filter>(?:${QUOTED}|[^'")])*)\)\]|\[(?<subscripts>(?:${QUOTED}|[^'"\]])*)\])`,
  'y',
)
const SUBSCRIPT = new RegExp(`(?:${QUOTED}|[^,])+`, 'g')
const ONLY_QUOTED = new RegExp(`^(?:${QUOTED})$`)
const COMPARISON = new RegExp(`^((?:${QUOTED}|[^'"!<>=])+)([!<>=]+)(.*)$`, 's')
const OPERATORS = ['==', '!=', '<', '<=', '>', '>=']

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, '$1')
}

function parseOperand(text: string): Operand {
  if (ONLY_QUOTED.test(text)) return {literal: unescaped(text.slice(1, -1))}
  if (/^[-+]?\d+(\.\d*)?$/.test(text)) return {literal: Number(text)}
  if (text === 'true' || text === 'false') return {literal: text === 'true'}
  if (/^[@$.]/.test(text)) return {path: parseSteps(text.replace(/^[@$]/, ''))}
  throw new UsageError('each side of a filter is a path from @, a number, true, false or text in quotes')
}

function parseFilter(text: string): Step {
  if (/&&|\|\|/.test(text.replace(new RegExp(QUOTED, 'g'), ''))) {
    throw new UsageError('a filter holds one comparison; for && and || use --for=cel=EXPR')
  }
  const [, left = text, operator, right = ''] = COMPARISON.exec(text) ?? []
  if (operator && !OPERATORS.includes(operator)) throw new UsageError(`a filter compares with ${OPERATORS.join(' ')}`)
  const comparison = operator ? {operator, right: parseOperand(right.trim())} : undefined
  return {is: 'filter', left: parseOperand(left.trim()), comparison}
}

function parseSubscript(text: string): Step {
  if (ONLY_QUOTED.test(text)) return {is: 'field', name: unescaped(text.slice(1, -1))}
  if (text === '*') return {is: 'slice', stride: 1}
  if (/^-?\d+$/.test(text)) return {is: 'index', index: Number(text)}
  const slice = /^(-?\d+)?:(-?\d+)?(?::([1-9]\d*)?)?$/.exec(text)
  if (!slice) throw new UsageError(`[${text}] is not an index, a slice, a name in quotes or a filter`)
  const [start, end, stride = 1] = slice.slice(1).map((digits) => (digits ? Number(digits) : undefined))
  return {is: 'slice', start, end, stride}
}

function stepsOf({dots, name, filter, subscripts}: Partial<Record<string, string>>): Step[] {
  if (filter !== undefined) return [parseFilter(filter)]
  if (subscripts !== undefined) {
    const steps = (subscripts.match(SUBSCRIPT) ?? ['']).map((text) => parseSubscript(text.trim()))
    return steps.length === 1 ? steps : [{is: 'union', paths: steps.map((step) => [step])}]
  }
  const descent: Step[] = dots === '..' ? [{is: 'descent'}] : []
  return name ? [...descent, name === '*' ? {is: 'wildcard'} : {is: 'field', name: unescaped(name)}] : descent
}

function parseSteps(text: string): JsonPath {
  const steps: Step[] = []
  for (let at = 0; at < text.length;) {
    STEP.lastIndex = at
    const match = STEP.exec(text)
    if (!match?.groups) throw new UsageError(`cannot read the path from "${text.slice(at)}" on`)
    at += match[0].length
    steps.push(...stepsOf(match.groups))
  }
  return steps
}

/** `{.a.b}`, or one of the relaxed forms `{a.b}`, `.a.b` and `a.b`. Throws a `UsageError`. */
export function parseJsonPath(text: string): JsonPath {
  const bare = (/^\{(.*)\}$/s.exec(text.trim())?.[1] ?? text).trim().replace(/^[$@]/, '')
  const path = parseSteps(/^[.[]/.test(bare) ? bare : `.${bare}`)
  if (path.length === 0 || bare.endsWith('.'))
    throw new UsageError('the path must end in a field, as {.status.phase} does')
  if (path.filter((step) => step.is === 'descent').length > 2) throw new UsageError('a path can hold .. at most twice')
  return path
}
