import {ReadFault} from '../../../src/model/errors.ts'
import {faultFinding, objectFinding} from '../../../src/model/finding.ts'
import {Bell, pause} from '../../../src/model/timing.ts'

/**
 * A cluster that plays a history on the fake clock. Its cache can lag, go silent or break, as a watch can, and its
 * fresh reads can be slow, refused or frozen. It records the truth, and all that the loop was shown.
 */
export class SimulatedCluster {
  breaks = 0
  /** {fresh, startedAt, endedAt, states} for each pass; `states` is undefined after a fault. */
  looks = []
  brokeAt = []
  #bell = new Bell()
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
      this.#bell.ring()
    }, lagMs)
  }

  #break() {
    this.breaks++
    this.brokeAt.push(performance.now())
    this.#cache = undefined
    this.#bell.ring()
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
  changed = (signal) => this.#bell.heard(signal)
  close() {}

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
