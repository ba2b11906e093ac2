import {textAt, type Fields} from '../../model/fields.js'
import {limit, pause, type Limit} from '../../model/timing.js'
import type {ApiClient} from './api-client.js'
import type {ListScope} from './scope.js'
import {watchOnce, type WatchEnd} from './watch.js'

const HEALTHY_WATCH_MS = 10_000
const FIRST_BACKOFF_MS = 250
const LONGEST_BACKOFF_MS = 60_000
// After this many short-lived watches in a row the scope is polled, and further failures do not count as breaks.
const MOST_BREAKS_IN_A_ROW = 3

export interface WatcherListener {
  event(type: string, object: Fields): void
  /** It was live, and cannot go on without a new list. */
  lost(isBreak: boolean): void
}

/** Watches one scope from a version on. It resumes a watch that ended, and backs off from one that fails. */
export class Watcher {
  isLive = false
  /** Where it has got to. */
  resourceVersion = ''
  private running?: Limit
  private failures = 0
  private retryAt = 0

  constructor(
    private readonly scope: ListScope,
    private readonly api: ApiClient,
    private readonly listener: WatcherListener,
  ) {}

  start(resourceVersion: string, lifetime: AbortSignal): void {
    this.resourceVersion = resourceVersion
    this.running = limit(Infinity, lifetime)
    void this.follow(this.running.signal)
  }

  stop(): void {
    this.running?.end()
    this.isLive = false
  }

  private async follow(signal: AbortSignal): Promise<void> {
    const listener = {
      opened: (): void => void (this.isLive ||= !signal.aborted),
      throttled: (ms: number): void => void (this.retryAt = performance.now() + ms),
      event: (type: string, object: Fields): void => {
        this.resourceVersion = textAt(object, 'metadata.resourceVersion') ?? this.resourceVersion
        if (type !== 'BOOKMARK') this.listener.event(type, object)
      },
    }
    for (;;) {
      if (this.retryAt > performance.now()) await pause(this.retryAt - performance.now(), signal)
      if (signal.aborted) return
      const startedAt = performance.now()
      const end = await watchOnce(this.api, this.scope, this.resourceVersion, listener, signal)
      if (signal.aborted) return
      this.backOff(end, performance.now() - startedAt)
      const cannotResume = end !== 'ended' || this.failures >= MOST_BREAKS_IN_A_ROW
      if (this.isLive && cannotResume) return this.listener.lost(this.failures <= MOST_BREAKS_IN_A_ROW)
    }
  }

  private backOff(end: WatchEnd, lastedMs: number): void {
    this.failures = lastedMs > HEALTHY_WATCH_MS ? 0 : this.failures + 1
    const wait = end === 'forbidden' ? Infinity : FIRST_BACKOFF_MS * (2 ** this.failures - 1)
    this.retryAt = Math.max(this.retryAt, performance.now() + Math.min(wait, LONGEST_BACKOFF_MS))
  }
}
