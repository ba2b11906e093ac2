import {conditionsOf, type Condition} from '../../model/conditions.js'
import {isRecord, recordAt, recordsAt, textAt, timeAt, type Fields} from '../../model/fields.js'
import {meaningOf} from './vocabulary.js'

type TimedCondition = Condition & {time: number}

const TIME_FIELDS = ['lastTransitionTime', 'lastUpdateTime', 'lastProbeTime', 'timestamp', 'time']
const SUCCESS = /^(ready|running|active|connected|succeeded|completed?)$/i
// By convention these describe the present, however long ago they were set.
const NEVER_HISTORY = /^(Progressing|Reconciling)$/

function rawEntries(fields: Fields): Fields[] {
  const byType = recordAt(fields, 'conditions')
  if (!byType) return recordsAt(fields, 'conditions')
  return Object.entries(byType).map(([type, entry]) => (isRecord(entry) ? {type, ...entry} : {type, status: entry}))
}

// Some write a word for the status. Some write none, and list only faults.
function statusOf(raw: Fields, type: string | undefined): unknown {
  const isFault = meaningOf(type) === 'bad'
  if (raw.status === undefined) return isFault ? true : undefined
  return !isFault && meaningOf(textAt(raw, 'status')) === 'good' ? true : raw.status
}

function entryOf(raw: Fields): TimedCondition[] {
  const type = textAt(raw, 'type')
  const time = TIME_FIELDS.map((field) => timeAt(raw, field)).find((found) => found !== undefined) ?? 0
  // A word in place of the status, such as InProgress, is also the reason.
  const reason = raw.reason ?? textAt(raw, 'status')?.replace(/^(true|false|unknown)$/i, '')
  const list = [{...raw, type, reason, status: statusOf(raw, type)}]
  return conditionsOf({list}, 'list').map((condition) => ({...condition, time}))
}

/**
 * The conditions that describe the present. Some operators append to the list and never take anything back; there the
 * newest of each type counts, and a later success ends the work or the fault before it.
 */
export function currentConditions(fields: Fields): Condition[] {
  const entries = rawEntries(fields).flatMap(entryOf)
  entries.sort((a, b) => a.time - b.time)
  const newest = new Map(entries.map((entry) => [entry.type, entry]))
  const isNewest = (entry: TimedCondition): boolean => newest.get(entry.type) === entry
  const repeats = entries.some((entry) => !isNewest(entry) && entry.type !== 'Warning')
  const current = entries.filter(isNewest)
  const onlyAppends = current.every(({type, status}) => status === 'True' || !meaningOf(type))
  const successAt = current.findLastIndex(({type, status}) => status === 'True' && SUCCESS.test(type))

  const isOver = ({type, status, time}: TimedCondition, at: number): boolean => {
    if (status !== 'True' || at >= successAt) return false
    const isWork = meaningOf(type) === 'busy' || type === 'Running'
    if (repeats) return isWork || meaningOf(type) === 'bad'
    const earlier = time > 0 && time < (current[successAt]?.time ?? 0)
    return onlyAppends && earlier && isWork && !NEVER_HISTORY.test(type)
  }
  return current.filter((entry, at) => !isOver(entry, at))
}
