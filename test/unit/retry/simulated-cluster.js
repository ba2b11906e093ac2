import assert from 'node:assert/strict'

import FakeTimers from '@sinonjs/fake-timers'

import {ReadFault} from '../../../src/model/errors.ts'
import {faultFinding, objectFinding} from '../../../src/model/finding.ts'
import {ChangeNotifier, pause} from '../../../src/model/timing.ts'
import {run} from '../../../src/retry/run.ts'

/**
 * A cluster that plays a history on the fake clock. Its cache can lag, go silent or break, as a watch can, and its
 * fresh reads can be slow, refused or frozen. It records the truth, and all that the loop was shown.
 */
export class SimulatedCluster {
  #broke = false
  /** {fresh, startedAt, endedAt, states} for each pass; `states` is undefined after a fault. */
  looks = []
  brokeAt = []
  #changes = new ChangeNotifier()
  #mode = 'well'
  #truth
  #cache

  constructor({initial, events, latencyMs, lagMs}) {
    this.latencyMs = latencyMs
    this.#truth = initial.map((state) => ({state, since: 0, uid: 0}))
    this.#cache = this.#truth
    for (const event of events) setTimeout(() => this.#happen(event, lagMs), event.at)
  }

  #happen({at, index, state, replaced, mode}, lagMs) {
    if (mode) {
      if (mode === 'down' || mode === 'cut') this.#break()
      this.#mode = mode === 'cut' ? 'well' : mode
      return
    }
    this.#truth = this.#truth.map((object, each) => {
      if (each !== index % this.#truth.length || (object.state === state && !replaced)) return object
      return {state, since: at, uid: replaced ? at : object.uid}
    })
    const snapshot = this.#truth
    if (this.#mode !== 'well') return
    setTimeout(() => {
      this.#cache = snapshot
      this.#changes.notify()
    }, lagMs)
  }

  #break() {
    this.#broke = true
    this.brokeAt.push(performance.now())
    this.#cache = undefined
    this.#changes.notify()
  }

  async #list(signal) {
    await pause(this.latencyMs, signal)
    while (this.#mode === 'frozen' && !signal.aborted) await pause(200, signal)
    if (signal.aborted) throw new ReadFault('NoAnswer', 'no answer')
    if (this.#mode === 'down') {
      this.#cache = undefined
      throw new ReadFault('ConnectionRefused', 'refused')
    }
    return (this.#cache = this.#truth)
  }

  fresh = (signal) => ({fresh: true, objects: () => this.#list(signal)})
  cached = (signal) => ({fresh: false, objects: async () => this.#cache ?? this.#list(signal)})
  changed = (signal) => this.#changes.next(signal)
  track = () => this
  close() {}

  review() {
    const lostChanges = this.#broke
    this.#broke = false
    return {lostChanges}
  }

  probe = async ({read}) => {
    const look = {fresh: read.fresh, startedAt: performance.now()}
    try {
      look.states = await read.objects()
      return look.states.map(({state, since, uid}, index) => {
        const object = {apiVersion: 'v1', kind: 'Pod', metadata: {name: `p${index}`, uid: `${uid}`}}
        return objectFinding(object, {state, reason: 'Simulated', message: '', since: `${since}`})
      })
    } catch (fault) {
      return [faultFinding({id: 'pods', title: 'pods'}, fault)]
    } finally {
      this.looks.push({...look, endedAt: performance.now()})
    }
  }
}

/** Runs the loop on a fake clock, and gives every pass with its time. `open` gives a source that has a `probe`. */
export async function play(open, policy, interruptAt) {
  const realImmediate = setImmediate
  const clock = FakeTimers.install({toFake: ['setImmediate', 'setTimeout', 'clearTimeout', 'Date', 'performance']})
  try {
    const source = open()
    const interrupt = new AbortController()
    if (interruptAt) setTimeout(() => interrupt.abort(), interruptAt)
    const passes = []
    let endedAt
    const loop = (async () => {
      for await (const pass of run(source.probe, source, policy, interrupt.signal)) {
        passes.push({...pass, at: performance.now()})
      }
    })().finally(() => (endedAt = performance.now()))
    while (endedAt === undefined) {
      await new Promise(realImmediate)
      assert.ok(endedAt !== undefined || clock.countTimers() > 0, 'the loop waits for nothing')
      if (endedAt === undefined) clock.next()
    }
    await loop
    source.close()
    return {source, passes, last: passes.at(-1), endedAt}
  } finally {
    clock.uninstall()
  }
}
