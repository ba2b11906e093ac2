import {UsageError} from '../model/errors.js'
import {suggestion} from '../model/suggestion.js'

// oclif misreads several of kubectl's spellings (`--all=false`, a repeated `-n`, flags before the command), so a
// command line is read here as kubectl would read it, and handed on in one plain spelling.

export interface FlagShape {
  type: 'boolean' | 'option'
  char?: string
  aliases?: readonly string[]
  multiple?: boolean
  allowNo?: boolean
  options?: readonly string[]
  summary?: string
  helpValue?: string | string[]
}

export type FlagShapes = Readonly<Record<string, FlagShape>>

export interface CommandLine {
  /** `--name`, `--no-name` or `--name=value`. */
  flags: string[]
  words: string[]
}

const BOOLEANS: Readonly<Record<string, boolean>> = {true: true, t: true, 1: true, false: false, f: false, 0: false}

function booleanOf(flag: string, text: string | undefined): boolean {
  const word = text?.toLowerCase() ?? 'true'
  if (Object.hasOwn(BOOLEANS, word)) return BOOLEANS[word] === true
  throw new UsageError(`${flag} takes true or false, not "${text}"`)
}

export function normalise(argv: readonly string[], shapes: FlagShapes): CommandLine {
  const entries = Object.entries(shapes)
  const rest = [...argv].reverse()
  const given = new Map<string, string[]>()
  const words: string[] = []

  function take(typed: string, [name, shape]: [string, FlagShape], attached?: string, negated = false): void {
    if (shape.type === 'boolean') {
      const on = booleanOf(typed, attached) !== negated
      given.set(name, on ? [`--${name}`] : shape.allowNo ? [`--no-${name}`] : [])
      return
    }
    const value = attached ?? rest.pop()
    // kubectl would take the next flag for the value, which hides a forgotten one.
    if (value === undefined || (attached === undefined && /^--?[a-z]/i.test(value))) {
      throw new UsageError(`${typed} needs a value`)
    }
    given.set(name, [...(shape.multiple ? (given.get(name) ?? []) : []), `--${name}=${value}`])
  }

  function takeLong(token: string): void {
    const [, word = '', attached] = /^--([^=]*)(?:=(.*))?$/s.exec(token) ?? []
    const plain = entries.find(([name, {aliases}]) => name === word || aliases?.includes(word))
    const negated = entries.find(([name, {allowNo}]) => allowNo && `no-${name}` === word)
    const entry = plain ?? negated
    if (entry) return take(`--${word}`, entry, attached, !plain)
    const known = entries.map(([name]) => `--${name}`)
    throw new UsageError(`unknown flag --${word}${suggestion(`--${word}`, known)}`)
  }

  function takeShort(letters: string): void {
    const [char = '', after] = [letters[0], letters.slice(1)]
    const entry = entries.find(([, shape]) => shape.char === char)
    if (!entry) throw new UsageError(`unknown flag -${char}`)
    if (after.startsWith('=')) return take(`-${char}`, entry, after.slice(1))
    if (entry[1].type === 'option') return take(`-${char}`, entry, after || undefined)
    take(`-${char}`, entry)
    if (after) takeShort(after)
  }

  for (let token = rest.pop(); token !== undefined; token = rest.pop()) {
    if (token === '--') words.push(...rest.splice(0).reverse())
    else if (token.startsWith('--')) takeLong(token)
    else if (token.startsWith('-') && token !== '-') takeShort(token.slice(1))
    else words.push(token)
  }
  return {flags: [...given.values()].flat(), words}
}
