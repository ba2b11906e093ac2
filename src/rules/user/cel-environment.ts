import {Environment, EvaluationError, type ASTNode} from '@marcbachmann/cel-js'
import {RE2JS} from 're2js'
import {Budget, type Evaluator} from './cel-budget.js'

const LONGEST_PATTERN = 1000
const MOST_PATTERNS = 100

interface Checker {
  check(node: ASTNode, scope: unknown): unknown
  getType(name: string): unknown
}

/** cel-js's form of a macro. */
interface Macro {
  typeCheck(checker: Checker, macro: unknown, scope: unknown): unknown
  evaluate(evaluator: Evaluator, macro: unknown, scope: unknown): unknown
}

function predicate(operands: readonly ASTNode[], test: (...values: unknown[]) => boolean): Macro {
  return {
    typeCheck(checker, _, scope) {
      for (const operand of operands) checker.check(operand, scope)
      return checker.getType('bool')
    },
    evaluate: (evaluator, _, scope) => test(...operands.map((operand) => evaluator.run(operand, scope))),
  }
}

class Sets {}
class Base64 {}

/** The functions of cel-go's extensions that Flux offers and cel-js lacks. */
function addExtensions(environment: Environment): void {
  const covers = (list: unknown[], others: unknown[]): boolean => others.every((other) => list.includes(other))
  environment
    .registerFunction('string.charAt(int): string', (text: string, at: bigint) => [...text][Number(at)] ?? '')
    .registerFunction('string.replace(string, string): string', (text: string, old: string, next: string) =>
      text.replaceAll(old, () => next),
    )
    .registerFunction('string(google.protobuf.Timestamp): string', (at: Date) => at.toISOString().replace('.000', ''))
    .registerType('Sets', Sets)
    .registerConstant('sets', 'Sets', new Sets())
    .registerFunction('Sets.contains(list, list): bool', (_, a: unknown[], b: unknown[]) => covers(a, b))
    .registerFunction(
      'Sets.equivalent(list, list): bool',
      (_, a: unknown[], b: unknown[]) => covers(a, b) && covers(b, a),
    )
    .registerFunction('Sets.intersects(list, list): bool', (_, a: unknown[], b: unknown[]) =>
      a.some((x) => b.includes(x)),
    )
    .registerType('Base64', Base64)
    .registerConstant('base64', 'Base64', new Base64())
    .registerFunction('Base64.encode(bytes): string', (_, bytes: Uint8Array) => Buffer.from(bytes).toString('base64'))
    .registerFunction('Base64.decode(string): bytes', (_, text: string) => Buffer.from(text, 'base64'))
}

/** cel-js, brought into line with the CEL that Flux runs, and given a cost limit. */
export class Cel {
  readonly budget = new Budget()
  readonly environment = new Environment({
    unlistedVariablesAreDyn: true,
    enableOptionalTypes: true,
    homogeneousAggregateLiterals: false,
  })
  private readonly patterns = new Map<string, RE2JS>()

  constructor() {
    addExtensions(this.environment)
    this.environment.registerFunction('matches(string, string): bool', (text, pattern) => this.matches(text, pattern))
    // Only a macro is handed the evaluator, so one runs once to get at it.
    let isMetered = false
    const meter: Macro = {
      typeCheck: (checker) => checker.getType('bool'),
      evaluate: (evaluator) => {
        if (!isMetered) this.budget.meter(evaluator)
        return (isMetered = true)
      },
    }
    this.environment.registerFunction('_meter(ast): bool', () => meter).evaluate('_meter(0)')
  }

  /** Replaces the two built-ins that cannot be overloaded. Call it on each node before the type check. */
  adapt(node: ASTNode): void {
    const macro = this.macroFor(node)
    if (macro) (node as ASTNode & {setMeta(key: string, value: Macro): void}).setMeta('macro', macro)
  }

  /** RE2, as the CEL standard asks: it runs in linear time, where cel-js would use a backtracking RegExp. */
  pattern(source: string): RE2JS {
    if (source.length > LONGEST_PATTERN)
      throw new EvaluationError(`a pattern is over ${LONGEST_PATTERN} characters long`)
    if (this.patterns.size > MOST_PATTERNS) this.patterns.clear()
    const pattern = this.patterns.get(source) ?? RE2JS.compile(source)
    this.patterns.set(source, pattern)
    return pattern
  }

  private macroFor({op, args}: ASTNode): Macro | undefined {
    if (op === 'rcall' && args[0] === 'matches' && args[2].length === 1) {
      return predicate([args[1], ...args[2]], (text, pattern) => this.matches(text, pattern))
    }
    // cel-js takes only a chain of names, not has(list[0].field).
    const field = op === 'call' && args[0] === 'has' && args[1].length === 1 ? args[1][0] : undefined
    if (field?.op !== '.' || field.args[0].op === '.?') return undefined
    const [owner, name] = field.args
    return predicate([owner], (value) =>
      value instanceof Map ? value.has(name) : Object.hasOwn(Object(value) as object, name),
    )
  }

  private matches(text: unknown, source: unknown): boolean {
    if (typeof text !== 'string' || typeof source !== 'string') throw new EvaluationError('matches() takes strings')
    const pattern = this.pattern(source)
    this.budget.spend(pattern.programSize() * (10 + text.length / 4))
    return pattern.test(text)
  }
}
