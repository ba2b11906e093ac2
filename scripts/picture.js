// npm run picture: runs kubectl and the plugin on a broken rollout in a real terminal (tmux), and draws what it showed.
import {execFileSync} from 'node:child_process'
import {readFileSync, symlinkSync, writeFileSync} from 'node:fs'
import {delimiter, join} from 'node:path'

import yaml from 'js-yaml'

import * as support from '../test/support/index.js'
import {drawScreen} from './picture/svg.js'

const {findKubectl, PLUGIN_COMMAND, pluginEnvironment, ROOT, startPlane, temporaryFolder, until} = support
const COLUMNS = 124
const COMMANDS = [
  'kubectl wait --for=condition=Available deploy/web deploy/worker --timeout 5s',
  'kubectl readiness wait deploy/web deploy/worker --timeout 5s',
  'kubectl readiness describe clusters --local -f examples/snapshots/eks-upgrade.yaml',
]

async function breakRollout(plane) {
  const logs = ['connecting to db:5432', 'FATAL: password authentication failed for user "worker"']
  await plane.kubelet.set('example.test/web:2', 'unpullable')
  await plane.kubelet.set('example.test/worker:7', {does: 'crash', exitCode: 1, logs})
  for (const object of yaml.loadAll(readFileSync(join(ROOT, 'examples/shop.yaml'), 'utf8')))
    await plane.api.apply(object)
  await plane.api.apply(support.deployment('shop', 'worker', {image: 'example.test/worker:7'}))
}

const plane = await startPlane({controllers: true})
const folder = temporaryFolder()
const env = pluginEnvironment({
  kubeconfig: plane.writeKubeconfig({namespace: 'shop'}),
  env: {PATH: [folder, process.env.PATH].join(delimiter), LANG: 'C.UTF-8', TMUX: undefined},
})
const tmux = (...args) =>
  execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'socket'), ...args], {env, encoding: 'utf8'})
const prompts = () => tmux('capture-pane', '-p').match(/^\$/gm)?.length ?? 0

symlinkSync(await findKubectl(), join(folder, 'kubectl'))
symlinkSync(PLUGIN_COMMAND.at(-1), join(folder, 'kubectl-readiness'))
tmux('new-session', '-d', '-c', ROOT, '-x', `${COLUMNS}`, '-y', '80', 'env', 'PS1=\n$ ', 'sh')
try {
  await breakRollout(plane)
  for (const [index, command] of COMMANDS.entries()) {
    tmux('send-keys', command, 'Enter')
    await until(() => prompts() > index + 1)
  }
  const withoutLastPrompt = (text) => text.slice(0, text.lastIndexOf('$')).trim()
  writeFileSync(
    join(ROOT, 'docs/terminal.svg'),
    drawScreen(withoutLastPrompt(tmux('capture-pane', '-p', '-e')), COLUMNS),
  )
  console.log(withoutLastPrompt(tmux('capture-pane', '-p')))
} finally {
  tmux('kill-server')
  await plane.stop()
}
