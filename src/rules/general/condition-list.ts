import {conditionsOf, type Condition} from '../../model/conditions.js'
import {isRecord, recordAt, recordsAt, textAt, timeAt, type Fields} from '../../model/fields.js'
import {moodOf} from './vocabulary.js'

interface Entry {
  condition: Condition
  time: number
}

const TIME_FIELDS = ['lastTransitionTime', 'lastUpdateTime', 'lastProbeTime', 'timestamp', 'time']

// By convention these describe the present, however long ago they were set.
const NEVER_HISTORY = /^(Progressing|Reconciling|Degraded|Stalled)$/

function rawEntries(fields: Fields): Fields[] {
  const byType = recordAt(fields, 'conditions')
  if (!byType) return recordsAt(fields, 'conditions')
  return Object.entries(byType).map(([type, entry]) => (isRecord(entry) ? {type, ...entry} : {type, status: entry}))
}

// Older operators name the condition in another field, write a word for its status, or list only what is amiss.
function entryOf(raw: Fields): Entry[] {
  const type = textAt(raw, 'type') ?? textAt(raw, 'phase') ?? textAt(raw, 'state') ?? textAt(raw, 'name')
  const implied = raw.status === undefined ? moodOf(type) === 'bad' : moodOf(textAt(raw, 'status')) === 'good'
  const status = implied && (raw.status === undefined || moodOf(type) !== 'bad') ? 'True' : raw.status
  const time = TIME_FIELDS.map((field) => timeAt(raw, field)).find((found) => found !== undefined) ?? 0
  return conditionsOf({list: [{...raw, type, status}]}, 'list').map((condition) => ({condition, time}))
}

/**
 * The conditions that describe the present. Some operators append to the list and never take anything back; there the
 * newest of each type counts, and a later success ends the work or the fault before it.
 */
export function currentConditions(fields: Fields): Condition[] {
  const entries = rawEntries(fields).flatMap(entryOf)
  const newest = new Map<string, Entry>()
  let repeats = false
  for (const entry of entries) {
    const {type} = entry.condition
    const before = newest.get(type)
    repeats ||= before !== undefined && before.time !== entry.time && type !== 'Warning'
    if (!before || before.time <= entry.time) newest.set(type, entry)
  }

  const current = [...newest.values()]
  const onlyAppends = current.every(({condition}) => condition.status === 'True')
  const lastSuccess = current
    .filter(
      ({condition}) => condition.status === 'True' && /^(ready|running|succeeded|completed?)$/i.test(condition.type),
    )
    .reduce((latest, {time}) => Math.max(latest, time), 0)
  const isOver = ({condition: {type, status}, time}: Entry): boolean => {
    if (status !== 'True' || time === 0 || time >= lastSuccess) return false
    if (repeats) return moodOf(type) !== 'good'
    return onlyAppends && !NEVER_HISTORY.test(type) && (moodOf(type) === 'busy' || type === 'Running')
  }
  return current.filter((entry) => !isOver(entry)).map(({condition}) => condition)
}
