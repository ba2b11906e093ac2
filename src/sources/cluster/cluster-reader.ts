import {once, setMaxListeners} from 'node:events'

import {ReadFault} from '../../model/errors.js'
import {ObjectSet} from '../../model/object-set.js'
import {parseApiVersion, type KubeObject} from '../../model/object.js'
import {joinSpans, type ReadSpan} from '../../model/read-span.js'
import type {ApiResponse, Query, Reader, Trial} from '../../model/reader.js'
import type {HttpResponse} from '../connection/transport.js'
import type {ApiClient} from './api-client.js'
import type {Discovery} from './discovery.js'
import {dryRun, NOT_SERVED} from './dry-run.js'
import type {Listing} from './list.js'
import {overlaid, type WatchEvent} from './listings.js'
import type {Mirror} from './mirror.js'
import type {Polled} from './polled.js'
import type {ScopePlanner} from './scope-planner.js'
import {keyOf, rightTo, scopeOf, type ListScope} from './scope.js'
import {ServedTypes} from './served-types.js'

export interface ClusterState {
  readonly api: ApiClient
  readonly inCluster?: boolean
  readonly planner: ScopePlanner
  readonly discovery: Polled<Discovery>
  readonly known?: Discovery
  readonly removed: {values(): Iterable<KubeObject>}
  mirror(scope: ListScope): Mirror
  answer<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Polled<T>
}

export interface MirrorRead {
  key: string
  listing: Listing
  /** The queries that it answered. */
  wanted: ListScope[]
}

/** One pass over a live cluster. */
export class ClusterReader implements Reader {
  readonly live = true
  span?: ReadSpan
  readonly mirrorReads = new Map<Mirror, MirrorRead>()
  private readonly types: ServedTypes
  private batch?: Promise<void>
  private whenAborted?: Promise<void>

  constructor(
    private readonly cluster: ClusterState,
    /** `explaining` is `cached`, but takes an overdue poll's last answer when time runs out. */
    private readonly mode: 'fresh' | 'cached' | 'explaining',
    private readonly signal: AbortSignal,
    private readonly reads = new Map<string, Promise<unknown>>(),
  ) {
    setMaxListeners(0, signal)
    const discover = () => this.read('discovery', cluster.discovery)
    this.types = new ServedTypes(discover, cluster.known?.types ?? [], mode === 'fresh')
  }

  get inCluster(): boolean | undefined {
    return this.cluster.inCluster
  }

  /** A reader that gives the same answers, but for these events. */
  withEvents(events: ReadonlyMap<Mirror, readonly WatchEvent[]>): Reader {
    const reads = new Map(this.reads)
    for (const [mirror, {key, listing}] of this.mirrorReads) {
      const own = events.get(mirror)
      if (own) reads.set(key, Promise.resolve(overlaid(listing, own)))
    }
    return new ClusterReader(this.cluster, 'cached', this.signal, reads)
  }

  async list(query: Query): Promise<readonly KubeObject[] | 'not-served'> {
    const type = await this.typeOf(query)
    if (!type) return 'not-served'
    const found = await this.select(scopeOf(type, query))
    if (found) return found
    // A 404 may mean that the kind is gone, that its version was replaced, or that a proxy answered.
    const current = await this.types.discovered(query)
    if (!current) return 'not-served'
    const again = await this.select(scopeOf(current, query))
    if (again) return again
    throw this.cluster.api.badResponse(`it lists ${current.plural} among its kinds, but answers 404 for them`)
  }

  removed(query: Query): readonly KubeObject[] {
    const ofKind = [...this.cluster.removed.values()].filter(
      ({apiVersion, kind}) => kind === query.kind && parseApiVersion(apiVersion).group === query.group,
    )
    return new ObjectSet(ofKind).select(query)
  }

  typeOf: Reader['typeOf'] = (kind) => this.types.ofKind(kind)
  typesNamed: Reader['typesNamed'] = (word) => this.types.named(word)
  servedTypes: Reader['servedTypes'] = () => this.types.all()

  get(path: string): Promise<ApiResponse> {
    return this.answer(`GET ${path}`, (signal) => this.cluster.api.ask({path, headers: {accept: '*/*'}, signal}))
  }

  async dryRun(object: KubeObject): Promise<ApiResponse> {
    const type = await this.typeOf({...parseApiVersion(object.apiVersion), kind: object.kind})
    if (!type) return NOT_SERVED
    const key = `dry run ${type.version} ${JSON.stringify(object)}`
    return this.answer(key, (signal) => dryRun(this.cluster.api, type, object, signal))
  }

  poll<T extends Trial>(key: string, make: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    return this.once(`trial ${key}`, async () => {
      const polled = this.cluster.answer(key, make)
      const isDue = this.mode === 'fresh' && polled.last?.passed !== false
      const trial = await Promise.race([isDue ? polled.fresh(this.signal) : polled.held(), this.aborted()])
      if (trial?.passed) this.span = joinSpans(this.span, trial.span)
      return trial ?? undefined
    })
  }

  private async select(wanted: ListScope): Promise<readonly KubeObject[] | undefined> {
    const {planner} = this.cluster
    planner.note(wanted)
    await this.endOfBatch()
    for (;;) {
      const scope = planner.plan(wanted)
      const [key, mirror] = [keyOf(scope), this.cluster.mirror(scope)]
      mirror.gates ||= this.mode !== 'explaining'
      try {
        const listing = await this.read<Listing>(key, mirror, scope)
        if (!this.mirrorReads.get(mirror)?.wanted.push(wanted)) {
          this.mirrorReads.set(mirror, {key, listing, wanted: [wanted]})
          this.span = joinSpans(this.span, listing.span)
        }
        return listing.set === 'not-found' ? undefined : listing.set.select(wanted)
      } catch (error) {
        const refused = error instanceof ReadFault && (error.reason === 'Forbidden' || error.reason === 'Rejected')
        if (scope === wanted || !refused) throw error
        planner.refuse(scope)
      }
    }
  }

  /** Lets all queries that were made side by side reach the planner before any is sent. */
  private endOfBatch(): Promise<void> {
    return (this.batch ??= new Promise((resolve) =>
      setImmediate(() => {
        this.batch = undefined
        resolve()
      }),
    ))
  }

  private answer(key: string, load: (signal: AbortSignal) => Promise<ApiResponse>): Promise<ApiResponse> {
    return this.once(`answer ${key}`, async () => {
      const response: Partial<HttpResponse> & ApiResponse = await this.read(key, this.cluster.answer(key, load))
      this.span = joinSpans(this.span, response.span)
      return response
    })
  }

  private read<T>(key: string, from: Pick<Polled<T>, 'fresh' | 'held' | 'last'>, scope?: ListScope): Promise<T> {
    const cutOff = (): T => {
      if (this.mode === 'explaining' && from.last) return from.last
      throw this.cluster.api.noAnswer()
    }
    return this.once(key, async () => {
      try {
        // What is already held wins the race, even after the signal has aborted.
        return await (this.mode === 'fresh'
          ? from.fresh(this.signal)
          : Promise.race([from.held(), this.aborted().then(cutOff)]))
      } catch (error) {
        if (!scope || !(error instanceof ReadFault) || error.right) throw error
        throw new ReadFault(error.reason, error.message, rightTo('list', scope))
      }
    })
  }

  private once<T>(key: string, read: () => Promise<T>): Promise<T> {
    if (!this.reads.has(key)) this.reads.set(key, read())
    return this.reads.get(key) as Promise<T>
  }

  private aborted(): Promise<void> {
    return (this.whenAborted ??= this.signal.aborted ? Promise.resolve() : once(this.signal, 'abort').then(() => {}))
  }
}
