import {Help, type Command, type Config} from '@oclif/core'

import {groupBy} from '../model/group-by.js'
import {listed} from '../model/words.js'
import type {CommandTable} from './route.js'

type HelpFlag = Command.Flag.Any & {name: string; helpValue?: string | string[]; allowNo?: boolean; multiple?: boolean}

/** These share the first screen with the examples. */
const COMMON = ['filename', 'namespace', 'selector', 'timeout', 'wait', 'watch', 'stable-for', 'for', 'output']

function flagsOf({flags = {}}: CommandTable[string]): HelpFlag[] {
  return Object.entries(flags)
    .map(([name, flag]) => ({...flag, name}))
    .filter(({hidden}) => !hidden)
}

function isConnection({helpGroup}: HelpFlag): boolean {
  return helpGroup === 'CONNECTION'
}

function rowOf(flag: HelpFlag): [string, string] {
  const {name, char, allowNo, helpValue = 'FORMAT', multiple, summary = ''} = flag
  const label = `${char ? `-${char}, ` : '    '}--${allowNo ? '[no-]' : ''}${name}`
  if (flag.type === 'boolean') return [label, summary]
  const text = flag.options ? `${listed(flag.options, Infinity)}.` : summary
  const byDefault = typeof flag.default === 'string' ? ` Default: ${flag.default}.` : ''
  return [`${label}=${String(helpValue)}${multiple ? '...' : ''}`, text + byDefault]
}

/** oclif's layout, in kubectl's order. */
class ReadinessHelp extends Help {
  private list(heading: string, rows: [string, string][]): string {
    const [first] = rows
    if (!first) return ''
    // oclif trims the first line, which takes a flag with no short form out of its column.
    const lines = this.renderList(rows, {indentation: 2, spacer: ''}).trimStart()
    return `${heading}\n${this.indent(lines.padStart(lines.length + first[0].search(/\S/)))}`
  }

  page(command: CommandTable[string]): string[] {
    const {summary = '', description, usage = '', examples = [], exitCodes} = command
    const flags = flagsOf(command)
    const own = flags.filter((flag) => !isConnection(flag))
    const groups = groupBy(
      own.filter(({name}) => !COMMON.includes(name)),
      ({helpGroup}) => helpGroup ?? 'OTHER',
    )
    const common = COMMON.flatMap((name) => own.filter((flag) => flag.name === name))
    const shown = examples.map((each) => (typeof each === 'string' ? each : `# ${each.description}\n${each.command}`))
    return [
      `${this.wrap(summary, 0)}\n  $ ${this.config.bin} ${String(usage)}`,
      // Not wrapped, so that each can be pasted.
      shown.length > 0 ? `EXAMPLES\n${this.indent(this.render(shown.join('\n')))}` : '',
      this.list('COMMON FLAGS', common.map(rowOf)),
      description ? this.section('DESCRIPTION', this.wrap(description.replaceAll('\n\n', '\n'))) : '',
      ...[...groups].map(([group, members]) => this.list(`${group} FLAGS`, members.map(rowOf))),
      exitCodes ? this.section('EXIT CODES', exitCodes) : '',
      flags.some(isConnection) ? `Run "${this.config.bin} options" for --context and the other connection flags.` : '',
    ]
  }

  connection(commands: CommandTable): string[] {
    const flags = Object.values(commands).map((command) => flagsOf(command).filter(isConnection))
    return [this.list('CONNECTION FLAGS', (flags.find(({length}) => length > 0) ?? []).map(rowOf))]
  }

  overview(commands: CommandTable): string[] {
    return [
      String(this.config.pjson.description),
      this.section('USAGE', `$ ${this.config.bin} COMMAND [TARGETS] [FLAGS]`),
      this.list(
        'COMMANDS',
        Object.entries(commands).map(([name, {summary = ''}]) => [name, summary]),
      ),
      `Run "${this.config.bin} COMMAND --help" for its flags, examples and exit codes.\nRun "${this.config.bin} options" for the connection flags.`,
    ]
  }
}

/** The page of a command, that of `options`, or with no name the overview. */
export function helpText(config: Config, commands: CommandTable, name?: string): string {
  const help = new ReadinessHelp(config, {maxWidth: Math.min(process.stdout.columns || 120, 120)})
  const command = name === undefined ? undefined : commands[name]
  const blocks = command ? help.page(command) : name === 'options' ? help.connection(commands) : help.overview(commands)
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
