import {numberAt, recordAt, valueAt, type Fields} from '../../model/fields.js'
import {fromField, shortPath, type Evidence, type Section} from './evidence.js'
import {oldReplicasKept} from './revisions.js'
import {phraseOf} from './vocabulary.js'

const COUNTED = /\b(ready|available|healthy|online|running|updated|uptodate)\b/g
// Spare addresses and free bytes are "available" too, and tasks are "running".
const REPLICA_NOUN = /\b(replicas?|instances?|nodes?|pods?|members?|machines?|brokers|shards|workers|servers)\b/
const FRACTION = /^(\d+) ?\/ ?(\d+)$/

interface Counter {
  key: string
  /** "ready", "available" or "updated". */
  quality: string
  /** What is counted, if the field's name says. */
  noun?: string
  count: number
  desired?: number
  /** The desired number is known to be meant, even if it is zero. */
  specified?: boolean
}

function numbersByName(fields: Fields | undefined): Map<string, number> {
  const entries = Object.entries(fields ?? {})
  return new Map(entries.flatMap(([key, value]) => (typeof value === 'number' ? [[phraseOf(key), value]] : [])))
}

function fractionIn(key: string, text: string): Counter | undefined {
  const name = phraseOf(key)
  const quality = name.match(COUNTED)?.[0] ?? (/\breplicas\b/.test(name) ? 'ready' : undefined)
  const [, count, desired] = FRACTION.exec(text) ?? []
  return quality && count ? {key, quality, count: Number(count), desired: Number(desired), specified: true} : undefined
}

// `readyReplicas` is measured against `desiredReplicas`, `matchedReplicas` or `replicas`, and so for any noun.
function numberIn(key: string, count: number, {object, path, fields, finite}: Section): Counter | undefined {
  const name = phraseOf(key)
  const quality = name.match(COUNTED)?.[0]
  if (!quality || /\b(not|expected|desired|min|max|last)\b/.test(name)) return undefined
  const noun = name.replace(COUNTED, '').trim()
  const bare = /^(|count|number( scheduled)?)$/.test(noun)
  if ((bare && (name === 'available' || quality === 'running')) || (finite && quality === 'running')) return undefined

  const nouns = bare ? ['number scheduled', 'replicas', 'size', 'count', ''] : [noun]
  const first = (numbers: Map<string, number>, ...words: string[]): number | undefined =>
    words
      .flatMap((word) => nouns.flatMap((each) => [`${word} ${each}`, `${each} ${word}`]))
      .map((each) => numbers.get(each.trim()))
      .find((found) => found !== undefined)
  const status = numbersByName(fields)
  const asked = path === 'status' ? first(numbersByName(recordAt(object, 'spec')), '') : undefined
  // An autoscaler may overrule the spec, and then the status says what is wanted.
  const wanted =
    status.get(`expected ${name}`) ?? status.get(`desired ${name}`) ?? first(status, 'desired', 'expected', 'matched')
  const isReplica = bare || REPLICA_NOUN.test(noun) || (quality === 'ready' && noun.endsWith('s'))
  if (wanted === undefined && !isReplica) return undefined
  const desired = wanted ?? asked ?? first(status, '', 'total')
  return {key, quality, noun: bare ? undefined : noun, count, desired, specified: asked === 0}
}

function countersIn(section: Section): Counter[] {
  return Object.entries(section.fields).flatMap(([key, value]) => {
    if (typeof value === 'string') return fractionIn(key, value) ?? []
    return typeof value === 'number' ? (numberIn(key, value, section) ?? []) : []
  })
}

function isUpdate({quality}: Counter): boolean {
  return quality === 'updated' || quality === 'uptodate'
}

function read(counter: Counter, section: Section): Evidence | undefined {
  const {key, quality, noun, count, desired, specified} = counter
  const field = `${section.path}.${key}`
  if (desired === undefined) {
    if (count > 0 || section.path !== 'status' || !/^(ready|available)Replicas$/.test(key)) return undefined
    return fromField('badDetail', 'ReplicasNotReady', `no replicas ${quality}`, field)
  }
  const place = shortPath(noun ? section.path : field)
  const message = `${count} of ${desired} ${noun ? `${noun} ` : ''}${quality}${place && ` (${place})`}`
  if (isUpdate(counter)) {
    const all = Math.max(desired, key === 'updatedReplicas' ? (numberAt(section.fields, 'replicas') ?? 0) : 0)
    if (count >= all - oldReplicasKept(section.object, all)) return undefined
    return fromField('badSummary', 'RollingOut', `${count} of ${all} updated`, field)
  }
  if (count < desired) return fromField('badSummary', 'ReplicasNotReady', message, field)
  const complete = fromField('goodHint', 'ReplicasReady', message, field)
  if (desired > 0) return complete
  // Zero of zero is also what a controller writes before it has counted.
  if (!specified && valueAt(section.fields, 'observedGeneration') === undefined) return undefined
  return {...complete, advisories: [{reason: 'ScaledToZero', message: 'wants no replicas'}]}
}

// The number of replicas, ready or not. An autoscaler may overrule the spec, so this yields to the conditions.
function scaleEvidence({object, path, fields}: Section): Evidence[] {
  const count = numberAt(fields, 'replicas')
  const desired = numberAt(fields, 'desiredReplicas') ?? numberAt(object, 'spec.replicas')
  if (path !== 'status' || count === undefined || desired === undefined || count === desired) return []
  const quote = `scaling from ${count} to ${desired} replicas`
  return [fromField(count < desired ? 'badDetail' : 'badHint', 'Scaling', quote, 'status.replicas')]
}

/** Ready, available and updated replicas, each against the number that is wanted. */
export function counterEvidence(section: Section): Evidence[] {
  const counters = countersIn(section)
  // Go leaves a zero out, so a status that counts updated replicas and no ready ones has none.
  const updated = counters.find(({key}) => key === 'updatedReplicas')
  if (updated && counters.every(isUpdate)) counters.push({...updated, key: 'readyReplicas', quality: 'ready', count: 0})
  return counters.flatMap((counter) => read(counter, section) ?? []).concat(scaleEvidence(section))
}
