import type {Command} from '@oclif/core'

import {UsageError} from '../model/errors.js'
import {suggestion} from '../model/suggestion.js'
import {normalise, type FlagShapes} from './argv.js'

/** Keyed by the words that name each command, as in `certmanager check`. */
export type FlagsByCommand = Readonly<Record<string, {flags?: FlagShapes; summary?: string; strict?: boolean}>>

export type Invocation = {to: 'command'; name: string; argv: string[]} | {to: 'help'; name?: string} | {to: 'version'}

export type CommandTable = Readonly<Record<string, Command.Class & {exitCodes?: string}>>

const HELP: FlagShapes = {help: {type: 'boolean', char: 'h'}}

function commandIn(words: readonly string[], commands: FlagsByCommand): string | undefined {
  return Object.keys(commands).find((name) => name.split(' ').every((word, index) => words[index] === word))
}

/** Flags may stand before or between the words of a command, so all commands' flags are needed to find them. */
function wordsOf(argv: readonly string[], commands: FlagsByCommand): string[] {
  if (commandIn(argv, commands)) return [...argv]
  const shapes = Object.values(commands).reduce((all, {flags}) => ({...all, ...flags}), HELP)
  return normalise(argv, shapes).words
}

function unknownCommand(words: readonly string[], commands: FlagsByCommand): UsageError {
  const names = Object.keys(commands)
  const choices = `the commands are ${names.join(', ')}`
  const [first] = words
  if (first === undefined) return new UsageError(`no command was given; ${choices}`)
  const inTopic = names.find((name) => name.startsWith(`${first} `))
  const typed = words.slice(0, inTopic ? 2 : 1).join(' ')
  const near = inTopic ? `; did you mean ${inTopic}?` : suggestion(words.slice(0, 2).join(' '), names)
  return new UsageError(`unknown command "${typed}"${near || suggestion(first, names) || `; ${choices}`}`)
}

/** Decides what a command line asks for. Anything that it does not recognise is a usage error. */
export function route(argv: readonly string[], commands: FlagsByCommand): Invocation {
  if (argv.length === 1 && (argv[0] === '--version' || argv[0] === 'version')) return {to: 'version'}
  const found = wordsOf(argv, commands)
  const asksHelp = found[0] === 'help'
  const words = asksHelp ? found.slice(1) : found
  if (words.length === 1 && words[0] === 'options') return {to: 'help', name: 'options'}
  const name = commandIn(words, commands)
  if (name === undefined) {
    const helpFlag = argv.includes('--help') || argv.includes('-h')
    const inTopic = Object.keys(commands).find((each) => words.length === 1 && each.startsWith(`${words[0]} `))
    if ((asksHelp || helpFlag) && (words.length === 0 || inTopic)) return {to: 'help', name: inTopic}
    throw unknownCommand(words, commands)
  }
  const line = normalise(argv, {...commands[name]?.flags, ...HELP})
  if (asksHelp || line.flags.includes('--help')) return {to: 'help', name}
  return {to: 'command', name, argv: [...line.flags, '--', ...line.words.slice(name.split(' ').length)]}
}
