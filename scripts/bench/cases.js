import {mkdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'

import yaml from 'js-yaml'

import {pinnedTool, temporaryFolder, until} from '../../test/support/index.js'
import {configMap, deploymentStatus, readyDeployment, unreadyDeployment} from '../../test/support/settled.js'
import {checked, countRequests, median, race, start, usageOf} from './measure.js'
import {dumps, INTERRUPTED, waits, whileWaiting} from './scale.js'
import {seedCluster, seedDeployments, seedFailingPods, seedKinds} from './seed.js'

// Each case gets `ours(line, expected)`, an entrant for each of our builds, and `kubectl(line, expected)`.
// It yields tables. The first row of a table is the one that the others are compared with.

const AVAILABLE = {
  conditions: [
    {type: 'Available', status: 'True'},
    {type: 'Progressing', status: 'True', reason: 'NewReplicaSetAvailable'},
  ],
}
const READY = {says: /^Ready/m}
const MET = {says: /condition met/}

function availableDeployment(...args) {
  const object = readyDeployment(...args)
  return {...object, status: {...object.status, ...AVAILABLE}}
}

async function* one({plane, ours, kubectl}) {
  const {namespace} = await seedDeployments(plane.api, 1, availableDeployment)
  const target = `deploy/app-0 -n ${namespace}`
  const entrants = [kubectl(`wait --for=condition=Available ${target}`, MET), ...ours(`wait ${target}`, READY)]
  yield ['One ready Deployment', await race(entrants, 31)]
}

async function* many({plane, ours, kubectl}) {
  const few = `deploy -l bench -n ${(await seedDeployments(plane.api, 25, availableDeployment)).namespace}`
  const peer = {...kubectl(`wait --for=condition=Available ${few}`, MET), rounds: 1}
  yield ['25 ready Deployments', await race([peer, ...ours(`wait ${few}`, {says: /^Ready: all 25 /m})], 15)]

  const {namespace, objects} = await seedDeployments(plane.api, 200, availableDeployment)
  const manifests = objects.map(({metadata}) =>
    yaml.dump({...readyDeployment(namespace, metadata.name), status: undefined}, {skipInvalid: true}),
  )
  const file = plane.write('200.yaml', manifests.join('---\n'))
  const all = {says: /^Ready: all 200 /m}
  const entrants = [
    kubectl(`get deploy -l bench -n ${namespace} -o json`, {says: /"app-199"/}),
    ...ours(`wait deploy -l bench -n ${namespace}`, all, ', -l'),
    ...ours(`wait -f ${file}`, all, ', -f'),
  ]
  yield ['200 ready Deployments', await race(entrants, 15)]
}

/** Helm 4 waiting on a chart that holds just this object, as it already stands. */
async function helmWaiting(object, env) {
  const chart = temporaryFolder()
  mkdirSync(join(chart, 'templates'))
  writeFileSync(join(chart, 'Chart.yaml'), '{apiVersion: v2, name: bench, version: 1.0.0}')
  writeFileSync(join(chart, 'templates/app.yaml'), JSON.stringify({...object, status: undefined}))
  const flags = ['--install', '--take-ownership', '--wait', '--timeout=60s', `--namespace=${object.metadata.namespace}`]
  const command = [await pinnedTool('helm', 'kubernetes-helm=4.2.0'), 'upgrade', 'bench', chart, ...flags]
  return {name: 'helm --wait', command, env, says: /STATUS: deployed/}
}

async function* latency({plane, ours, kubectl}) {
  const {namespace, objects} = await seedDeployments(plane.api, 1, unreadyDeployment)
  const target = `deploy/app-0 -n ${namespace} --timeout 60s`
  const entrants = [kubectl(`wait --for=condition=Available ${target}`, MET), ...ours(`wait ${target}`, READY)]
  entrants.push(await helmWaiting(unreadyDeployment(namespace, 'app-0'), entrants[0].env))
  const delays = entrants.map(() => [])
  for (let round = 0; round < 7; round++) {
    for (const [index, entrant] of entrants.entries()) {
      await plane.api.patchStatus(objects[0], {...deploymentStatus(0), conditions: null})
      const {ended} = start(entrant.command, entrant.env)
      // Long enough for each to be idle on its watch.
      await sleep(1000)
      const {generation} = (await plane.api.get(objects[0])).metadata
      const writtenAt = performance.now()
      await plane.api.patchStatus(objects[0], {...deploymentStatus(1, generation), ...AVAILABLE})
      delays[index].push(checked(await ended, entrant).endedAt - writtenAt)
    }
  }
  const rows = entrants.map(({name}, index) => ({name, ms: median(delays[index]), runs: delays[index].length}))
  yield ['From the last status write to exit', rows]
}

/** On the objects of `cluster`, since seeding them is most of its time. */
async function* everything({plane, ours, kubectl}) {
  const kinds = await seedKinds(plane.api, 300)
  const peer = {...kubectl(`get ${kinds} -A`, {says: /node-499-pod-29[^]*thing290/}), rounds: 1}
  yield ['everything: 300 kinds and 15,000 pods', await race([peer, ...ours('validate everything -A', READY)], 3)]
  const unready = await plane.api.create(unreadyDeployment('default', 'web'))
  const waits = await whileWaiting(ours('wait everything -A', INTERRUPTED))
  yield [
    'A wait on the same',
    waits.map(({name, megabytes, note}) => `${name.padEnd(15)} ${megabytes.toFixed(0)} MB; ${note}`),
  ]
  await plane.api.delete(unready)
}

async function* cluster({plane, ours, kubectl, large}) {
  const validating = (nodes) => ours('validate', {says: new RegExp(`${nodes} of ${nodes} pods ready[^]*^Ready`, 'm')})
  await seedCluster(plane, 0, 500)
  const peer = {...kubectl('get nodes,pods -A', {says: /node-499-pod-29/}), rounds: 1}
  // What the API server needs just to hand the pods over, in one piece.
  const raw = {...kubectl('get --raw /api/v1/pods', {says: /"PodList"/}), name: 'kubectl get --raw'}
  yield ['Whole cluster: 500 nodes and 15,000 pods', await race([peer, raw, ...validating(500)], 3)]
  yield* everything({plane, ours, kubectl})
  if (!large) return
  await seedCluster(plane, 500, 5000)
  yield ['Whole cluster: 5,000 nodes and 150,000 pods', await race([raw, ...validating(5000)], 5)]
}

async function* drawing({plane, ours}) {
  for (const pods of [1000, 2000]) {
    const line = `describe deploy/web -n ${await seedFailingPods(plane.api, pods)}`
    yield [
      `describe, ${pods} failing pods`,
      await race(ours(line, {says: new RegExp(`${pods} Pods.*ImagePullBackOff`)}), 3),
    ]
  }
  for (const rows of [5000, 10_000]) {
    const file = plane.write(
      'rows.json',
      Array.from({length: rows}, (_, index) => configMap('shop', `map-${index}`)),
    )
    const line = `validate --local -f ${file} --grouping=false`
    yield [`A table of ${rows} rows`, await race(ours(line, {says: new RegExp(`map-${rows - 1} `)}), 3)]
  }
}

async function* idle({plane, ours, idleMinutes}) {
  const {namespace} = await seedDeployments(plane.api, 200, unreadyDeployment)
  const rows = ours(`wait deploy -n ${namespace} --timeout 1h -v 6`, {code: 130, says: /^Interrupted/m}).map(
    async (entrant) => {
      const running = start(entrant.command, entrant.env)
      await until(() => /pending/.test(running.stderr()))
      const minutes = [usageOf(running.child.pid)]
      for (let minute = 0; minute < idleMinutes; minute++)
        minutes.push(await sleep(60_000).then(() => usageOf(running.child.pid)))
      running.child.kill('SIGINT')
      const {stderr} = checked(await running.ended, entrant)
      const cpu = (100 * (minutes.at(-1).seconds - minutes[0].seconds)) / (60 * idleMinutes)
      const memory = minutes.slice(1).map(({megabytes}) => Math.round(megabytes))
      const rate = countRequests(stderr) / idleMinutes
      return `${entrant.name}: ${cpu.toFixed(2)}% of a core; ${rate.toFixed(1)} requests a minute; MB each minute: ${memory.join(' ')}`
    },
  )
  yield [`An idle wait of ${idleMinutes} minutes on 200 Deployments`, await Promise.all(rows)]
}

export const CASES = {one, many, latency, cluster, drawing, dumps, waits, idle}
