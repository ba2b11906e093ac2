import {once} from 'node:events'
import {styleText} from 'node:util'
import {spawnOwned} from '../../test/support/cleanup.js'
import {PLUGIN_COMMAND, pluginEnvironment} from '../../test/support/plugin.js'
import {ROOT} from '../../test/support/project.js'

const {NO_COLOR} = process.env

function styled(style, text) {
  return process.stdout.isTTY && !NO_COLOR ? styleText(style, text) : text
}

export function say(...lines) {
  console.log(styled('cyan', lines.map((line) => `\n# ${line}`).join('')))
}

/** Runs a command on this terminal. The demo fails if the exit code is not the one that its story needs. */
export async function show(command, expectedCode, {kubeconfig} = {}) {
  console.log(styled('bold', `$ kubectl readiness ${command}`))
  const [program, ...first] = PLUGIN_COMMAND
  const env = pluginEnvironment({kubeconfig, env: {NO_COLOR}})
  const [code] = await once(
    spawnOwned(program, [...first, ...command.split(' ')], {cwd: ROOT, env, stdio: 'inherit'}),
    'exit',
  )
  console.log(styled('dim', `(exit ${code})`))
  if (code !== expectedCode) throw new Error(`expected exit ${expectedCode} from: kubectl readiness ${command}`)
}
