import {setImmediate} from 'node:timers/promises'

import {ReadFault} from '../../model/errors.js'
import {recordsAt, textAt} from '../../model/fields.js'
import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import type {ReadSpan} from '../../model/read-span.js'
import {tuneHeapFor} from '../heap-growth.js'
import {parseJson, type ApiClient} from './api-client.js'
import {toStoredObject} from './prune.js'
import {acceptHeader, objectPath, rightTo, selectionPath, type ListScope} from './scope.js'

export interface Listing {
  /** `not-found`: the server has no such collection. Only discovery can say why. */
  set: ObjectSet | 'not-found'
  /** Where a watch can go on from. */
  resourceVersion?: string
  /** That of the first page, which fixes the snapshot. */
  span?: ReadSpan
  /** The server's list was older than what the watch had shown. These are the watch's objects. */
  outdated?: boolean
}

const FIRST_PAGE_SIZE = 1000
const WANTED_PAGES = 12
const LARGEST_PAGE_BYTES = 32 * 2 ** 20
const MOST_RESTARTS = 3

// A built-in list has its own metadata first. A wrong guess costs a request and nothing else.
const NEXT_TOKEN = /^[^[]*"continue":"([^"]+)"/
const REMAINING = /^[^[]*"remainingItemCount":(\d+)/

type ListPage = ReturnType<ApiClient['read']>

/** etcd counts all the remaining keys for each page, so small pages make a huge list quadratic. */
function pageSizeAfter(firstPage: string): number {
  const remaining = Number(REMAINING.exec(firstPage.slice(0, 2048))?.[1] ?? 0)
  const fitting = (FIRST_PAGE_SIZE * LARGEST_PAGE_BYTES) / firstPage.length
  return Math.ceil(Math.max(FIRST_PAGE_SIZE, Math.min(remaining / WANTED_PAGES, fitting)))
}

/** Gives pages by their token, and has the server make the next one while this one is parsed. */
function pager(api: ApiClient, scope: ListScope, signal: AbortSignal): (token?: string) => ListPage {
  let ahead: {token: string; page: ListPage} | undefined
  let size: number | undefined

  async function peek(body: string): Promise<void> {
    const token = NEXT_TOKEN.exec(body.slice(0, 2048))?.[1]
    if (!token) return
    size ??= pageSizeAfter(body)
    void tuneHeapFor(body.length)
    ahead = {token, page: request(token)}
    ahead.page.catch(() => {})
    // Lets the request go out.
    await setImmediate()
  }

  function request(token?: string): ListPage {
    const path = selectionPath(scope, {limit: String(size ?? FIRST_PAGE_SIZE), ...(token && {continue: token})})
    return api.read({path, headers: acceptHeader(scope, 'list'), signal, peek}, [404, 410], rightTo('list', scope))
  }

  return (token) => (ahead && ahead.token === token ? ahead.page : request(token))
}

async function listPages(api: ApiClient, scope: ListScope, signal: AbortSignal): Promise<Listing> {
  const pageAt = pager(api, scope, signal)
  let objects: KubeObject[] = []
  let token: string | undefined
  let span: ReadSpan | undefined
  const tokens = new Set<string>()
  for (let restarts = 0; restarts <= MOST_RESTARTS;) {
    const {status, json, ...page} = await pageAt(token)
    if (!token) span = page.span
    if (status === 404) return {set: 'not-found', span}
    if (status === 410) {
      // The snapshot has expired, and pages of two snapshots do not make one look.
      ;[objects, token] = [[], undefined]
      tokens.clear()
      restarts++
      continue
    }
    if (json?.items !== null && !Array.isArray(json?.items))
      throw api.badResponse(`its list of ${scope.type.plural} has no items field`)
    for (const item of recordsAt(json, 'items')) {
      const object = toStoredObject(item, scope)
      if (object) objects.push(object)
    }
    token = textAt(json, 'metadata.continue')
    if (!token) return {set: new ObjectSet(objects), resourceVersion: textAt(json, 'metadata.resourceVersion'), span}
    if (tokens.has(token))
      throw api.badResponse(`its list of ${scope.type.plural} repeats a continue token, so it would never end`)
    tokens.add(token)
  }
  throw new ReadFault('ServerError', `the list of ${scope.type.plural} kept expiring before its last page (410)`)
}

async function getByName(api: ApiClient, scope: ListScope, name: string, signal: AbortSignal): Promise<Listing> {
  const call = {path: objectPath(scope, name), headers: acceptHeader(scope, 'object'), signal}
  const {json, body, span} = await api.read(call, [404], rightTo('get', scope))
  // A missing object gets a Status; a missing kind gets plain text.
  if (!json) return {set: textAt(parseJson(body), 'details.name') ? new ObjectSet([]) : 'not-found', span}
  if (textAt(json, 'metadata.name') !== name) throw api.badResponse(`asked for ${name}, it sent something else`)
  const object = toStoredObject(json, scope)
  return {set: new ObjectSet(object ? [object] : []), span}
}

/** A consistent read of a scope. One object is read with `get` if the role or the kind allows no list. */
export async function list(api: ApiClient, scope: ListScope, signal: AbortSignal): Promise<Listing> {
  const name = scope.fields ? undefined : scope.name
  if (name && !scope.type.listable) return getByName(api, scope, name, signal)
  try {
    return await listPages(api, scope, signal)
  } catch (error) {
    const refused = error instanceof ReadFault && (error.reason === 'Forbidden' || error.reason === 'Rejected')
    if (name && refused) return getByName(api, scope, name, signal)
    throw error
  }
}
