import {Config, type Interfaces} from '@oclif/core'

import manifest from '../../package.json' with {type: 'json'}
import {SpecError} from '../check/spec/spec-error.js'
import {messageOf, UsageError} from '../model/errors.js'
import {EXIT_CODES} from '../model/state.js'
import {defused} from '../output/ci-commands.js'
import {plainText} from '../output/plain-text.js'
import {allFinished} from '../sources/connection/unfinished.js'
import {flagNaming} from './flags.js'
import {print} from './print.js'
import {route, type CommandTable} from './route.js'
import {writeTerminationLog} from './termination-log.js'

const BIN = 'kubectl readiness'

function loadConfig(): Promise<Config> {
  // Without SHELL oclif looks the user up, which throws for a uid that has no passwd entry, as in many containers.
  process.env.SHELL ??= 'sh'
  const {name, version, description} = manifest
  const oclif = {bin: BIN, topicSeparator: ' '} as const
  const pjson = {name, version, description, oclif} as Interfaces.PJSON
  return Config.load({root: '/', pjson, userPlugins: false, devPlugins: false, ignoreManifest: true})
}

/** Gives the exit code, which is what every command's `run` returns. */
async function dispatch(argv: readonly string[], commands: CommandTable): Promise<number> {
  if (argv[0] === '__complete') {
    const {complete} = await import('./completion/complete.js')
    await print(await complete(argv.slice(1), commands))
    return 0
  }
  const routed = route(argv, commands)
  if (routed.to === 'command') return Number(await commands[routed.name]?.run(routed.argv, await loadConfig()))
  if (routed.to === 'version') {
    await print(`${BIN} v${manifest.version}\n`)
  } else {
    const {helpText} = await import('./help.js')
    await print(helpText(await loadConfig(), commands, routed.name))
  }
  return 0
}

function complain(error: unknown, argv: readonly string[]): void {
  // oclif marks its own parsing errors, and wraps ours when a flag's value is wrong.
  const isUsage = error instanceof UsageError || (error instanceof Error && 'oclif' in error)
  const message = (error instanceof SpecError ? error.wordedWith(flagNaming(argv)) : messageOf(error))
    .replace(/\s*See more help with --help\s*$/, '')
    .replace(/^The following errors? occurred:\s*/, '')
    .replace(/^Parsing (--\S+)\s+/, '$1: ')
  const lines = message.split('\n').map((line) => plainText(line))
  process.stderr.write(`error: ${isUsage ? '' : 'kubectl readiness has a bug: '}${defused(lines.join('\n'))}\n`)
  writeTerminationLog(`error: ${lines.join(' ')}`)
  process.exitCode = isUsage ? EXIT_CODES.usage : EXIT_CODES.unknown
}

/** Runs a command line, and ends the process once a slow reader has taken all of the output. */
export async function main(argv: readonly string[], commands: CommandTable): Promise<void> {
  // Should anything end the process early, that must not read as "ready".
  process.exitCode = EXIT_CODES.unknown
  // A reader that has gone, as after `| head`, changes no answer.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  process.on('uncaughtException', (error) => {
    complain(error, argv)
    process.exit()
  })
  try {
    process.exitCode = await dispatch(argv, commands)
  } catch (error) {
    complain(error, argv)
  }
  await print('', process.stderr)
  await allFinished()
  process.exit()
}
