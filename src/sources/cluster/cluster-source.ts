import {setMaxListeners} from 'node:events'
import {LRUCache} from 'lru-cache'

import {groupKind, idOf, refOf, type KubeObject} from '../../model/object.js'
import type {Reader, Source, Tracker} from '../../model/reader.js'
import {ChangeNotifier} from '../../model/timing.js'
import type {Connection} from '../connection/transport.js'
import {ApiClient} from './api-client.js'
import {ClusterReader, type ClusterState} from './cluster-reader.js'
import {discover, type Discovery} from './discovery.js'
import {Mirror, type MirrorHost} from './mirror.js'
import {PassTracker} from './pass-tracker.js'
import {Polled} from './polled.js'
import {ScopePlanner} from './scope-planner.js'
import {keyOf, type ListScope} from './scope.js'
import {WatchBudget} from './watch-budget.js'

const UNUSED_MS = 60_000
// Only these run to an outcome that is worth remembering once they are gone.
const REMEMBERED_KINDS = new Set(['Job.batch', 'Pod'])

/** A live cluster. It owns what outlasts a pass: watches, polled answers and discovery. */
export class ClusterSource implements Source, ClusterState {
  known?: Discovery
  readonly api: ApiClient
  readonly inCluster?: boolean
  readonly planner = new ScopePlanner()
  readonly discovery: Polled<Discovery>
  readonly removed = new LRUCache<string, KubeObject>({max: 1000})
  private readonly mirrors = new Map<string, Mirror>()
  private readonly answers = new Map<string, Pick<Polled<unknown>, 'usedAt'>>()
  private readonly lifetime = new AbortController()
  private readonly changes = new ChangeNotifier()
  private readonly host: MirrorHost
  private readonly trackers = new Set<PassTracker>()

  /** `intervalMs` paces whatever has to be polled. */
  constructor(connection: Connection, intervalMs: number) {
    setMaxListeners(0, this.lifetime.signal)
    this.inCluster = connection.inCluster
    const budget = new WatchBudget(intervalMs)
    this.api = new ApiClient(connection, () => budget.isOpen)
    this.host = {
      api: this.api,
      intervalMs,
      lifetime: this.lifetime.signal,
      budget,
      listeners: this.trackers,
      changed: () => this.changes.notify(),
      removing: (object) =>
        void (REMEMBERED_KINDS.has(groupKind(object)) && this.removed.set(idOf(refOf(object)), object)),
    }
    this.discovery = new Polled(
      async (signal) => (this.known = await discover(this.api, this.known, signal)),
      this.host,
      {hasNews: (before, after) => before !== after},
    )
  }

  fresh(signal: AbortSignal): Reader {
    return new ClusterReader(this, 'fresh', signal)
  }

  cached(signal: AbortSignal): Reader {
    return new ClusterReader(this, 'explaining', signal)
  }

  track(signal: AbortSignal): Tracker {
    const tracker = new PassTracker(this)
    if (!signal.aborted) this.trackers.add(tracker)
    signal.addEventListener('abort', () => this.trackers.delete(tracker), {once: true})
    return tracker
  }

  changed(signal: AbortSignal): Promise<void> {
    if (!this.host.budget.isOpen) {
      this.host.budget.isOpen = true
      for (const mirror of this.mirrors.values()) mirror.startWatch()
    }
    this.forgetUnused()
    return this.changes.next(signal)
  }

  close(): void {
    this.lifetime.abort()
    this.api.close()
  }

  mirror(scope: ListScope): Mirror {
    const key = keyOf(scope)
    const mirror = this.mirrors.get(key) ?? new Mirror(scope, this.host)
    this.mirrors.set(key, mirror)
    return mirror
  }

  answer<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Polled<T> {
    const answer = (this.answers.get(key) as Polled<T> | undefined) ?? new Polled(load, this.host)
    this.answers.set(key, answer)
    return answer
  }

  private forgetUnused(): void {
    const oldest = performance.now() - Math.max(UNUSED_MS, 2 * this.host.intervalMs)
    for (const [key, answer] of this.answers) if (answer.usedAt < oldest) this.answers.delete(key)
    for (const [key, mirror] of this.mirrors) {
      if (mirror.usedAt >= oldest) continue
      mirror.close()
      this.host.budget.forget(mirror)
      this.mirrors.delete(key)
    }
  }
}
