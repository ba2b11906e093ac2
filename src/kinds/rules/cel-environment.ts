import {Environment, EvaluationError, Optional, type ASTNode} from '@marcbachmann/cel-js'
import {LRUCache} from 'lru-cache'
import {RE2JS} from 're2js'

import {Budget, type Evaluator} from './cel-budget.js'
import {addExtensions} from './cel-extensions.js'

const LONGEST_PATTERN = 1000

interface Checker {
  check(node: ASTNode, scope: unknown): unknown
  getType(name: string): unknown
}

/** cel-js's form of a macro. */
interface Macro {
  typeCheck(checker: Checker, macro: unknown, scope: unknown): unknown
  evaluate(evaluator: Evaluator, macro: unknown, scope: {getValue(name: string): unknown}): unknown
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

function has(owner: unknown, name: string): boolean {
  if (owner instanceof Optional) return owner.hasValue() && has(owner.value(), name)
  return owner instanceof Map ? owner.has(name) : Object.hasOwn(Object(owner) as object, name)
}

function variable(name: string, node: ASTNode): Macro {
  return {
    typeCheck: (checker) => checker.getType('dyn'),
    evaluate(_evaluator, _macro, scope) {
      const value = scope.getValue(name)
      if (value === undefined) throw new EvaluationError({code: 'unknown_variable', message: name, node})
      return value
    },
  }
}

/** cel-js, brought into line with the CEL that Flux runs, and given a cost limit. */
export class Cel {
  readonly budget = new Budget()
  readonly environment = new Environment({
    unlistedVariablesAreDyn: true,
    enableOptionalTypes: true,
    homogeneousAggregateLiterals: false,
  })
  private readonly patterns = new LRUCache<string, RE2JS>({max: 100, memoMethod: (source) => RE2JS.compile(source)})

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

  /** Replaces the built-ins that cannot be overloaded. Call it on each node before the type check. */
  adapt(node: ASTNode): void {
    const macro = this.macroFor(node)
    if (macro) (node as ASTNode & {setMeta(key: string, value: Macro): void}).setMeta('macro', macro)
  }

  /** RE2, as the CEL standard asks: it runs in linear time, where cel-js would use a backtracking RegExp. */
  pattern(source: string): RE2JS {
    if (source.length > LONGEST_PATTERN)
      throw new EvaluationError(`a pattern is over ${LONGEST_PATTERN} characters long`)
    return this.patterns.memo(source)
  }

  private macroFor(node: ASTNode): Macro | undefined {
    const {op, args} = node
    // The field of Secrets and Events, which the type of the same name would hide.
    if (op === 'id' && args === 'type') return variable(args, node)
    if (op === 'rcall' && args[0] === 'matches' && args[2].length === 1) {
      return predicate([args[1], ...args[2]], (text, pattern) => this.matches(text, pattern))
    }
    // cel-js takes only a chain of names, not has(list[0].field).
    const field = op === 'call' && args[0] === 'has' && args[1].length === 1 ? args[1][0] : undefined
    if (field?.op !== '.') return undefined
    const [owner, name] = field.args
    return predicate([owner], (value) => has(value, name))
  }

  private matches(text: unknown, source: unknown): boolean {
    if (typeof text !== 'string' || typeof source !== 'string') throw new EvaluationError('matches() takes strings')
    const pattern = this.pattern(source)
    this.budget.spend(pattern.programSize() * (10 + text.length / 4))
    return pattern.test(text)
  }
}
