import {numberAt, recordAt, textAt, valueAt, type Fields} from '../../model/fields.js'
import {pending, ready} from '../../model/verdict.js'
import {shortPath, WEIGHT, type Evidence, type Scope} from './evidence.js'
import {wordsOf} from './vocabulary.js'

const COUNTED = /\b(ready|available|healthy|updated|uptodate)\b/g
// Spare addresses and free bytes are "available" too.
const REPLICA_NOUN = /\b(replicas?|instances?|nodes?|pods?|members?|machines?|brokers|shards|workers|servers)\b/
const FRACTION = /^(\d+) ?\/ ?(\d+)$/

interface Counter {
  key: string
  /** "ready", "available" or "updated". */
  quality: string
  count: number
  desired?: number
  /** The spec asks for this number, so a zero is meant. */
  specified?: boolean
}

function numbersByName(fields: Fields | undefined): Map<string, number> {
  const numbers = Object.entries(fields ?? {}).filter(
    (entry): entry is [string, number] => typeof entry[1] === 'number',
  )
  return new Map(numbers.map(([key, value]) => [wordsOf(key).join(' '), value]))
}

// `readyReplicas` is measured against `replicas`, `readyInstances` against `instances`, and so on.
function countersIn({object, path, fields}: Scope): Counter[] {
  const spec = numbersByName(path === 'status' ? recordAt(object, 'spec') : undefined)
  const status = numbersByName(fields)
  return Object.entries(fields).flatMap(([key, value]): Counter[] => {
    const name = wordsOf(key).join(' ')
    const quality = name.match(COUNTED)?.[0]
    const fraction = typeof value === 'string' && (quality ?? /\breplicas\b/.test(name)) && FRACTION.exec(value)
    if (fraction)
      return [
        {key, quality: quality ?? 'ready', count: Number(fraction[1]), desired: Number(fraction[2]), specified: true},
      ]
    if (typeof value !== 'number' || !quality || /\b(not|expected|desired|min|max|last|at|time)\b/.test(name)) return []

    const noun = name.replace(COUNTED, '').trim()
    const bare = /^(|count|number( scheduled)?)$/.test(noun)
    if (bare ? name === 'available' : !REPLICA_NOUN.test(noun)) return []
    const nouns = bare ? ['number scheduled', 'replicas', 'size', ''] : [noun]
    const first = (numbers: Map<string, number>, prefixes: string[]): number | undefined =>
      prefixes
        .flatMap((prefix) => nouns.map((each) => numbers.get(`${prefix} ${each}`.trim())))
        .find((found) => found !== undefined)
    const specified = first(spec, [''])
    // An autoscaler may overrule the spec, and then the status says what is wanted.
    const desired = status.get(`expected ${name}`) ?? first(status, ['desired', 'expected']) ?? specified
    return [{key, quality, count: value, desired: desired ?? first(status, ['', 'total']), specified: specified === 0}]
  })
}

function isUpdate({quality}: Counter): boolean {
  return quality === 'updated' || quality === 'uptodate'
}

// With these strategies, old replicas are meant to stay.
function keepsOldReplicas({object}: Scope): boolean {
  const strategy = recordAt(object, 'spec.updateStrategy')
  const partition = valueAt(strategy, 'partition') ?? valueAt(strategy, 'rollingUpdate.partition')
  return textAt(strategy, 'type') === 'OnDelete' || Boolean(partition)
}

function read(counter: Counter, scope: Scope): Evidence | undefined {
  const {key, quality, count, desired, specified} = counter
  if (desired === undefined) return undefined
  const place = shortPath(scope.path)
  const message = `${count} of ${desired} ${isUpdate(counter) ? 'updated' : quality}${place && ` in ${place}`}`
  const details = {basis: `${scope.path}.${key}`}
  if (isUpdate(counter)) {
    const all = Math.max(desired, key === 'updatedReplicas' ? (numberAt(scope.fields, 'replicas') ?? 0) : 0)
    if (count >= all || keepsOldReplicas(scope)) return undefined
    return {weight: WEIGHT.summary, verdict: pending('RollingOut', `${count} of ${all} updated`, details)}
  }
  if (count < desired) return {weight: WEIGHT.summary, verdict: pending('ReplicasNotReady', message, details)}
  if (desired > 0) return {weight: WEIGHT.hint, verdict: ready('ReplicasReady', message, details)}
  // Zero of zero is also what a controller writes before it has counted.
  if (!specified && valueAt(scope.fields, 'observedGeneration') === undefined) return undefined
  const advisories = [{reason: 'ScaledToZero', message: 'wants no replicas'}]
  return {weight: WEIGHT.hint, verdict: ready('ReplicasReady', message, {...details, advisories})}
}

/** Ready, available and updated replicas, each against the number that is wanted. */
export function counterEvidence(scope: Scope): Evidence[] {
  const counters = countersIn(scope)
  // Go leaves a zero out, so a status that counts updated replicas and no ready ones has none.
  const updated = counters.find(({key}) => key === 'updatedReplicas')
  if (updated && counters.every(isUpdate)) counters.push({...updated, key: 'readyReplicas', quality: 'ready', count: 0})
  return counters.flatMap((counter) => read(counter, scope) ?? [])
}
