import {once} from 'node:events'
import {spawnOwned} from './cleanup.js'
import {PLUGIN_COMMAND, pluginEnvironment} from './plugin.js'
import {skip} from './runner.js'
import {until} from './until.js'

/** Starts the plugin on a pseudo-terminal. `screen` is all that it has written, cursor codes included. */
export function startInTerminal(args, {kubeconfig}) {
  // Other systems' `script` takes other flags.
  if (process.platform !== 'linux') skip()
  const command = `stty cols 200 rows 24; exec ${PLUGIN_COMMAND.map((word) => `'${word}'`).join(' ')} ${args}`
  const env = pluginEnvironment({kubeconfig, env: {TERM: 'xterm', SHELL: '/bin/sh', NO_COLOR: '1'}})
  const child = spawnOwned('script', ['--quiet', '--return', '--command', command, '/dev/null'], {env})
  const terminal = {
    screen: '',
    exitCode: once(child, 'close').then(([code]) => code),
    untilShown: (pattern) => until(() => pattern.test(terminal.screen)),
    type: (keys) => child.stdin.write(keys),
  }
  child.stdout.setEncoding('utf8').on('data', (text) => (terminal.screen += text))
  return terminal
}
