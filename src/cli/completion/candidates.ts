import {normalise, type FlagShape, type FlagShapes} from '../argv.js'
import type {FlagsByCommand} from '../route.js'

/** What only a kubeconfig or a cluster can tell. `flags` are those typed so far, by name. */
export interface Lookup {
  contexts(flags: TypedFlags): Promise<readonly string[]>
  types(flags: TypedFlags): Promise<readonly string[]>
  names(type: string, flags: TypedFlags): Promise<readonly string[]>
}

export type TypedFlags = Readonly<Record<string, string>>

/** Words, each perhaps with a tab and a description; or `files`, to leave it to the shell. */
export type Candidates = readonly string[] | 'files'

const GOALS = ['ready', 'create', 'delete', 'drainable', 'drained', 'condition=', 'jsonpath=', 'cel=']

function described(word: string, summary: string | undefined): string {
  return summary ? `${word}\t${summary}` : word
}

function flagNamed(token: string, shapes: FlagShapes): [string, FlagShape] | undefined {
  return Object.entries(shapes).find(([name, {char}]) => token === `--${name}` || token === `-${char}`)
}

function flagWords(shapes: FlagShapes): string[] {
  return Object.entries(shapes).flatMap(([name, {summary, allowNo}]) => [
    described(`--${name}`, summary),
    ...(allowNo ? [`--no-${name}`] : []),
  ])
}

async function valuesOf(
  [name, shape]: [string, FlagShape],
  typed: string,
  flags: TypedFlags,
  lookup: Lookup,
): Promise<Candidates> {
  const earlier = typed.slice(0, typed.lastIndexOf(',') + 1)
  if (shape.options) return shape.options
  if (name === 'for') return GOALS
  if (name === 'namespace') return lookup.names('namespaces', flags)
  if (name === 'context' || name === 'contexts') return (await lookup.contexts(flags)).map((each) => earlier + each)
  return /FILE|DIR|PATH/.test(String(shape.helpValue)) ? 'files' : []
}

async function targetsAfter(
  words: readonly string[],
  typed: string,
  flags: TypedFlags,
  lookup: Lookup,
): Promise<Candidates> {
  const [first] = words
  const [type = '', name] = typed.split('/')
  if (name !== undefined) return (await lookup.names(type, flags)).map((each) => `${type}/${each}`)
  if (first !== undefined && !first.includes('/')) {
    return (await lookup.names(first, flags)).filter((each) => !words.includes(each))
  }
  const types = await lookup.types(flags)
  if (first !== undefined) return types.map((each) => `${each}/`)
  return ['cluster', 'everything', 'all', ...types].map((each) => typed.slice(0, typed.lastIndexOf(',') + 1) + each)
}

function commandWords(words: readonly string[], commands: FlagsByCommand): string[] {
  const typed = words.map((word) => `${word} `).join('')
  return Object.entries(commands)
    .filter(([name]) => name.startsWith(typed))
    .map(([name, {summary}]) => described(name.slice(typed.length).split(' ')[0] ?? '', summary))
}

/** What may stand for the last of the arguments, which is the one under the cursor. */
export async function candidatesFor(
  argv: readonly string[],
  commands: FlagsByCommand,
  lookup: Lookup,
): Promise<Candidates> {
  const before = argv.slice(0, -1)
  const current = argv.at(-1) ?? ''
  const name = Object.keys(commands).find((each) => each.split(' ').every((word, index) => before[index] === word))
  const command = name === undefined ? undefined : commands[name]
  const shapes = command?.flags ?? {}

  const [, attachedTo, attached] = /^(--?[^=]+)=(.*)$/.exec(current) ?? []
  const flag = flagNamed(attachedTo ?? before.at(-1) ?? '', shapes)
  const valued = flag?.[1].type === 'option' ? flag : undefined
  const typed = attached ?? current
  const line = normalise(valued && !attachedTo ? before.slice(0, -1) : before, shapes)
  const flags = Object.fromEntries(
    line.flags.map((each) => /^--([^=]+)=?(.*)$/s.exec(each)?.slice(1) ?? []),
  ) as TypedFlags

  let candidates: Candidates = []
  if (name === undefined) candidates = commandWords(line.words, commands)
  else if (valued) candidates = await valuesOf(valued, typed, flags, lookup)
  else if (current.startsWith('-')) candidates = flagWords(shapes)
  else if (command?.strict === false) candidates = await targetsAfter(line.words.slice(1), typed, flags, lookup)
  // kubectl does not filter.
  return candidates === 'files' ? candidates : candidates.filter((each) => each.startsWith(typed))
}
