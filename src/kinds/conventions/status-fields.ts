import {isRecord, textAt} from '../../model/fields.js'
import {reasonFrom} from '../../model/verdict.js'
import {asHint, asPause, fromField, shortPath, type Evidence, type Rank, type Section} from './evidence.js'
import {isEarlyStep, meaningOf, namesFault, phraseOf, saysFinished, wordsOf} from './vocabulary.js'

// These match a field's name once it is split into words.
const MAIN_STATE = /^((current|overall) )?(phase|state|status|health)( (status|name))?$/
const OTHER_STATE = /\b(phase|stage|state|status|health|result|outcome|compliant|compliance)$/
const MAIN_FLAG = /^(is )?(ready|healthy|available|succeeded|success|completed?)$/
const PART_FLAG = / (ready|healthy|available|synced|valid)$/
const ERROR = /\b(errors?|err|failure|problems)( (message|messages|msg|reason|details?|summary))?$/
const UNSETTLED_COUNT = /^((number|num) )?(failed|unavailable|unhealthy|unready|pending|starting|stopped|needs)\b/
/** The parts that it is made of are not all there. */
const SHORTFALL = /^((number|num) )?(unavailable|unready)( (replicas|members|instances|pods))?$/
const LAST_SUCCESS = /^last (success|successful|sync|synced|resync)\b/
const NOT_THE_PRESENT = /\b(previous|prev|old|desired|target|expected)\b/
/** The last error or the last backup may be long past, but the last operation is the newest. */
export const PERHAPS_PAST = /\blast\b(?! (operation|reconcile|reconciliation|sync|update)\b)/
/** A state from before the work begins. */
const EARLY = /\b(new|init|initial|none|planned|requested|scheduled|submitted)$/
/** What it consists of has been asked for, and need not work yet. */
const ONLY_MADE = /\b(created|deployed|initiali[sz]ed)$/
/** A phase that names the work, with no verb to say that it goes on. */
const WORK = /^(bootstrap|failover|maintenance|recovery|restart|rollout|switchover|update|upgrade)$/
/** Values that are bad news under any name but these. */
const ALARM = /^(degraded|failed|faulted|pending|unhealthy)$/i
const LABEL = /\b(type|name|key|kind|policy)$/
const COMPLAINT = /^(error|failed to|unable to|cannot)\b/i

interface StatusField {
  path: string
  /** The name, split into words. */
  name: string
  value: unknown
}

function explanationIn({fields}: Section, quoted?: string): string | undefined {
  return ['message', 'statusMessage', 'description', 'details', 'reason']
    .map((key) => textAt(fields, key))
    .find((text) => text && text !== quoted)
}

function truthOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined
}

// On a Backup, Ready and BackupReady are the end of the work, while TargetReady is a step.
function saysOver(word: string, {object}: Section): boolean {
  const rest = wordsOf(word).filter((each) => !wordsOf(object.kind).includes(each))
  return saysFinished(word) || /^(ready|available|healthy|compliant|pass)$/.test(rest.join(' '))
}

// `main` says that the word speaks for the whole object.
function readState(word: string, path: string, main: boolean, section: Section): Evidence | undefined {
  const quote = `${shortPath(path)} is ${word}`
  const words = phraseOf(word)
  const objection = (rank: Rank = main ? 'badSummary' : 'badDetail', reason = reasonFrom(word, 'NotReady')): Evidence =>
    fromField(rank, reason, quote, path, explanationIn(section, word))

  const meaning = words === 'enabled' ? 'good' : main && WORK.test(words) ? 'busy' : meaningOf(word)
  // A paused phase is often that of the work, under a controller that still keeps the conditions true.
  if (meaning === 'paused') return asPause(objection(), words, false)
  if (main && section.finite && /^(partially )?failed$/.test(words)) return objection('gaveUp', 'Failed')
  if ((!main || section.path !== 'status') && /^(disabled|none)$/.test(words)) return undefined
  if (words === 'unknown' && section.path !== 'status') return objection('badHint')
  if (meaning === 'bad' || meaning === 'busy') return objection()
  if (meaning === 'good') {
    if (section.finite && !saysOver(word, section)) return objection(words === 'running' ? undefined : 'badDetail')
    if (main ? ONLY_MADE.test(words) : isEarlyStep(word)) {
      // A job that is only created has yet to run, however well its other parts are.
      if (/\bjob (status|state)\b/.test(phraseOf(path))) return objection('badDetail')
      return fromField('earlyStep', 'UnrecognisedStatus', `${quote}, which may be only an early step`, path)
    }
    // A phase names a stage. Health is a judgement on the whole.
    const rank = main && path.endsWith('.health') ? 'goodSummary' : 'goodDetail'
    return {...fromField(rank, reasonFrom(word, 'Ready'), quote, path), weak: !main}
  }
  if (EARLY.test(words) || /^\w+ing\b|ing$/.test(words)) return objection(main ? 'badDetail' : 'badHint')
  if (!main) return undefined
  return fromField('unfamiliarDetail', 'UnrecognisedStatus', `${quote}, which is not a familiar word`, path)
}

function readFlag({path, name}: StatusField, holds: boolean, section: Section): Evidence | undefined {
  const quote = `${shortPath(path)} is ${holds}`
  const main = MAIN_FLAG.test(name) || MAIN_STATE.test(name)
  const meaning = main ? 'good' : meaningOf(name)
  const objection = (rank: Rank, reason: string): Evidence =>
    fromField(rank, reasonFrom(reason, 'NotReady'), quote, path, explanationIn(section))
  if (meaning === undefined) return undefined
  if (meaning === 'paused') return holds ? asPause(objection('paused', name), name) : undefined
  if (meaning !== 'good') return holds ? objection(name.includes(' ') ? 'badDetail' : 'badSummary', name) : undefined
  if (!holds && main) return objection('badSummary', 'NotReady')
  // `tlsConfigured: false` may be a feature that is off; `databaseReady: false` is not.
  if (!holds) return objection(name.includes(' ') && !PART_FLAG.test(name) ? 'badHint' : 'badDetail', `not ${name}`)
  if (isEarlyStep(name)) return undefined
  const rank = name === 'ready' ? 'goodSummary' : main ? 'goodDetail' : 'goodHint'
  return {...fromField(rank, 'Ready', quote, path), weak: !main}
}

function errorText(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value
  if (isRecord(first)) return textAt(first, 'message') ?? textAt(first, 'description') ?? textAt(first, 'error')
  if (typeof first !== 'string') return undefined
  const harmless = /^(|none|null|nil)$/i.test(first) || (!first.includes(' ') && meaningOf(first) === 'good')
  return harmless ? undefined : first
}

// `unavailableReplicas: 2`, or `starting: [web]`.
function readTally({path, name, value}: StatusField, {finite}: Section): Evidence | undefined {
  const count = Array.isArray(value) ? value.length : value
  if (typeof count !== 'number' || count <= 0) return undefined
  if (!UNSETTLED_COUNT.test(name) && !(finite && name === 'active')) return undefined
  const rank = SHORTFALL.test(name) ? 'badSummary' : 'badDetail'
  return fromField(rank, 'NotReady', `${shortPath(path)} counts ${count}`, path)
}

export function readField(field: StatusField, section: Section): Evidence | undefined {
  const {path, name, value} = field
  const holds = truthOf(value)
  if (holds !== undefined) return readFlag(field, holds, section)

  const complains = name === 'message' && typeof value === 'string' && COMPLAINT.test(value)
  const error = complains || ERROR.test(name) ? errorText(value) : undefined
  if (error) {
    // By Cluster API's convention, which others copy, these are set only for a fault that lasts.
    const lasts = /^status\.failure(Message|Reason)$/.test(path)
    // A part often keeps the text of an error that it has got over, so its own state comes first.
    const rank = lasts ? 'badSummary' : section.path === 'status' ? 'badDetail' : 'badHint'
    return fromField(rank, 'Error', `${shortPath(path)} is set`, path, error)
  }
  if (typeof value !== 'string' || value === '') return readTally(field, section)

  const ownName = name.replace(`${phraseOf(section.object.kind)} `, '')
  const isOutcome = section.finite && /^(result|outcome|job (status|state))$/.test(name) && namesFault(value)
  if (MAIN_STATE.test(ownName) || isOutcome) return readState(value, path, true, section)
  if (OTHER_STATE.test(name) || MAIN_FLAG.test(name)) return readState(value, path, false, section)
  if (LAST_SUCCESS.test(name) && !Number.isNaN(Date.parse(value))) {
    return {...fromField('goodHint', 'Synced', `${shortPath(path)} is ${value}, with no error`, path), weak: true}
  }
  const isAlarm = name === 'reason' ? namesFault(value) : ALARM.test(value) && !LABEL.test(name)
  return isAlarm ? readState(value, path, false, section) : undefined
}

/** Phases, state and health words, flags and error fields. */
export function fieldEvidence(section: Section): Evidence[] {
  return Object.entries(section.fields).flatMap(([key, value]) => {
    const name = phraseOf(key)
    const evidence = readField({path: `${section.path}.${key}`, name, value}, section)
    if (!evidence || NOT_THE_PRESENT.test(name)) return []
    return PERHAPS_PAST.test(name) ? asHint(evidence) : evidence
  })
}
