// An ESLint rule: logic may not branch on the reason, message or basis of a verdict, since a controller can write any.
import ts from 'typescript'

const WORDS = new Set(['reason', 'message', 'basis'])

/** The property that an expression reads, directly or through destructuring. */
function propertyOf(node, checker) {
  const symbol = checker.getSymbolAtLocation(node)
  const declaration = symbol?.valueDeclaration
  if (!declaration || !ts.isBindingElement(declaration)) return symbol
  const name = (declaration.propertyName ?? declaration.name).getText()
  return checker.getTypeAtLocation(declaration.parent).getProperty(name)
}

export const factsNotWords = {
  meta: {messages: {words: 'Read a typed `fact`, or the object itself: a controller can write any {{name}}.'}},
  create(context) {
    const {program, esTreeNodeToTSNodeMap} = context.sourceCode.parserServices
    function check(given) {
      const node = given?.type === 'ChainExpression' ? given.expression : given
      const name = node?.property?.name ?? node?.name
      if (!WORDS.has(name)) return
      const property = propertyOf(esTreeNodeToTSNodeMap.get(node), program.getTypeChecker())
      const isOfVerdict = property?.declarations?.some(({parent}) => parent.name?.text === 'Verdict')
      if (isOfVerdict) context.report({node, messageId: 'words', data: {name}})
    }
    return {
      'BinaryExpression[operator=/^[!=]==$/][right.value=/./]': ({left}) => check(left),
      SwitchStatement: ({discriminant}) => check(discriminant),
      'CallExpression[callee.property.name=/^(includes|startsWith|endsWith|match)$/][arguments.0.type=Literal]': ({
        callee,
      }) => check(callee.object),
      'CallExpression[callee.property.name=/^(test|exec|has|includes)$/]'({callee: {object}, arguments: [first]}) {
        if (['Literal', 'ArrayExpression'].includes(object.type) || /^[A-Z_]+$/.test(object.name)) check(first)
      },
    }
  },
}
