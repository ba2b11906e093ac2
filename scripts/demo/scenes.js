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

export const BIRTH = 'wait --plan examples/plan.yaml --timeline'

export async function applyUnpullable(plane) {
  await plane.kubelet.set('example.test/web:2', 'unpullable')
  for (const object of yaml.loadAll(readFileSync(join(ROOT, APP), 'utf8'))) await plane.api.apply(object)
}

export async function rollout(plane) {
  await applyUnpullable(plane)
  say(`1. ${APP} is applied, but the image of one of its parts was never pushed.`)
  await show(`wait -f ${APP} --timeout 6s`, 1, plane)

  say('2. The image is pushed while we wait again.')
  await Promise.all([
    show(`wait -f ${APP} --timeout 2m`, 0, plane),
    sleep(BEAT_MS).then(() => plane.kubelet.set('example.test/web:2', 'run')),
  ])
}

export async function growCluster(plane) {
  const [slow, flapping] = kops.WORKERS
  const steps = [
    () => plane.startApi(),
    () =>
      Promise.all([plane.startControllers(), ...kops.CONTROL_PLANE_NODES.map((name) => kops.joinNode(plane, name))]),
    () => Promise.all(kops.CONTROL_PLANE_NODES.map((name) => kops.startStaticPods(plane, name))),
    () => Promise.all(kops.WORKERS.map((name) => kops.joinNode(plane, name, {ready: name !== slow}))),
    () => Promise.all([kops.installAddons(plane), applyUnpullable(plane)]),
    () => plane.kubelet.setNodeReady(slow, true),
    () => plane.kubelet.setNodeReady(flapping, false),
    () => plane.kubelet.setNodeReady(flapping, true),
    () => plane.kubelet.set('example.test/web:2', 'run'),
  ]
  for (const step of steps) await sleep(BEAT_MS).then(step)
}

export async function birth(plane) {
  say(
    '5. A cluster is born, and one plan follows it. The API is down, then comes up with no nodes. The control plane and',
    '   five workers join, one node flaps, and the image of the app comes late. The timeline shows what took the time.',
  )
  await Promise.all([show(BIRTH, 0, plane), growCluster(plane)])
}

export async function snapshots() {
  say('1. A rollout whose image was never pushed.')
  await show('validate --local -f examples/snapshots/rollout-stuck.yaml', 1)
  say('2. The same rollout once the image is there.')
  await show('validate --local -f examples/snapshots/rollout-done.yaml', 0)
  say('3. A cluster part-way through its birth.')
  await show(`validate cluster --local -f examples/snapshots/cluster-birth.yaml ${GROUPS}`, 1)
}
