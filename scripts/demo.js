// npm run demo: a rollout with one broken part and the birth of a cluster, on a real control plane on loopback.

import {installAndBuild} from './prepare.js'

installAndBuild()

// These need the dependencies, which may only just have been installed.
const {startPlane} = await import('../test/support/plane.js')
const {ToolUnavailable} = await import('../test/support/tools.js')
const {birth, rollout, snapshots} = await import('./demo/scenes.js')
const {say} = await import('./demo/stage.js')

async function play(scene, options) {
  const plane = await startPlane(options)
  await scene(plane)
  await plane.stop()
}

try {
  say('Starting etcd, kube-apiserver and the controllers on loopback. Nothing touches a cluster of yours.')
  await play(rollout, {controllers: true})
  await play(birth, {apiDown: true})
} catch (error) {
  if (!(error instanceof ToolUnavailable)) throw error
  say(`No control plane can be started: ${error.message}`, 'So this demo judges the snapshots in examples/ instead.')
  await snapshots()
}
