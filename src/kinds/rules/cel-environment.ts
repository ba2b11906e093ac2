import {Environment, EvaluationError, type ASTNode, type ParseResult} from '@marcbachmann/cel-js'
import {LRUCache} from 'lru-cache'
import {RE2JS} from 're2js'

import {Budget} from './cel-budget.js'
import {addExtensions} from './cel-extensions.js'
import {applying, has, mapOptional, variable, withOptionalItems, type Macro} from './cel-macros.js'

const LONGEST_PATTERN = 1000

const CASES = {
  lowerAscii: (text: string) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  upperAscii: (text: string) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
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
    let equality: ParseResult | undefined
    addExtensions(this.environment, (a, b) => {
      if (typeof a === 'string' || typeof b === 'string') return a === b
      return (equality ??= this.environment.parse('a == b'))({a, b}) === true
    })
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
  adapt(node: ASTNode, optionalItems: readonly number[]): void {
    const macro = this.macroFor(node) ?? withOptionalItems(node, optionalItems)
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
    if (op === 'rcall') return this.methodMacro(...args)
    // cel-js takes only a chain of names, not has(list[0].field).
    const field = op === 'call' && args[0] === 'has' && args[1].length === 1 ? args[1][0] : undefined
    if (field?.op !== '.') return undefined
    const [owner, name] = field.args
    return applying([owner], 'bool', ([value]) => has(value, name))
  }

  private methodMacro(name: string, receiver: ASTNode, [first, second, third]: readonly ASTNode[]): Macro | undefined {
    if (name === 'matches' && first && !second) {
      return applying([receiver, first], 'bool', ([text, pattern]) => this.matches(text, pattern))
    }
    if ((name === 'optMap' || name === 'optFlatMap') && first?.op === 'id' && second && !third) {
      return mapOptional(receiver, first.args, second, name === 'optFlatMap')
    }
    if ((name !== 'lowerAscii' && name !== 'upperAscii') || first) return undefined
    return applying([receiver], 'string', ([text]) => {
      if (typeof text === 'string') return CASES[name](text)
      const type = text === null ? 'null' : 'this type'
      throw new EvaluationError({
        code: 'no_matching_overload',
        message: `${name}() takes a string, not ${type}`,
        node: receiver,
      })
    })
  }

  private matches(text: unknown, source: unknown): boolean {
    if (typeof text !== 'string' || typeof source !== 'string') throw new EvaluationError('matches() takes strings')
    const pattern = this.pattern(source)
    this.budget.spend(pattern.programSize() * (10 + text.length / 4))
    return pattern.test(text)
  }
}
