// npm run picture: runs kubectl and the plugin in a real terminal (tmux), and draws what it showed.
import {execFileSync} from 'node:child_process'
import {symlinkSync, writeFileSync} from 'node:fs'
import {delimiter, join} from 'node:path'

import * as support from '../test/support/index.js'
import {applyUnpullable, BIRTH, growCluster} from './demo/scenes.js'
import {drawScreen} from './picture/svg.js'

const {findKubectl, PLUGIN_COMMAND, pluginEnvironment, ROOT, startPlane, temporaryFolder, until} = support
const COLUMNS = 124

async function breakRollout(plane) {
  const logs = ['connecting to db:5432', 'FATAL: password authentication failed for user "worker"']
  await plane.kubelet.set('example.test/worker:7', {does: 'crash', exitCode: 1, logs})
  await applyUnpullable(plane)
  await plane.api.apply(support.deployment('shop', 'worker', {image: 'example.test/worker:7'}))
}

const PICTURES = {
  terminal: {
    plane: {controllers: true},
    before: breakRollout,
    commands: [
      'kubectl wait --for=condition=Available deploy/web deploy/worker --timeout 5s',
      'kubectl readiness wait deploy/web deploy/worker --timeout 5s',
      'kubectl readiness describe clusters --local -f examples/snapshots/eks-upgrade.yaml',
    ],
  },
  timeline: {plane: {apiDown: true}, during: growCluster, commands: [`kubectl readiness ${BIRTH}`]},
}

async function draw(name, {commands, before, during, ...options}) {
  const plane = await startPlane(options.plane)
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
    await before?.(plane)
    await until(() => prompts() > 0)
    for (const [index, command] of commands.entries()) {
      tmux('send-keys', command, 'Enter')
      await during?.(plane)
      await until(() => prompts() > index + 1)
    }
    const withoutLastPrompt = (text) => text.slice(0, text.lastIndexOf('$')).trim()
    writeFileSync(
      join(ROOT, `docs/${name}.svg`),
      drawScreen(withoutLastPrompt(tmux('capture-pane', '-p', '-e')), COLUMNS),
    )
    console.log(withoutLastPrompt(tmux('capture-pane', '-p')))
  } finally {
    tmux('kill-server')
    await plane.stop()
  }
}

const chosen = process.argv.slice(2)
for (const [name, picture] of Object.entries(PICTURES))
  if (chosen.length === 0 || chosen.includes(name)) await draw(name, picture)
