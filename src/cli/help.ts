import {Help, type Command, type Config} from '@oclif/core'

import type {CommandTable} from './main.js'

/** oclif's help, with a section on exit codes. */
class ReadinessHelp extends Help {
  page(command: Command.Loadable, exitCodes?: string): string {
    // oclif trims a group's first line, which takes a flag with no short form out of its column.
    const page = this.formatCommand(command).replace(/(FLAGS\S*\n {2})(?=--.*\n(?:.+\n)*? {2}\S*-\w\S*,)/g, '$1    ')
    return exitCodes ? `${page}\n\n${this.section('EXIT CODES', exitCodes)}` : page
  }

  overview(commands: Command.Loadable[]): string {
    return [
      this.config.pjson.description,
      this.section('USAGE', `$ ${this.config.bin} COMMAND [TARGETS] [FLAGS]`),
      this.formatCommands(commands).trimEnd(),
      `Run "${this.config.bin} COMMAND --help" for its flags, examples and exit codes.`,
    ].join('\n\n')
  }
}

function loadable(name: string, command: CommandTable[string]): Command.Loadable {
  const named = <T extends object>(entries: Record<string, T> | undefined): Record<string, T & {name: string}> =>
    Object.fromEntries(Object.entries(entries ?? {}).map(([key, entry]) => [key, {...entry, name: key}]))
  const {summary, description, usage, examples, strict} = command
  const id = name.replaceAll(' ', ':')
  const described = {id, summary, description, usage, examples, strict, aliases: [], hiddenAliases: [], hidden: false}
  return {...described, args: named(command.args), flags: named(command.flags)} as unknown as Command.Loadable
}

export function helpText(config: Config, commands: CommandTable, name?: string): string {
  const help = new ReadinessHelp(config, {
    flagSortOrder: 'none',
    respectNoCacheDefault: false,
    maxWidth: Math.min(process.stdout.columns ?? 120, 120),
  })
  const command = name === undefined ? undefined : commands[name]
  if (name !== undefined && command) return `${help.page(loadable(name, command), command.exitCodes)}\n`
  return `${help.overview(Object.entries(commands).map(([each, shown]) => loadable(each, shown)))}\n`
}
