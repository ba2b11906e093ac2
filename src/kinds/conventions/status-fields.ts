import {isRecord, textAt} from '../../model/fields.js'
import {failed, pending, ready, reasonFrom, unknown} from '../../model/verdict.js'
import {asPause, pauseWeight, shortPath, WEIGHT, type Evidence, type Scope, type Weight} from './evidence.js'
import {isMilestone, moodOf, namesFault, saysFinished, wordsOf} from './vocabulary.js'

// These match a field's name once it is split into words.
const MAIN_STATE = /^((current|overall|printable|display) )?(phase|state|status|health)( (status|name))?$/
const OTHER_STATE = /\b(phase|stage|state|status|health|result|outcome|verdict|compliant|compliance)$/
/** Says how far a change has come. Ready can stay True for the old spec meanwhile. */
const CHANGE_STATE = /^(transition|rollout|update|reconcile|reconciliation|sync) (phase|state|status)$|\bprogress$/
const MAIN_FLAG = /^(is )?(ready|healthy|available|succeeded|success|completed?)$/
const PART_FLAG = / (ready|healthy|available|synced|valid)$/
const ERROR = /\b(errors?|err|failure|problems)( (message|messages|msg|reason|details?|summary))?$/
const AMISS = /^((number|num) )?(failed|unavailable|unhealthy|unready|pending|starting|stopped|needs)\b/
/** The parts that it is made of are not all there. */
const SHORTFALL = /^((number|num) )?(unavailable|unready)( (replicas|members|instances|pods))?$/
/** What waits in a queue is its load, and says nothing of its health. */
const LOAD = /^pending (workloads|jobs|tasks|messages|requests)$/
const LAST_SUCCESS = /^last (success|successful|sync|synced|resync)\b/
const NOT_THE_PRESENT = /\b(previous|prev|old|desired|target|expected)\b/
/** The last error or the last backup may be long past, but the last operation is the newest. */
export const PERHAPS_PAST = /\blast\b(?! (operation|reconcile|reconciliation|sync|update)\b)/

/** A state from before the work begins. */
const EARLY = /\b(new|init|initial|none|planned|requested|scheduled|submitted)$/

/** What it consists of has been asked for, and need not work yet. */
const PART_MADE = /^(resource|deployment|stateful ?set|pod|job)s? created$| initiali[sz]ed$/

/** A phase that names the work, with no verb to say that it goes on. */
const WORK = /^(bootstrap|failover|maintenance|recovery|restart|rollout|switchover|update|upgrade)$/
/** Values that are bad news under any name but these. */
const ALARM = /^(degraded|failed|faulted|pending|unhealthy)$/i
const LABEL = /\b(type|name|key|kind|policy)$/
const COMPLAINT = /^(error|failed to|unable to|cannot)\b/i
const SEVERITY = /^(level|severity)$/

interface Field {
  path: string
  /** The name, split into words. */
  name: string
  value: unknown
}

function explanationIn({fields}: Scope, quoted?: string): string | undefined {
  return ['message', 'statusMessage', 'phaseReason', 'description', 'details', 'reason', 'type.name']
    .map((key) => textAt(fields, key))
    .find((text) => text && text !== quoted)
}

function truthOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined
}

// On a Backup, Ready and BackupReady are the end of the work, while TargetReady is a step.
function saysOver(word: string, {object}: Scope): boolean {
  const rest = wordsOf(word).filter((each) => !wordsOf(object.kind).includes(each))
  return saysFinished(word) || /^(ready|available|healthy|compliant|pass)$/.test(rest.join(' '))
}

// `main` says that the word speaks for the whole object.
function readState(word: string, path: string, main: boolean, scope: Scope): Evidence | undefined {
  const said = `${shortPath(path)} is ${word}`
  const details = {basis: path}
  const words = wordsOf(word).join(' ')
  const objection = (weight: Weight, reason = reasonFrom(word, 'NotReady'), state = pending): Evidence => ({
    weight,
    verdict: state(reason, said, details),
    explanation: explanationIn(scope, word),
  })
  const weight = main ? WEIGHT.summary : WEIGHT.detail

  const mood = words === 'enabled' ? 'good' : main && WORK.test(words) ? 'busy' : moodOf(word)
  // A paused phase is often that of the work, under a controller that still keeps the conditions true.
  if (mood === 'paused') return asPause(objection(WEIGHT.detail), words)
  if (main && scope.finite && /^(partially )?failed( validation)?$/.test(words))
    return objection(weight, 'Failed', failed)
  if ((!main || scope.path !== 'status') && /^(disabled|none)$/.test(words)) return undefined
  if (words === 'unknown' && scope.path !== 'status') return objection(WEIGHT.hint)
  if (mood === 'bad' || mood === 'busy') return objection(weight)
  if (mood === 'good') {
    if (scope.finite && !saysOver(word, scope)) return objection(words === 'running' ? weight : WEIGHT.detail)
    if (isMilestone(word) && (!main || PART_MADE.test(words))) return undefined
    // A phase names a stage, which may be reached with parts still amiss. Health is a judgement on the whole.
    const sums = main && /\.health$/.test(path)
    return {weight: sums ? WEIGHT.summary : WEIGHT.detail, verdict: ready(reasonFrom(word, 'Ready'), said, details)}
  }
  if (EARLY.test(words) || /^\w+ing\b|ing$/.test(words)) return objection(main ? WEIGHT.detail : WEIGHT.hint)
  if (!main) return undefined
  return {
    weight: WEIGHT.detail,
    verdict: unknown('UnrecognisedStatus', `${said}, which is not a familiar word`, details),
  }
}

function readFlag({path, name}: Field, holds: boolean, scope: Scope): Evidence | undefined {
  const said = `${shortPath(path)} is ${holds}`
  const details = {basis: path}
  const main = MAIN_FLAG.test(name) || MAIN_STATE.test(name)
  const mood = main ? 'good' : moodOf(name)
  const objection = (weight: Weight, reason: string): Evidence => ({
    weight,
    verdict: pending(reasonFrom(reason, 'NotReady'), said, details),
    explanation: explanationIn(scope),
  })
  if (mood === undefined) return undefined
  if (mood === 'paused') return holds ? asPause(objection(pauseWeight(name), name), name) : undefined
  if (mood !== 'good') return holds ? objection(name.includes(' ') ? WEIGHT.detail : WEIGHT.summary, name) : undefined
  if (!holds && main) return objection(WEIGHT.summary, 'NotReady')
  // `tlsConfigured: false` may be a feature that is off; `databaseReady: false` is not.
  if (!holds) return objection(name.includes(' ') && !PART_FLAG.test(name) ? WEIGHT.hint : WEIGHT.detail, `not ${name}`)
  if (isMilestone(name)) return undefined
  return {
    weight: name === 'ready' ? WEIGHT.summary : main ? WEIGHT.detail : WEIGHT.hint,
    verdict: ready('Ready', said, details),
  }
}

function errorText(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value
  if (isRecord(first)) return textAt(first, 'message') ?? textAt(first, 'description') ?? textAt(first, 'error')
  if (typeof first !== 'string') return undefined
  const harmless = /^(|none|null|nil)$/i.test(first) || (!first.includes(' ') && moodOf(first) === 'good')
  return harmless ? undefined : first
}

// `unavailableReplicas: 2`, or `starting: [web]`.
function readTally({path, name, value}: Field, {finite}: Scope): Evidence | undefined {
  const count = Array.isArray(value) ? value.length : value
  if (typeof count !== 'number' || count <= 0 || (LOAD.test(name) && !finite)) return undefined
  const said = `${shortPath(path)} counts ${count}`
  const weight = SHORTFALL.test(name) ? WEIGHT.summary : WEIGHT.detail
  if (AMISS.test(name) || (finite && name === 'active'))
    return {weight, verdict: pending('NotReady', said, {basis: path})}
  // A list of what is ready comes with lists of what is not. A bare number needs a total.
  return name === 'ready' && Array.isArray(value)
    ? {weight: WEIGHT.hint, verdict: ready('Ready', said, {basis: path})}
    : undefined
}

function saysUnsettled(word: string): boolean {
  return namesFault(word) || (moodOf(word) === 'busy' && !/unknown/i.test(word))
}

function isAlarm(name: string, value: string): boolean {
  if (name === 'reason') return namesFault(value)
  return SEVERITY.test(name) ? /^(error|fatal)$/i.test(value) : ALARM.test(value) && !LABEL.test(name)
}

export function readField(field: Field, scope: Scope): Evidence | undefined {
  const {path, name, value} = field
  const holds = truthOf(value)
  if (holds !== undefined) return readFlag(field, holds, scope)

  const complains = name === 'message' && typeof value === 'string' && COMPLAINT.test(value)
  const error = complains || ERROR.test(name) ? errorText(value) : undefined
  if (error) {
    const verdict = pending('Error', `${shortPath(path)} is set`, {basis: path})
    // By Cluster API's convention, which others copy, these are set only for a fault that lasts.
    if (/^status\.failure(Message|Reason)$/.test(path)) return {weight: WEIGHT.summary, verdict, explanation: error}
    // A part often keeps the text of an error that it has got over, so its own state comes first.
    return {weight: scope.path === 'status' ? WEIGHT.detail : WEIGHT.hint, verdict, explanation: error}
  }
  if (typeof value !== 'string' || value === '') return readTally(field, scope)

  const ownName = name.replace(`${wordsOf(scope.object.kind).join(' ')} `, '')
  const isOutcome = scope.finite && /^(result|outcome|verdict)$/.test(name) && namesFault(value)
  if (MAIN_STATE.test(ownName) || isOutcome) return readState(value, path, true, scope)
  if (CHANGE_STATE.test(name) && saysUnsettled(value)) return readState(value, path, true, scope)
  if (OTHER_STATE.test(name) || MAIN_FLAG.test(name)) return readState(value, path, false, scope)
  if (LAST_SUCCESS.test(name) && !Number.isNaN(Date.parse(value))) {
    return {weight: WEIGHT.hint, verdict: ready('Synced', `${shortPath(path)} is set, with no error`, {basis: path})}
  }
  if (name === 'message' && scope.path === 'status' && (namesFault(value) || /^(healthy|ready)$/i.test(value))) {
    // Prose is heard only where the status has nothing else.
    const found = readState(value, path, false, scope)
    return found && {...found, weight: WEIGHT.hint}
  }
  return isAlarm(name, value) ? readState(value, path, false, scope) : undefined
}

/** Phases, state and health words, flags and error fields. */
export function fieldEvidence(scope: Scope): Evidence[] {
  return Object.entries(scope.fields).flatMap(([key, value]) => {
    const name = wordsOf(key).join(' ')
    const evidence = readField({path: `${scope.path}.${key}`, name, value}, scope)
    if (!evidence || NOT_THE_PRESENT.test(name)) return []
    return PERHAPS_PAST.test(name) ? {...evidence, weight: WEIGHT.hint} : evidence
  })
}
