// Hard loads, each at a tenth of its size and in full. Ten times the load may cost twelve times the CPU and memory.

import {setTimeout as sleep} from 'node:timers/promises'

import yaml from 'js-yaml'

import {until} from '../../test/support/index.js'
import {deploymentStatus, unreadyDeployment} from '../../test/support/settled.js'
import {brokenWorkloads, evicted, ingresses, ownerChain} from './dumps.js'
import {checked, cost, start, usageOf} from './measure.js'
import {seedDeployments, seedTeams, times} from './seed.js'

const NOT_READY = {code: 1, says: /^Not ready/m}
const WATCHED_SECONDS = 8
const WARM_UP_SECONDS = 4

/** A row for each build, from what `measure(size)` gives for each at the two sizes. */
async function atBothSizes(size, measure) {
  const [small, full] = [await measure(size / 10), await measure(size)]
  return full.map(({name, seconds, megabytes, note = ''}, index) => {
    const tenth = small[index]
    const cpu = `${tenth.seconds.toFixed(2)} to ${seconds.toFixed(2)} CPU s (${(seconds / tenth.seconds).toFixed(1)}×)`
    const memory = `${tenth.megabytes.toFixed(0)} to ${megabytes.toFixed(0)} MB (${(megabytes / tenth.megabytes).toFixed(1)}×)`
    return `${name.padEnd(15)} ${cpu}, ${memory}${note && `; ${note}`}`
  })
}

export async function* dumps({plane, ours}) {
  const asYaml = (list) => yaml.dump(list, {noRefs: true, skipInvalid: true})
  for (const [title, size, make, {flags = '', write = JSON.stringify, ...expected}] of [
    ['10,000 Deployments beside 10,000 evicted Pods', 10_000, evicted, {code: 3, says: /Evicted/}],
    ['An owner chain 3,000 deep, -o yaml', 3000, ownerChain, {flags: ' -o yaml', code: 1, says: /TooDeep/}],
    ['50 MB of broken workloads, as JSON', 12_700, brokenWorkloads, NOT_READY],
    ['50 MB of broken workloads, as YAML', 10_000, brokenWorkloads, {...NOT_READY, write: asYaml}],
  ]) {
    const measure = (count) => {
      const file = plane.write('dump', write({apiVersion: 'v1', kind: 'List', items: make(count)}))
      return Promise.all(ours(`validate --local -f ${file}${flags}`, expected).map(cost))
    }
    yield [title, await atBothSizes(size, measure)]
  }
}

async function sharedService({plane, ours}, count) {
  const namespace = await plane.api.namespace('sites')
  const objects = ingresses(count, namespace)
  await times(objects.length, (index) =>
    plane.api.create({...objects[index], metadata: {...objects[index].metadata, uid: undefined}}),
  )
  const entrants = ours(`wait ingress -n ${namespace} --timeout 5s -o json`, {code: 1, says: /ImagePullBackOff/})
  return (await Promise.all(entrants.map(cost))).map(({stdout, wallSeconds, ...rest}) => ({
    ...rest,
    note: `${(stdout.length / 1e6).toFixed(1)} MB of JSON, and a deadline of 5 s ended at ${wallSeconds.toFixed(1)} s`,
  }))
}

/** The cost of waits for as long as `during` runs, after their first pass and a warm-up. */
export async function whileWaiting(entrants, during = (seconds) => sleep(seconds * 1000)) {
  const waits = entrants.map((entrant) => start(entrant.command, entrant.env))
  await until(() => waits.every(({stderr}) => /pending/.test(stderr())))
  await during(WARM_UP_SECONDS)
  const usage = () => waits.map(({child}) => usageOf(child.pid))
  const [before, startedAt] = [usage(), performance.now()]
  const more = await during(WATCHED_SECONDS)
  const [after, wallSeconds] = [usage(), (performance.now() - startedAt) / 1000]
  for (const {child} of waits) child.kill('SIGINT')
  for (const [index, {ended}] of waits.entries()) checked(await ended, entrants[index])
  return after.map(({seconds: total, peakMegabytes, sockets}, index) => {
    const seconds = total - before[index].seconds
    const note = `${((100 * seconds) / wallSeconds).toFixed(0)}% of a core, ${sockets} sockets${more ? `, ${more}` : ''}`
    return {name: entrants[index].name, seconds, megabytes: peakMegabytes, note}
  })
}

export const INTERRUPTED = {code: 130, says: /^Interrupted/m}

async function manyNamespaces({plane, ours}, count) {
  const {objects, kubeconfig} = await seedTeams(plane, count / 2)
  const line = `wait -f ${plane.write('teams.json', objects)} --kubeconfig ${kubeconfig}`
  return whileWaiting(ours(line, INTERRUPTED))
}

async function churn({plane, ours}, count) {
  const {namespace, objects} = await seedDeployments(plane.api, count, unreadyDeployment)
  let next = 0
  return whileWaiting(ours(`wait deploy -n ${namespace}`, INTERRUPTED), async (seconds) => {
    const changes = (seconds * count) / 30
    const startedAt = performance.now()
    await times(changes, async (index) => {
      await sleep(startedAt + (index * seconds * 1000) / changes - performance.now())
      await plane.api.patchStatus(objects[next++], deploymentStatus(1))
    })
    return `${((1000 * changes) / (performance.now() - startedAt)).toFixed(0)} changes a second`
  })
}

export async function* waits(bench) {
  for (const [title, size, measure] of [
    ['1,000 Ingresses onto one Service with 100 unready Pods', 1000, sharedService],
    ['400 Deployments in 200 namespaces, with no cluster-wide right', 400, manyNamespaces],
    ['3,000 Deployments at 100 changes a second', 3000, churn],
  ])
    yield [title, await atBothSizes(size, (count) => measure(bench, count))]
}
