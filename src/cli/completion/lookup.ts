import {checkedType} from '../../check/targets.js'
import type {ResourceType} from '../../model/reader.js'
import {DEFAULT_INTERVAL_MS} from '../../retry/policy.js'
import {BUILT_IN_TYPES} from '../../sources/built-in-types.js'
import {ClusterSource} from '../../sources/cluster/cluster-source.js'
import {connect, contextNames} from '../../sources/connection/connect.js'
import type {ConnectionOptions} from '../../sources/connection/options.js'
import type {Lookup, TypedFlags} from './candidates.js'

// A person is waiting at the prompt.
const PATIENCE_MS = 1000

function optionsFrom({kubeconfig, context, cluster, user}: TypedFlags): ConnectionOptions {
  return {kubeconfig, context, cluster, user}
}

async function open(flags: TypedFlags): Promise<{source: ClusterSource; namespace: string; signal: AbortSignal}> {
  const connection = await connect(optionsFrom(flags))
  const source = new ClusterSource(connection, DEFAULT_INTERVAL_MS)
  return {source, namespace: flags.namespace || connection.namespace, signal: AbortSignal.timeout(PATIENCE_MS)}
}

function typeWords(types: readonly ResourceType[]): string[] {
  const word = (type: ResourceType): string =>
    BUILT_IN_TYPES.some(({group}) => group === type.group) ? type.plural : `${type.plural}.${type.group}`
  return [...new Set(types.filter((type) => type.listable).map(word))]
}

export const clusterLookup: Lookup = {
  contexts: (flags) => contextNames(optionsFrom(flags)),

  async types(flags) {
    const served = open(flags).then(async ({source, signal}) => (await source.discovery.fresh(signal)).types)
    return typeWords(await served.catch(() => BUILT_IN_TYPES))
  },

  async names(word, flags) {
    const {source, namespace, signal} = await open(flags)
    const read = source.fresh(signal)
    const [type] = await read.typesNamed(checkedType(word))
    const objects = type ? await read.list({...type, namespace, detail: 'metadata'}) : []
    return objects === 'not-served' ? [] : objects.map(({metadata}) => metadata.name)
  },
}
