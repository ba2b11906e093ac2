import {loadAll, YAMLException, type LoadOptions, type State} from 'js-yaml'

import {isRecord} from '../../model/fields.js'
import {errorAt, MOST_ALIASED_VALUES, MOST_DEPTH, TOO_DEEP, UNRENDERED, type Document} from './document.js'
import {KUBECTL_SCHEMA} from './yaml-schema.js'

// Deep enough for the items of a List, and for those of `spec.healthCheckExprs`.
const LOCATED_DEPTH = 4
const CHARACTERS_PER_VALUE = 100
const TOO_MANY_ALIASES = `aliases expand to more than ${MOST_ALIASED_VALUES} values`
// kubectl drops a tag that it does not know, which would turn the CEL `!has(a) && b` into `b`.
const TAGGED = 'YAML takes a leading ! for a tag; put the value in quotes'
// `{{ .Values.name }}` is valid YAML: a mapping whose key is a mapping, which js-yaml turns into this.
const TEMPLATE_KEY = '[object Object]'

// The parser notices these a line or two late, and gives a reason that does not help.
const PASTING_MISTAKES: readonly [RegExp, string][] = [
  [/^```/m, 'remove the Markdown fence (```)'],
  [/^\/[/*]/m, 'remove the comment above, or begin it with #'],
  [/(^ *|[:-])\u00A0/m, 'replace the no-break spaces (U+00A0) on or above this line with plain ones'],
]

type RefuseLine = (line: number, problem: string) => never

/** Follows the parser from node to node, for line numbers and for mistakes that are valid YAML. Lines count from 0. */
class NodeTracker {
  readonly roots: {value: unknown; line: number}[] = []
  readonly lines = new Map<unknown, number>()
  /** By position in the text, since the parser may close one node twice. */
  readonly aliases = new Map<number, {value: unknown; line: number; depth: number}>()
  private readonly open: number[] = []
  private kinds = 0
  private metadatas = 0

  constructor(private readonly refuse: RefuseLine) {}

  get openLine(): number {
    return this.open.at(-1) ?? 0
  }

  follow(event: 'open' | 'close', state: State): void {
    if (event === 'open') return void this.open.push(state.line)
    const depth = this.open.length
    const line = this.open.pop() ?? 0
    const value: unknown = state.result
    if ('tag' in state && state.tag === '!') this.refuse(line, TAGGED)
    if (!state.kind && value !== null) this.aliases.set(state.position, {value, line, depth})
    else if (isRecord(value)) {
      if (TEMPLATE_KEY in value) this.refuse(line, UNRENDERED)
      if (depth <= LOCATED_DEPTH) this.lines.set(value, line)
    }
    if (depth === 2) this.noteTopKey(value, line)
    if (depth > 1) return
    this.roots.push({value, line})
    this.kinds = this.metadatas = 0
  }

  // The last of two equal keys wins, which here would drop a whole object unseen.
  private noteTopKey(key: unknown, line: number): void {
    if (key === 'kind') this.kinds++
    if (key === 'metadata') this.metadatas++
    if (this.kinds > 1 && this.metadatas > 1) this.refuse(line, 'a second object in one document; put --- between them')
  }
}

/** Aliases are shared, not copied, so they cost nothing until something walks them. This walk gives up early. */
function checkAliases({aliases}: NodeTracker, refuse: RefuseLine): void {
  let values = 0
  const walk = (value: unknown, line: number, depth: number): void => {
    values += typeof value === 'string' ? 1 + Math.floor(value.length / CHARACTERS_PER_VALUE) : 1
    if (values > MOST_ALIASED_VALUES) refuse(line, TOO_MANY_ALIASES)
    if (depth > MOST_DEPTH) refuse(line, `this alias holds itself, or ${TOO_DEEP}`)
    if (typeof value === 'object' && value) for (const inner of Object.values(value)) walk(inner, line, depth + 1)
  }
  for (const {value, line, depth} of aliases.values()) walk(value, line, depth)
}

// js-yaml's reasons quote aliases and tags, which is what an unquoted password that begins with * or ! becomes.
function problemOf({reason, mark}: YAMLException, text: string): string {
  const lineStart = mark.position - mark.column
  const [line = ''] = text.slice(lineStart, mark.position + 200).split('\n', 1)
  if (/\{\{|\{%|<%/.test(line)) return UNRENDERED
  if (reason.includes('maxDepth')) return TOO_DEEP
  if (reason.includes('maxTotalMergeKeys')) return TOO_MANY_ALIASES
  if (reason.includes('alias')) return 'an alias names no anchor; put a value that begins with * in quotes'
  if (/\btag\b/i.test(reason)) return TAGGED
  const nearby = text.slice(Math.max(0, lineStart - 200), lineStart) + line
  return `not valid YAML or JSON: ${PASTING_MISTAKES.find(([sign]) => sign.test(nearby))?.[1] ?? reason}`
}

function linesToKey(text: string, start: number, key: string): number {
  const keys = text
    .split('\n')
    .slice(start)
    .map((line) => /^[\s{"'-]*(\w+)["']?\s*:/.exec(line)?.[1])
  return Math.max(0, keys.indexOf(key))
}

/** The documents of a text that begins on the given line of its file. */
export function parseYaml(text: string, name: string, firstLine: number): Document[] {
  const refuse: RefuseLine = (line, problem) => {
    throw errorAt(name, firstLine + line, problem)
  }
  const tracker = new NodeTracker(refuse)
  const options: LoadOptions & {maxDepth: number; maxTotalMergeKeys: number} = {
    schema: KUBECTL_SCHEMA,
    // Lets the last of two equal keys win, as in kubectl.
    json: true,
    maxDepth: MOST_DEPTH,
    maxTotalMergeKeys: MOST_ALIASED_VALUES,
    listener: (event, state) => tracker.follow(event, state),
  }
  try {
    loadAll(text, null, options)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const problem = problemOf(error, text)
    // A tag is found wanting only after its value, which may end on a later line.
    refuse(problem === TAGGED ? tracker.openLine : error.mark.line, problem)
  }
  checkAliases(tracker, refuse)
  return tracker.roots
    .filter(({value}) => value !== null)
    .map(({value, line}) => ({
      value,
      line: firstLine + line,
      lineOf(node, key) {
        const start = tracker.lines.get(node) ?? line
        return firstLine + start + (key ? linesToKey(text, start, key) : 0)
      },
    }))
}
