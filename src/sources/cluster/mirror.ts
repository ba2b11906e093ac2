import {ReadFault} from '../../model/errors.js'
import {textAt, type Fields} from '../../model/fields.js'
import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import type {ApiClient} from './api-client.js'
import {list, type Listing} from './list.js'
import {byKey, differing, versionOf, type WatchEvent} from './listings.js'
import {Polled, type PollHost} from './polled.js'
import {toStoredObject} from './prune.js'
import type {ListScope} from './scope.js'
import type {WatchBudget} from './watch-budget.js'
import {Watcher} from './watcher.js'

export interface MirrorListener {
  delivered(mirror: Mirror, event: WatchEvent): void
  /** A list showed changes to these objects that a silent watch had not delivered. */
  missed(mirror: Mirror, objects: readonly KubeObject[]): void
  broke(mirror: Mirror): void
}

export interface MirrorHost extends PollHost {
  api: ApiClient
  budget: WatchBudget
  listeners: ReadonlySet<MirrorListener>
  /** The object is gone, or its deletion has begun. */
  removing(object: KubeObject): void
}

// A watch that is behind a list may just be a moment late, unless it has been silent this long.
const SUSPECT_SILENCE_MS = 1000
// Versions do go back when a cluster is restored or rebuilt, so without a watch an older list is believed in the end.
const OLDER_LIST_REFUSED_MS = 30_000

/** The current objects of one scope: listed, then kept up by a watch, and polled whenever there is none. */
export class Mirror {
  /** Whether a pass of a loop has read it. Otherwise it only explains. */
  gates = false
  private readonly polled: Polled<Listing>
  private objects = new Map<string, KubeObject>()
  /** The last list, until a watch goes on from it. */
  private seed?: Listing
  private view?: Listing
  /** The version of the last event, which outlasts its watch. */
  private shown = NaN
  private olderSince?: number
  private readonly watcher: Watcher
  private heardAt = -Infinity

  constructor(
    private readonly scope: ListScope,
    private readonly host: MirrorHost,
  ) {
    this.watcher = new Watcher(scope, host.api, {
      event: (type, item) => this.apply(type, item),
      lost: (isBreak) => this.fallBackToPolling(isBreak),
    })
    this.polled = new Polled((signal) => this.relist(signal), host, {
      holdMs: () => host.budget.pollMs(this),
      isWatched: () => this.watcher.isLive,
      hasNews: (before, after) => typeof before.set !== typeof after.set || differing(before, after).length > 0,
    })
  }

  get usedAt(): number {
    return this.polled.usedAt
  }

  get last(): Listing | undefined {
    return this.polled.last
  }

  fresh(signal: AbortSignal): Promise<Listing> {
    return this.polled.fresh(signal)
  }

  held(): Promise<Listing> {
    if (!this.watcher.isLive) return this.polled.held()
    this.polled.usedAt = performance.now()
    return Promise.resolve(this.watched())
  }

  startWatch(): void {
    const {set, resourceVersion} = this.seed ?? {}
    if (!(set instanceof ObjectSet) || !resourceVersion || !this.host.budget.admit(this, set.objects.length)) return
    this.seed = undefined
    this.objects = byKey({set})
    this.watcher.start(resourceVersion, this.host.lifetime)
  }

  close(): void {
    this.watcher.stop()
    this.seed = this.view = undefined
    this.host.budget.release(this)
  }

  private watched(): Listing {
    return (this.view ??= {
      set: new ObjectSet([...this.objects.values()]),
      resourceVersion: this.watcher.resourceVersion,
    })
  }

  private async relist(signal: AbortSignal): Promise<Listing> {
    const startedAt = performance.now()
    const shownBefore = this.shown
    try {
      const listing = await list(this.host.api, this.scope, signal)
      const unseen = this.watcher.isLive ? differing(this.watched(), listing) : []
      if (this.watcher.isLive && unseen.length === 0 && listing.set !== 'not-found')
        return {...listing, set: this.watched().set}
      const version = versionOf(listing)
      // The watch has overtaken a slow list, or the list came from a stale cache.
      if (this.watcher.isLive && version < this.shown)
        return {...this.watched(), span: listing.span, outdated: version < shownBefore}
      this.refuseIfOlder(version < shownBefore)
      // An open watch that has fallen behind may be dead, so the list replaces it.
      if (unseen.length > 0 && this.heardAt < startedAt - SUSPECT_SILENCE_MS)
        for (const listener of this.host.listeners) listener.missed(this, unseen)
      this.close()
      this.seed = listing
      this.startWatch()
      return listing
    } catch (error) {
      // What was seen before the fault must not pass for current. A pass cut off by the deadline proves no fault.
      if (!signal.aborted) this.close()
      throw error
    }
  }

  private refuseIfOlder(isOlder: boolean): void {
    this.olderSince = isOlder ? (this.olderSince ?? performance.now()) : undefined
    if (this.olderSince === undefined) return
    if (performance.now() - this.olderSince < OLDER_LIST_REFUSED_MS)
      throw new ReadFault(
        'BadResponse',
        `the list of ${this.scope.type.plural} is older than what its watch has shown; is a proxy caching it?`,
      )
    this.shown = NaN
  }

  private fallBackToPolling(isBreak: boolean): void {
    this.close()
    this.polled.expire()
    if (isBreak) for (const listener of this.host.listeners) listener.broke(this)
    this.host.changed()
  }

  private apply(type: string, item: Fields): void {
    this.heardAt = performance.now()
    this.shown = Number(this.watcher.resourceVersion)
    const key = `${textAt(item, 'metadata.namespace') ?? ''}/${textAt(item, 'metadata.name')}`
    const before = this.objects.get(key)
    const after = toStoredObject(item, this.scope)
    const object = after ?? before
    if (!object) return
    if (type === 'DELETED' || after?.metadata.deletionTimestamp) {
      const intact = [after, before].find((each) => each && !each.metadata.deletionTimestamp)
      if (intact) this.host.removing(intact)
    }
    const deleted = !after || type === 'DELETED'
    if (deleted) this.objects.delete(key)
    else this.objects.set(key, object)
    for (const listener of this.host.listeners) listener.delivered(this, {object, deleted, version: this.shown})
    this.view = undefined
    this.host.changed()
  }
}
