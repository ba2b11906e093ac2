import {isDeepStrictEqual} from 'node:util'

import {textAt, type Fields} from '../../model/fields.js'
import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import {limit, pause, type Limit} from '../../model/timing.js'
import type {ApiClient} from './api-client.js'
import {list, type Listing} from './list.js'
import {Polled, type PollHost} from './polled.js'
import {toStoredObject} from './prune.js'
import type {ListScope} from './scope.js'
import {watchOnce, type WatchEnd} from './watch.js'

export interface MirrorHost extends PollHost {
  api: ApiClient
  /** False until the loop first waits, so that one look opens no watch. */
  watching(): boolean
  watchBroke(): void
  /** The object is gone, or its deletion has begun. */
  removing(object: KubeObject): void
}

const HEALTHY_WATCH_MS = 10_000
// A watch that is behind a list may just be a moment late, unless it has been silent this long.
const SUSPECT_SILENCE_MS = 1000
const FIRST_BACKOFF_MS = 250
const LONGEST_BACKOFF_MS = 60_000
// After this many short-lived watches in a row the scope is polled, and further failures do not count as breaks.
const MOST_BREAKS_IN_A_ROW = 3

function keyOf(object: unknown): string {
  return `${textAt(object, 'metadata.namespace') ?? ''}/${textAt(object, 'metadata.name')}`
}

function sameBesidesMetadata(a: KubeObject, b: KubeObject): boolean {
  return isDeepStrictEqual({...a, metadata: undefined}, {...b, metadata: undefined})
}

/** The current objects of one scope: listed, then kept up by a watch, and polled whenever there is none. */
export class Mirror {
  private readonly polled: Polled<Listing>
  private objects = new Map<string, KubeObject>()
  /** The last list, until a watch goes on from it. */
  private seed?: Listing
  private view?: Promise<Listing>
  /** The objects that have changed since the last view, as that showed them. */
  private readonly lastViewed = new Map<string, KubeObject>()
  private watch?: Limit
  private heardAt = -Infinity
  private live = false
  private failures = 0
  private retryAt = 0

  constructor(
    private readonly scope: ListScope,
    private readonly host: MirrorHost,
  ) {
    this.polled = new Polled(
      (signal) => this.relist(signal),
      host,
      () => this.live,
    )
  }

  get usedAt(): number {
    return this.polled.usedAt
  }

  fresh(signal: AbortSignal): Promise<Listing> {
    return this.polled.fresh(signal)
  }

  held(): Promise<Listing> {
    if (!this.live) return this.polled.held()
    this.polled.usedAt = performance.now()
    this.lastViewed.clear()
    return (this.view ??= Promise.resolve({set: new ObjectSet([...this.objects.values()])}))
  }

  startWatch(): void {
    const {set, resourceVersion} = this.seed ?? {}
    if (!(set instanceof ObjectSet) || !resourceVersion || !this.host.watching()) return
    this.close()
    this.objects = new Map(set.objects.map((object) => [keyOf(object), object]))
    this.watch = limit(Infinity, this.host.lifetime)
    void this.follow(resourceVersion, this.watch.signal)
  }

  close(): void {
    this.watch?.end()
    this.live = false
    this.seed = this.view = undefined
    this.lastViewed.clear()
  }

  private async relist(signal: AbortSignal): Promise<Listing> {
    const startedAt = performance.now()
    try {
      const listing = await list(this.host.api, this.scope, signal)
      if (this.live && this.agreesWith(listing)) return listing
      // An open watch that has fallen behind may be dead, so the list replaces it.
      if (this.live && this.heardAt < startedAt - SUSPECT_SILENCE_MS) this.host.watchBroke()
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

  private agreesWith({set}: Listing): boolean {
    if (set === 'not-found' || set.objects.length !== this.objects.size) return false
    return set.objects.every(
      (object) => this.objects.get(keyOf(object))?.metadata.resourceVersion === object.metadata.resourceVersion,
    )
  }

  private async follow(from: string, signal: AbortSignal): Promise<void> {
    let resourceVersion = from
    const listener = {
      opened: (): void => void (this.live = !signal.aborted || this.live),
      throttled: (ms: number): void => void (this.retryAt = performance.now() + ms),
      event: (type: string, object: Fields): void => {
        resourceVersion = textAt(object, 'metadata.resourceVersion') ?? resourceVersion
        if (type !== 'BOOKMARK') this.apply(type, object)
      },
    }
    for (;;) {
      if (this.retryAt > performance.now()) await pause(this.retryAt - performance.now(), signal)
      if (signal.aborted) return
      const startedAt = performance.now()
      const end = await watchOnce(this.host.api, this.scope, resourceVersion, listener, signal)
      if (signal.aborted) return
      this.backOff(end, performance.now() - startedAt)
      if (this.live && (end !== 'ended' || this.failures >= MOST_BREAKS_IN_A_ROW)) return this.fallBackToPolling()
    }
  }

  private backOff(end: WatchEnd, lastedMs: number): void {
    this.failures = lastedMs > HEALTHY_WATCH_MS ? 0 : this.failures + 1
    const wait = end === 'forbidden' ? Infinity : FIRST_BACKOFF_MS * (2 ** this.failures - 1)
    this.retryAt = Math.max(this.retryAt, performance.now() + Math.min(wait, LONGEST_BACKOFF_MS))
  }

  private fallBackToPolling(): void {
    this.close()
    this.polled.expire()
    if (this.failures <= MOST_BREAKS_IN_A_ROW) this.host.watchBroke()
    this.host.changed()
  }

  private apply(type: string, item: Fields): void {
    this.heardAt = performance.now()
    const key = keyOf(item)
    const before = this.objects.get(key)
    const after = toStoredObject(item, this.scope)
    if (!before && !after) return
    if (type === 'DELETED' || after?.metadata.deletionTimestamp) {
      const intact = [after, before].find((object) => object && !object.metadata.deletionTimestamp)
      if (intact) this.host.removing(intact)
    }
    if (before && after) this.noteUnseenFlap(key, before, after)
    if (after && type !== 'DELETED') this.objects.set(key, after)
    else this.objects.delete(key)
    this.view = undefined
    this.host.changed()
  }

  /** A change that is undone before any pass has seen it leaves no trace, unless a transition time moved. */
  private noteUnseenFlap(key: string, before: KubeObject, after: KubeObject): void {
    const viewed = this.lastViewed.get(key)
    if (!viewed) this.lastViewed.set(key, before)
    else if (sameBesidesMetadata(viewed, after) && !sameBesidesMetadata(before, after)) this.host.watchBroke()
  }
}
