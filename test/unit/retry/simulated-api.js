import {PassThrough} from 'node:stream'

import {ReadFault} from '../../../src/model/errors.ts'
import {faultFinding, objectFinding} from '../../../src/model/finding.ts'
import {pause} from '../../../src/model/timing.ts'
import {ClusterSource} from '../../../src/sources/cluster/cluster-source.ts'
import {play} from './simulated-cluster.js'

const TYPES = {deployments: {group: 'apps', kind: 'Deployment'}, pods: {group: '', kind: 'Pod'}}

/**
 * An API server on the fake clock, under the real lists, watches and loop. An object is `PLURAL/NAME` and is ready or
 * not; it has no transition time, so only its versions show that it changed. A fault on one plural lasts until the next:
 * `throttled`, `slow` (an answer takes 3 s to arrive), `cached` (lists are from when it began), `silent` (its open
 * watches are dead) or `well`. `cut` ends its watches.
 */
class SimulatedApi {
  /** Every version: {key, ready, version, at, deliveredAt}. */
  versions = []
  lists = []
  watches = new Set()
  mostWatches = 0
  #faults = {}

  constructor({initial, events = [], canWatch = true, latencyMs = 5}) {
    Object.assign(this, {canWatch, latencyMs})
    for (const [key, ready] of Object.entries(initial)) this.#write(key, ready)
    for (const {at, key, ready, plural, fault} of events) {
      const happen = () => (fault ? this.#begin(plural, fault) : [ready].flat().map((each) => this.#write(key, each)))
      if (at === 0) happen()
      else setTimeout(happen, at)
    }
  }

  #write(key, ready) {
    const version = {key, ready, version: this.versions.length + 1, at: performance.now()}
    this.versions.push(version)
    for (const watch of this.watches) this.#deliver(version, watch)
  }

  #begin(plural, fault) {
    if (fault !== 'cut') this.#faults[plural] = {fault, version: this.versions.length}
    for (const watch of [...this.watches].filter((each) => each.plural === plural)) {
      if (fault === 'silent') watch.isDead = true
      if (fault === 'cut') watch.chunks.destroy(new ReadFault('ConnectionClosed', 'cut'))
    }
  }

  #deliver(version, watch) {
    if (watch.isDead || !watch.selects(version)) return
    watch.chunks.write(`${JSON.stringify({type: 'MODIFIED', object: objectOf(version)})}\n`)
    version.deliveredAt ??= performance.now()
  }

  async send({path, signal}) {
    const {plural, selects} = parse(path)
    const from = performance.now()
    this.lists.push({path, at: from})
    const {fault, version: since} = this.#faults[plural] ?? {}
    const version = fault === 'cached' ? since : this.versions.length
    const items = new Map(
      this.versions
        .slice(0, version)
        .filter(selects)
        .map((each) => [each.key, objectOf(each)]),
    )
    await pause(fault === 'slow' ? 3000 : this.latencyMs, signal)
    if (signal.aborted) throw new ReadFault('NoAnswer', 'no answer')
    if (fault === 'throttled') return {status: 429, headers: {'retry-after': '1'}, body: ''}
    const body = JSON.stringify({metadata: {resourceVersion: `${version}`}, items: [...items.values()]})
    return {status: 200, headers: {}, body, span: {from, to: performance.now(), reads: 1}}
  }

  async stream({path, signal}) {
    if (!this.canWatch) return {status: 403, headers: {}}
    await pause(this.latencyMs, signal)
    if (signal.aborted) throw new ReadFault('NoAnswer', 'no answer')
    const watch = {...parse(path), chunks: new PassThrough()}
    this.mostWatches = Math.max(this.mostWatches, this.watches.add(watch).size)
    signal.addEventListener('abort', () => this.watches.delete(watch) && watch.chunks.end())
    for (const version of this.versions.slice(watch.since)) this.#deliver(version, watch)
    return {status: 200, headers: {}, chunks: watch.chunks}
  }

  close() {}
}

/** In `PLURAL/NAMESPACE.NAME`, the namespace is optional. */
function placeOf(key) {
  const [plural, name, namespace = 'shop'] = [key.split('/')[0], ...key.split('/')[1].split('.').reverse()]
  return {plural, namespace, name}
}

function objectOf({key, ready, version}) {
  const {namespace, name} = placeOf(key)
  return {metadata: {namespace, name, uid: key, resourceVersion: `${version}`}, status: {ready}}
}

function parse(path) {
  const {pathname, searchParams} = new URL(path, 'https://api.test')
  const [, namespace, plural] = /(?:namespaces\/([^/]+)\/)?(\w+)$/.exec(pathname)
  const name = searchParams.get('fieldSelector')?.split('=')[1]
  if (!namespace) throw new ReadFault('Forbidden', 'no right to the whole cluster')
  const selects = ({key}) =>
    key.startsWith(`${plural}/`) && placeOf(key).namespace === namespace && (!name || placeOf(key).name === name)
  return {plural, selects, since: Number(searchParams.get('resourceVersion'))}
}

function probeFor(keys) {
  async function judge(key, read) {
    const {plural, ...place} = placeOf(key)
    const [object] = await read.list({...TYPES[plural], ...place})
    return objectFinding(object, {state: object.status.ready ? 'ready' : 'pending', reason: 'Simulated', message: ''})
  }
  return ({read}) =>
    Promise.all(keys.map((key) => judge(key, read).catch((fault) => faultFinding({id: key, title: key}, fault))))
}

/** Runs a check of the targets, which are all of the objects by default. */
export async function simulateApi(history, policy, targets = Object.keys(history.initial)) {
  const whole = {timeoutMs: 20_000, stableForMs: 0, count: 1, intervalMs: 2000, failFast: true, ...policy}
  let api
  function open() {
    api = new SimulatedApi(history)
    const source = new ClusterSource({server: 'https://api.test', transport: api}, whole.intervalMs)
    return Object.assign(source, {probe: probeFor(targets)})
  }
  const played = await play(open, whole)
  return {api, ...played}
}
