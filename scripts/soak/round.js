import {setTimeout as sleep} from 'node:timers/promises'
import {until} from '../../test/support/index.js'
import {withRelay} from '../../test/support/relay.js'
import {deploymentStatus, unreadyDeployment} from '../../test/support/settled.js'
import {FAULTS, NAMES} from './plan.js'

/** Deployments whose readiness is on record. `spans` are the times in which all of them may have been ready. */
class Subjects {
  spans = []
  flaps = 0
  #ready = new Set()

  constructor(api, namespace) {
    this.api = api
    this.namespace = namespace
  }

  async set(name, ready) {
    if (this.#ready.has(name) === ready) return
    const wasWhole = this.#ready.size === NAMES.length
    this.#ready[ready ? 'add' : 'delete'](name)
    if (this.#ready.size === NAMES.length) this.spans.push({from: Date.now(), to: Infinity})
    // As a controller would, it stamps each change. Without that, nothing could show a flap behind a silent watch.
    const lastTransitionTime = new Date(1e12 + 1000 * ++this.flaps).toISOString()
    const conditions = [{type: 'Available', status: ready ? 'True' : 'False', lastTransitionTime}]
    await this.api.patchStatus(unreadyDeployment(this.namespace, name), {
      ...deploymentStatus(Number(ready)),
      conditions,
    })
    if (wasWhole) this.spans.at(-1).to = Date.now()
  }
}

/** Plays a plan against one wait, and records what was true meanwhile. */
export function playRound(plane, {targets, stableForMs, steps, ending, timeoutMs}) {
  return withRelay(plane, async (relay) => {
    const namespace = await plane.api.namespace()
    const subjects = new Subjects(plane.api, namespace)
    for (const name of NAMES) await plane.api.create(unreadyDeployment(namespace, name))
    for (const name of NAMES.slice(1)) await subjects.set(name, true)

    const policy = `--stable-for ${stableForMs}ms --timeout ${timeoutMs}ms`
    const waiting = plane.start(`wait ${targets} -n ${namespace} ${policy} -o json`, {kubeconfig: relay.kubeconfig})
    const ended = waiting.result.then((result) => ({result, endedAt: Date.now()}))
    const watchdog = setTimeout(() => waiting.kill('SIGKILL'), timeoutMs + 30_000)
    await until(() => relay.requests.length > 0 || !waiting.isRunning(), {intervalMs: 5})

    let faults = 0
    async function inflict(fault) {
      await relay.heal()
      if (!FAULTS[fault]) return
      faults++
      await FAULTS[fault](relay)
    }
    for (const {pauseMs, act} of steps) {
      await sleep(pauseMs)
      if (!waiting.isRunning()) break
      await (act.fault ? inflict(act.fault) : subjects.set(act.name, act.ready))
    }
    if (waiting.isRunning()) {
      await inflict(ending)
      for (const name of NAMES) await subjects.set(name, ending !== 'unready')
    }

    const outcome = await ended.finally(() => clearTimeout(watchdog))
    const {spans, flaps} = subjects
    return {...outcome, spans, flaps, faults, startedAt: relay.requests[0]?.at, requests: relay.requests.length}
  })
}
