import {ReadFault} from '../../model/errors.js'
import {booleanAt, recordsAt, textAt, textsAt, type Fields} from '../../model/fields.js'
import type {ResourceType} from '../../model/reader.js'
import {BUILT_IN_TYPES} from '../built-in-types.js'
import type {ApiClient} from './api-client.js'

interface GroupVersion {
  group: string
  version: string
}

export interface Discovery {
  /** In the server's order of preference. */
  types: readonly ResourceType[]
  /** Registered, but not answering: their kinds are unknown, not absent. */
  unavailable: readonly GroupVersion[]
  etag?: string
}

const AGGREGATED = 'application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json'
const CORE_TYPES = BUILT_IN_TYPES.filter((type) => type.group === '')

function typeFrom(resource: Fields, at: GroupVersion, known: Pick<ResourceType, DialectFields>): ResourceType {
  return {
    ...at,
    ...known,
    singular: known.singular || known.kind.toLowerCase(),
    shortNames: textsAt(resource, 'shortNames'),
    categories: textsAt(resource, 'categories'),
    listable: textsAt(resource, 'verbs').includes('list'),
  }
}

type DialectFields = 'kind' | 'plural' | 'singular' | 'namespaced' | 'statusSubresource'

function fromAggregated(document: Fields): Discovery {
  const versions = recordsAt(document, 'items').flatMap((group) =>
    recordsAt(group, 'versions').map((entry) => ({
      entry,
      at: {group: textAt(group, 'metadata.name') ?? '', version: textAt(entry, 'version') ?? ''},
    })),
  )
  const types = versions.flatMap(({entry, at}) =>
    recordsAt(entry, 'resources').map((resource) =>
      typeFrom(resource, at, {
        kind: textAt(resource, 'responseKind.kind') ?? '',
        plural: textAt(resource, 'resource') ?? '',
        singular: textAt(resource, 'singularResource') ?? '',
        namespaced: textAt(resource, 'scope') === 'Namespaced',
        statusSubresource: recordsAt(resource, 'subresources').some(({subresource}) => subresource === 'status'),
      }),
    ),
  )
  return {types, unavailable: versions.filter(({entry}) => entry.freshness === 'Stale').map(({at}) => at)}
}

function fromResourceList(list: Fields | undefined, at: GroupVersion): ResourceType[] {
  const resources = recordsAt(list, 'resources')
  return resources.flatMap((resource) => {
    const plural = textAt(resource, 'name') ?? ''
    if (plural.includes('/')) return []
    return typeFrom(resource, at, {
      kind: textAt(resource, 'kind') ?? '',
      plural,
      singular: textAt(resource, 'singularName') ?? '',
      namespaced: booleanAt(resource, 'namespaced') ?? false,
      statusSubresource: resources.some(({name}) => name === `${plural}/status`),
    })
  })
}

/** Servers before 1.30 and some proxies need a request for each group and version. */
async function fromGroupList(api: ApiClient, document: Fields, signal: AbortSignal): Promise<Discovery> {
  const versions = recordsAt(document, 'groups').flatMap((group) =>
    recordsAt(group, 'versions').map((entry) => ({
      group: textAt(group, 'name') ?? '',
      version: textAt(entry, 'version') ?? '',
    })),
  )
  const unavailable: GroupVersion[] = []
  const types = await Promise.all(
    versions.map(async (at) => {
      const path = `/apis/${encodeURIComponent(at.group)}/${encodeURIComponent(at.version)}`
      const reply = await api.read({path, signal}, [404, 503]).catch((error: unknown) => {
        if (!(error instanceof ReadFault)) throw error
      })
      if (!reply?.json) unavailable.push(at)
      return fromResourceList(reply?.json, at)
    }),
  )
  return {types: types.flat(), unavailable}
}

export async function discover(api: ApiClient, known: Discovery | undefined, signal: AbortSignal): Promise<Discovery> {
  const headers = {accept: AGGREGATED, ...(known?.etag && {'if-none-match': known.etag})}
  const {json, headers: replied} = await api.read({path: '/apis', headers, signal}, known?.etag ? [304] : [])
  if (!json && known) return known
  let discovery: Discovery
  if (json?.kind === 'APIGroupDiscoveryList') discovery = {...fromAggregated(json), etag: textAt(replied, 'etag')}
  else if (json?.kind === 'APIGroupList') discovery = await fromGroupList(api, json, signal)
  else throw api.badResponse('its list of API groups is something else')
  return {...discovery, types: [...CORE_TYPES, ...discovery.types]}
}

export function unavailableFault(what: string, versions: readonly GroupVersion[]): ReadFault {
  const names = versions.map(({group, version}) => `${version}.${group}`).join(', ')
  return new ReadFault('DiscoveryFailed', `cannot tell whether ${what} exists: APIService ${names} is not answering`)
}
