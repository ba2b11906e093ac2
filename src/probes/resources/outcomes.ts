// A Job with a short time to live can finish and vanish between two passes. Its outcome is the answer all the same.
import {isFinished} from '../../kinds/registry.js'
import {valueAt} from '../../model/fields.js'
import {idOf, refOf, type KubeObject} from '../../model/object.js'
import type {Query, Reader} from '../../model/reader.js'

export interface Sighting {
  object: KubeObject
  /** It is gone or going, and this is how it had finished: as a wait saw it, or as its Events tell. */
  removed?: 'seen' | 'byEvents'
  /** No manifest says that it removes itself, so it may have been deleted to make way for another run. */
  mayBeEarlier?: boolean
}

function removesItself(object: KubeObject): boolean {
  return valueAt(object, 'spec.ttlSecondsAfterFinished') !== undefined
}

function finishedAndRemoved(listed: readonly KubeObject[], query: Query, read: Reader): KubeObject[] {
  // Leaving a field selection looks like removal.
  if (query.fields) return []
  if (!query.name) return read.removed(query).filter((object) => removesItself(object) && isFinished(object))
  return listed.some(({metadata}) => !metadata.deletionTimestamp) ? [] : read.removed(query).filter(isFinished)
}

/** What a query listed, and the finished Jobs and Pods of it that a wait saw removed. An heir takes their place. */
export function withOutcomes(listed: readonly KubeObject[], query: Query, read: Reader): Sighting[] {
  const gone = finishedAndRemoved(listed, query, read)
  if (gone.length === 0) return listed.map((object) => ({object}))
  const sightings = new Map<string, Sighting>(gone.map((object) => [idOf(refOf(object)), {object, removed: 'seen'}]))
  for (const object of listed) {
    const id = idOf(refOf(object))
    const {deletionTimestamp, uid} = object.metadata
    if (!deletionTimestamp || sightings.get(id)?.object.metadata.uid !== uid) sightings.set(id, {object})
  }
  return [...sightings.values()]
}
