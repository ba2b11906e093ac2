import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import type {Listing} from './list.js'

export interface WatchEvent {
  object: KubeObject
  deleted: boolean
  version: number
}

export function objectKey({metadata}: KubeObject): string {
  return `${metadata.namespace ?? ''}/${metadata.name}`
}

export function byKey({set}: Listing): Map<string, KubeObject> {
  return new Map(set === 'not-found' ? [] : set.objects.map((object) => [objectKey(object), object]))
}

/** NaN, which is neither older nor newer than anything, for a server whose versions are not numbers. */
export function versionOf({set, resourceVersion}: Listing): number {
  const objects = set === 'not-found' ? [] : set.objects
  return objects.reduce(
    (newest, {metadata}) => Math.max(newest, Number(metadata.resourceVersion)),
    Number(resourceVersion),
  )
}

/** The objects that two listings have in different versions or in none, or that only one of them has. */
export function differing(before: Listing, after: Listing): KubeObject[] {
  const gone = byKey(before)
  const changed = [...byKey(after)].filter(([key, {metadata}]) => {
    const version = gone.get(key)?.metadata.resourceVersion
    gone.delete(key)
    return !version || version !== metadata.resourceVersion
  })
  return [...changed.map(([, object]) => object), ...gone.values()]
}

export function overlaid(listing: Listing, events: readonly WatchEvent[]): Listing {
  const objects = byKey(listing)
  for (const {object, deleted} of events) {
    if (deleted) objects.delete(objectKey(object))
    else objects.set(objectKey(object), object)
  }
  return {set: new ObjectSet([...objects.values()])}
}
