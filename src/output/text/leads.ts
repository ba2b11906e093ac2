import type {Blocker} from '../../model/report.js'
import {oneLine} from '../plain-text.js'
import type {View} from '../view.js'
import {wrap} from './wrap.js'

const SHELL_WORD = /(?:'[^']*'|\\.|[^ '\\])+/g
const NEXT = 'Next: '

/** A wrapped command must still run, so no word is broken and each line ends in a backslash. */
function wrapCommand(command: string, width: number): string[] {
  if (command.length <= width) return [command]
  const lines: string[] = []
  for (const word of command.match(SHELL_WORD) ?? []) {
    const last = lines.at(-1)
    if (last && `${last} ${word} \\`.length <= width) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines.map((line, index) => (index < lines.length - 1 ? `${line} \\` : line))
}

export type Leads = Pick<Blocker, 'logs' | 'hint'>

/** Gives the logs and hint of each finding in turn, less what an earlier one has shown. */
export function onceEach(): (leads: Leads) => Leads {
  const said = new Set<string>()
  const isNew = (text = ''): boolean => !said.has(text) && Boolean(said.add(text))
  return ({logs, hint}) => ({logs: isNew(logs?.join('\n')) ? logs : undefined, hint: isNew(hint) ? hint : undefined})
}

/** A container's logs, and the command to run next. */
export function leadLines({logs = [], hint}: Leads, indent: string, view: View): string[] {
  const room = (view.width ?? Infinity) - indent.length
  const kept = logs.slice(Math.max(0, logs.length - (view.logLines ?? Infinity)))
  const logLines = kept.flatMap((line) => wrap(line.replaceAll('\t', '    '), room - 4))
  const command = hint ? wrapCommand(oneLine(hint), room - NEXT.length) : []
  return [
    ...logLines.map((line) => `${indent}  | ${line}`.trimEnd()),
    // A tree's lines in front of a command's further lines would be pasted with it.
    ...command.map((line, index) => (index === 0 ? indent + NEXT : ' '.repeat(indent.length + NEXT.length)) + line),
  ]
}
