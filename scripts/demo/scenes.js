import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'
import yaml from 'js-yaml'
import * as kops from '../../test/support/kops-cluster.js'
import {ROOT} from '../../test/support/project.js'
import {say, show} from './stage.js'

const APP = 'examples/shop.yaml'
const GROUPS = '--instance-groups examples/instance-groups.yaml'
// Long enough to read each step.
const BEAT_MS = 1500

export async function rollout(plane) {
  const objects = yaml.loadAll(readFileSync(join(ROOT, APP), 'utf8'))
  await plane.kubelet.set('example.test/web:2', 'unpullable')
  for (const object of objects) await plane.api.apply(object)
  say(`1. ${APP} is applied, but the image of one of its parts was never pushed.`)
  await show(`wait -f ${APP} --timeout 6s`, 1, plane)

  say('2. The image is pushed while we wait again.')
  await Promise.all([
    show(`wait -f ${APP} --timeout 2m`, 0, plane),
    sleep(BEAT_MS).then(() => plane.kubelet.set('example.test/web:2', 'run')),
  ])
}

async function growCluster(plane) {
  const [slow, flapping] = kops.WORKERS
  const steps = [
    () => plane.startApi(),
    () =>
      Promise.all([plane.startControllers(), ...kops.CONTROL_PLANE_NODES.map((name) => kops.joinNode(plane, name))]),
    () => Promise.all(kops.CONTROL_PLANE_NODES.map((name) => kops.startStaticPods(plane, name))),
    () => Promise.all(kops.WORKERS.map((name) => kops.joinNode(plane, name, {ready: name !== slow}))),
    () => kops.installAddons(plane),
    () => plane.kubelet.setNodeReady(slow, true),
    () => plane.kubelet.setNodeReady(flapping, false),
    () => plane.kubelet.setNodeReady(flapping, true),
  ]
  for (const step of steps) await sleep(BEAT_MS).then(step)
}

export async function birth(plane) {
  say(
    '3. A cluster is born. The API is down, then comes up with no nodes. Three control-plane nodes and five workers',
    '   join, the critical pods start, and one node flaps. It passes only after 5s without a break.',
  )
  await Promise.all([show(`validate cluster ${GROUPS} --wait 5m --stable-for 5s`, 0, plane), growCluster(plane)])
}

export async function snapshots() {
  say('1. A rollout whose image was never pushed.')
  await show('validate --local -f examples/snapshots/rollout-stuck.yaml', 1)
  say('2. The same rollout once the image is there.')
  await show('validate --local -f examples/snapshots/rollout-done.yaml', 0)
  say('3. A cluster part-way through its birth.')
  await show(`validate cluster --local -f examples/snapshots/cluster-birth.yaml ${GROUPS}`, 1)
}
