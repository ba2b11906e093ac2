import {messageOf, ReadFault, UsageError} from '../model/errors.js'
import type {Member, Probe, Source} from '../model/reader.js'
import {ClusterSource} from '../sources/cluster/cluster-source.js'
import {connect, contextNames} from '../sources/connection/connect.js'
import type {ConnectionOptions} from '../sources/connection/options.js'
import {FileSource} from '../sources/file-source.js'
import {isFleet, type PlaceFlags} from './flags/targets.js'

/** Where a check runs: one cluster, a fleet of contexts, or files. */
export interface Site {
  context: string
  source: Source
  probe: Probe
  /** Resolves once no login prompt can come any more. */
  authenticate?: (signal: AbortSignal) => Promise<unknown>
}

export interface Reach {
  flags: PlaceFlags
  connection: ConnectionOptions
  intervalMs: number
  probeIn: (namespace: string) => Probe
}

async function openContext({flags, connection: options, intervalMs, probeIn}: Reach): Promise<Site> {
  const connection = await connect(options)
  return {
    context: connection.context,
    source: new ClusterSource(connection, intervalMs),
    probe: probeIn(flags.namespace || connection.namespace),
    authenticate: (signal) => connection.authenticate(signal),
  }
}

async function fleetNames({flags, connection}: Reach): Promise<string[]> {
  const known = await contextNames(connection)
  const names = [...new Set(flags.contexts?.flatMap((list) => list.split(',')) ?? known)]
  const stranger = names.find((name) => !known.includes(name))
  if (stranger !== undefined) throw new UsageError(`the kubeconfig has no context "${stranger}"`)
  if (names.length === 0) throw new UsageError('the kubeconfig has no contexts')
  return names
}

async function fleetMember(name: string, reach: Reach): Promise<Member> {
  const member = {id: `context/${name}`, title: `Context/${name}`, cluster: name}
  try {
    const {source, probe} = await openContext({...reach, connection: {...reach.connection, context: name}})
    return {...member, open: () => source, probe}
  } catch (error) {
    // One broken context must not cost the report on the others.
    const open = (): Promise<Source> => Promise.reject(new ReadFault('CredentialsError', messageOf(error)))
    return {...member, open, probe: () => Promise.resolve([])}
  }
}

export async function openClusters(reach: Reach): Promise<Site> {
  if (!isFleet(reach.flags)) return openContext(reach)
  const names = await fleetNames(reach)
  const members = await Promise.all(names.map((name) => fleetMember(name, reach)))
  return {
    context: names.join(','),
    source: new FileSource([]),
    probe: (context) => Promise.all(members.map((member) => context.follow(member))),
  }
}
