import {messageOf, ReadFault, UsageError} from '../model/errors.js'
import {Memory} from '../model/memory.js'
import type {Member, Probe} from '../model/probe.js'
import type {Source} from '../model/reader.js'
import {limit} from '../model/timing.js'
import {deadlineOf, type Policy} from '../retry/policy.js'
import {ClusterSource} from '../sources/cluster/cluster-source.js'
import type {ConnectionOptions} from '../sources/connection/options.js'
import type {Connection} from '../sources/connection/transport.js'
import type {CheckSpec} from './spec/schema.js'

// It loads HTTP and TLS, which --local does not need.
const connecting = () => import('../sources/connection/connect.js')

/** A cluster of the kubeconfig, or the files of `--local`. */
export interface Site {
  context: string
  /** The API server's address. Files have none. */
  server?: string
  /** The context's own. */
  namespace: string
  source: Source
}

export function connectionOptionsOf({asGroup, requestTimeout, v, ...spec}: CheckSpec): ConnectionOptions {
  // A request timeout of 0 is kubectl's default, so it means the same as none.
  return {...spec, asGroups: asGroup, requestTimeoutMs: requestTimeout || undefined, verbosity: v}
}

/** What the checks of one run share: the deadline, the sources, and what a wait remembers. */
export class Session {
  readonly memory = new Memory()
  private readonly options: ConnectionOptions
  private readonly sites = new Map<string, Site>()
  private connection?: Connection
  private startedAt = performance.now()

  /** Aborting the signal ends the run with the outcome `interrupted`. */
  constructor(
    spec: CheckSpec,
    readonly policy: Policy,
    readonly signal: AbortSignal,
  ) {
    this.options = connectionOptionsOf(spec)
  }

  get elapsedMs(): number {
    return performance.now() - this.startedAt
  }

  get leftMs(): number {
    return deadlineOf(this.policy) - this.elapsedMs
  }

  /** The clock starts once the input is read. */
  start(): void {
    this.startedAt = performance.now()
  }

  /** A silent standard input gets as long as the check itself would. */
  async read<Input>(read: (signal: AbortSignal) => Promise<Input>): Promise<Input> {
    const reading = limit(this.leftMs, this.signal)
    const input = await read(reading.signal).finally(reading.end)
    // Ctrl-C ends the writer of a pipe too, so what came may be only a part.
    this.signal.throwIfAborted()
    return input
  }

  /** One source for each context, however many checks ask for it. Nothing is dialled yet. */
  async open(name = this.options.context): Promise<Site> {
    const {connect} = await connecting()
    const connection = await connect({...this.options, context: name})
    const {context, server, namespace} = connection
    this.connection ??= connection
    const site = this.sites.get(context) ?? {context, server, namespace, source: this.sourceOf(connection)}
    this.sites.set(context, site)
    return site
  }

  /** The contexts of a fleet, each as a member whose own loop closes its source. */
  async fleet(
    lists: readonly string[] | undefined,
    probeIn: (namespace: string, context: string) => Probe,
  ): Promise<Member[]> {
    const {connect, contextNames} = await connecting()
    const known = await contextNames(this.options)
    const names = [...new Set(lists?.flatMap((list) => list.split(',')) ?? known)]
    const stranger = names.find((name) => !known.includes(name))
    if (stranger !== undefined) throw new UsageError(`the kubeconfig has no context "${stranger}"`)
    if (names.length === 0) throw new UsageError('the kubeconfig has no contexts')
    const memberOf = async (context: string): Promise<Member> => {
      const member = {id: `context/${context}`, title: `Context/${context}`, cluster: context, context}
      try {
        const connection = await connect({...this.options, context})
        return {...member, open: () => this.sourceOf(connection), probe: probeIn(connection.namespace, context)}
      } catch (error) {
        // One broken context must not cost the report on the others.
        const open = (): Promise<Source> => Promise.reject(new ReadFault('CredentialsError', messageOf(error)))
        return {...member, open, probe: () => Promise.resolve([])}
      }
    }
    return Promise.all(names.map(memberOf))
  }

  /** A workload cluster, by the kubeconfig in its Secret. The caller closes it. */
  async openWorkload(kubeconfig: string): Promise<Source> {
    const {connectUntrusted} = await connecting()
    return this.sourceOf(await connectUntrusted(kubeconfig, this.options))
  }

  /** Resolves once no login prompt can come any more. */
  async authenticate(signal: AbortSignal): Promise<void> {
    await this.connection?.authenticate(signal)
  }

  close(): void {
    for (const {source} of this.sites.values()) source.close()
  }

  private sourceOf(connection: Connection): Source {
    return new ClusterSource(connection, this.policy.intervalMs)
  }
}
