// npm run demo: a broken rollout, an incident, a node upgrade and a cluster's birth, on a real control plane.

import {installAndBuild} from './prepare.js'

installAndBuild()

// These need the dependencies, which may only just have been installed.
const {startPlane} = await import('../test/support/plane.js')
const {ToolUnavailable} = await import('../test/support/tools.js')
const {birth, rollout, snapshots} = await import('./demo/scenes.js')
const {incident, upgrade} = await import('./demo/operations.js')
const {say} = await import('./demo/stage.js')

async function play(scenes, options) {
  const plane = await startPlane(options)
  for (const scene of scenes) await scene(plane)
  await plane.stop()
}

try {
  say('Starting etcd, kube-apiserver and the controllers on loopback. Nothing touches a cluster of yours.')
  await play([rollout, incident, upgrade], {controllers: true})
  await play([birth], {apiDown: true})
} catch (error) {
  if (!(error instanceof ToolUnavailable)) throw error
  say(`No control plane can be started: ${error.message}`, 'So this demo judges the snapshots in examples/ instead.')
  await snapshots()
}
