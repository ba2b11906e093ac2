import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import type {Reader, Review, Tracker} from '../../model/reader.js'
import {ClusterReader, type ClusterState, type MirrorRead} from './cluster-reader.js'
import {objectKey, type WatchEvent} from './listings.js'
import type {Mirror, MirrorListener} from './mirror.js'

// Of one object between two passes. Each costs a pass, so the middle of a longer series is dropped.
const MOST_VERSIONS = 8

interface Unreviewed {
  /** By object, oldest first. */
  events: Map<string, WatchEvent[]>
  missed: KubeObject[]
  broke: boolean
}

/** By mirror, the events that a replay lays over what the pass read. */
type Overlay = Map<Mirror, WatchEvent[]>

function add(overlay: Overlay, mirror: Mirror, event: WatchEvent): void {
  if (!overlay.get(mirror)?.push(event)) overlay.set(mirror, [event])
}

function wasRead({object, deleted}: WatchEvent, {listing: {set}}: MirrorRead): boolean {
  const {name, namespace, resourceVersion} = object.metadata
  const [read] = set === 'not-found' ? [] : set.select({name, namespace})
  return deleted ? !read : read?.metadata.resourceVersion === resourceVersion
}

/** Collects what the watches deliver for one loop, and compares it with what each of its passes read. */
export class PassTracker implements Tracker, MirrorListener {
  private unreviewed = new Map<Mirror, Unreviewed>()
  private reader?: ClusterReader

  constructor(private readonly cluster: ClusterState) {}

  fresh(signal: AbortSignal): Reader {
    return (this.reader = new ClusterReader(this.cluster, 'fresh', signal))
  }

  cached(signal: AbortSignal): Reader {
    return (this.reader = new ClusterReader(this.cluster, 'cached', signal))
  }

  delivered(mirror: Mirror, event: WatchEvent): void {
    const {events} = this.of(mirror)
    const key = objectKey(event.object)
    const versions = events.get(key) ?? []
    if (versions.length === MOST_VERSIONS) versions.splice(MOST_VERSIONS / 2, 1)
    events.set(key, [...versions, event])
  }

  missed(mirror: Mirror, objects: readonly KubeObject[]): void {
    this.of(mirror).missed = this.of(mirror).missed.concat(objects)
  }

  broke(mirror: Mirror): void {
    this.of(mirror).broke = true
  }

  review(): Review {
    const {reader, unreviewed} = this
    this.unreviewed = new Map()
    const review: Review = {span: reader?.span}
    if (!reader) return review
    const latest: Overlay = new Map()
    const skipped: Overlay[] = []
    for (const [mirror, read] of reader.mirrorReads) {
      review.outdated ||= read.listing.outdated
      const {events, missed, broke} = unreviewed.get(mirror) ?? {}
      const missedSet = new ObjectSet(missed ?? [])
      review.lostChanges ||=
        broke || (!!missed?.length && read.wanted.some((each) => missedSet.select(each).length > 0))
      for (const versions of events?.values() ?? []) {
        const unjudged = versions.filter((event) => !wasRead(event, read))
        const isNewer = (unjudged.at(-1)?.version ?? NaN) > Number(read.listing.resourceVersion)
        if (isNewer && unjudged.at(-1) === versions.at(-1)) add(latest, mirror, unjudged.pop()!)
        unjudged.forEach((event, round) => add((skipped[round] ??= new Map()), mirror, event))
      }
    }
    const replay = (overlay: Overlay) => () => reader.withEvents(overlay)
    return {...review, latest: latest.size > 0 ? replay(latest) : undefined, skipped: skipped.map(replay)}
  }

  private of(mirror: Mirror): Unreviewed {
    const unreviewed = this.unreviewed.get(mirror) ?? {events: new Map(), missed: [], broke: false}
    this.unreviewed.set(mirror, unreviewed)
    return unreviewed
  }
}
