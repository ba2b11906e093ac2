// A day on call, in the shop that the rollout has left running.

import {execFile} from 'node:child_process'
import {join} from 'node:path'
import {promisify} from 'node:util'
import {deployment, findKubectl, pluginEnvironment, temporaryFolder} from '../../test/support/index.js'
import {say, show} from './stage.js'

const NODE = 'old'
const budget = (minAvailable) => ({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  metadata: {namespace: 'shop', name: 'cache'},
  spec: {minAvailable, selector: {matchLabels: {app: 'cache'}}},
})

/** The controllers need a moment, and the demo should show what they settle on. */
async function untilShown(plane, targets, cause) {
  const wait = plane.start(`wait ${targets}`)
  await wait.untilStderr(cause).finally(() => wait.kill())
}

export async function incident(plane) {
  const spec = {storageClassName: 'fast', accessModes: ['ReadWriteOnce'], resources: {requests: {storage: '1Gi'}}}
  await plane.api.create({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: {namespace: 'shop', name: 'uploads'},
    spec,
  })
  await plane.api.create(deployment('shop', 'mailer', {image: 'example.test/mailer:oom'}))
  await untilShown(plane, 'deploy/mailer -n shop', /OOMKilled/)
  say('3. The pager goes off. What is broken in this namespace?')
  await show('validate everything -n shop', 1, plane)
}

export async function upgrade(plane) {
  await plane.kubelet.addNode(NODE, {labels: {pool: NODE}})
  const affinity = {
    nodeAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        {weight: 100, preference: {matchExpressions: [{key: 'pool', operator: 'Exists'}]}},
      ],
    },
  }
  await plane.api.create(deployment('shop', 'cache', {podSpec: {affinity}}))
  await plane.api.create(budget(1))
  await plane.run('wait deploy/cache pdb/cache -n shop')

  const before = join(temporaryFolder(), 'before.json')
  say(
    '4. A node is to be upgraded while those two are still broken. We save what is broken, and ask if it can be drained.',
  )
  await show(`validate everything -n shop -q --report-file json=${before}`, 1, plane)
  await show(`validate node/${NODE} --for=drainable`, 1, plane)

  say('   The budget is relaxed, and kubectl drains the node. Then only what the drain broke would block.')
  await plane.api.patch(budget(), {spec: {minAvailable: 0}})
  await plane.run(`wait node/${NODE} --for=drainable`)
  await promisify(execFile)(await findKubectl(), ['drain', NODE, '--ignore-daemonsets'], {
    env: pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder()}}),
  })
  await show(`wait node/${NODE} --for=drained`, 0, plane)
  await show(`wait everything -n shop --baseline ${before}`, 0, plane)
}
