import {UsageError} from '../../model/errors.js'
import {parseJsonPath, type JsonPath} from '../../model/jsonpath-syntax.js'

export interface ConditionGoal {
  form: 'condition'
  type: string
  status: string
}

export interface JsonPathGoal {
  form: 'jsonpath'
  /** The path as it was typed. */
  text: string
  path: JsonPath
  /** Without one, the field need only be there. */
  value?: string
}

const WORDS = ['create', 'delete', 'ready', 'drainable', 'drained'] as const

/** One value of `--for`. */
export type ParsedGoal = ConditionGoal | JsonPathGoal | {form: 'cel'; source: string} | {form: (typeof WORDS)[number]}

const FORMS = 'condition=TYPE[=STATUS], jsonpath=PATH[=VALUE], cel=EXPR, create, delete, ready, drainable or drained'
// The path ends at the first `=` that is not escaped or inside brackets.
const PATH_AND_VALUE = /^((?:\\.|\[(?:"[^"]*"|'[^']*'|\[[^\]]*\]|[^[\]"'])*\]|[^=[\\])*)(?:=(.*))?$/s

// Quotes arrive from shells that keep them, such as cmd.exe, and from argument lists in manifests.
function unquoted(text: string): string {
  return text.replace(/^['"]+|['"]+$/g, '')
}

function parseCondition(text: string): ConditionGoal {
  const [type = '', ...rest] = text.split('=').map(unquoted)
  const status = rest.length > 0 ? rest.join('=') : 'True'
  if (type && status) return {form: 'condition', type, status}
  throw new UsageError('--for=condition needs a type, as in condition=Ready or condition=Ready=False')
}

function parseJsonPathGoal(argument: string): JsonPathGoal {
  const [, quoted, value] = PATH_AND_VALUE.exec(argument) ?? []
  if (quoted === undefined) throw new UsageError('--for=jsonpath: a bracket or a quote is not closed')
  const text = unquoted(quoted)
  const refuse = (problem: string): never => {
    throw new UsageError(`--for=jsonpath=${text}: ${problem}`)
  }
  if (value === '') refuse('there is no value after =; leave the = out to wait for any value')
  if (value?.startsWith('=')) refuse('write one = before the value, not two')
  if (text.endsWith('!')) refuse('only = can follow the path; for other comparisons use --for=cel=EXPR')
  try {
    return {form: 'jsonpath', text, path: parseJsonPath(text), value: value && unquoted(value).trim()}
  } catch (error) {
    if (error instanceof UsageError) refuse(error.message)
    throw error
  }
}

function parseGoal(text: string): ParsedGoal {
  const [, word = '', argument] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? []
  const form = word.toLowerCase()
  if (form === 'condition') return parseCondition(argument ?? '')
  if (form === 'jsonpath') return parseJsonPathGoal(argument ?? '')
  if (form === 'cel') return {form, source: argument ?? ''}
  const plain = WORDS.find((each) => each === form)
  if (plain && argument === undefined) return {form: plain}
  throw new UsageError(`--for cannot be "${word}${argument === undefined ? '' : '=...'}"; it takes ${FORMS}`)
}

function contradiction(a: ParsedGoal, b: ParsedGoal): string | undefined {
  if (a.form === 'delete' && b.form !== 'delete') return `--for=delete and --for=${b.form} cannot both hold`
  if (a.form === 'condition' && b.form === 'condition' && sameWord(a.type, b.type) && !sameWord(a.status, b.status)) {
    return `--for asks for condition ${a.type} to be both ${a.status} and ${b.status}`
  }
  if (a.form !== 'jsonpath' || b.form !== 'jsonpath' || a.value === undefined || b.value === undefined) return undefined
  const clash = a.value !== b.value && JSON.stringify(a.path) === JSON.stringify(b.path)
  return clash ? `--for asks for two different values of ${a.text}` : undefined
}

export function sameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** The values of `--for`, all of which must hold at once. */
export function parseGoals(texts: readonly string[]): ParsedGoal[] {
  const goals = texts.map(parseGoal)
  const [problem] = goals.flatMap((a) => goals.flatMap((b) => contradiction(a, b) ?? []))
  if (problem) throw new UsageError(`${problem}; to wait for one after the other, run two commands`)
  return goals
}
