import type {Condition} from '../../model/conditions.js'
import {failed, pending, ready, reasonFrom, unknown, type Advisory, type Verdict} from '../../model/verdict.js'
import {staleCondition} from '../staleness.js'
import {currentConditions} from './condition-list.js'
import {asPause, pauseWeight, shortPath, WEIGHT, type Evidence, type Scope, type Weight} from './evidence.js'
import {isMilestone, moodOf, namesFault, saysFinished, wordsOf} from './vocabulary.js'

/** Speaks for the whole object. */
const SUMMARY = /^(ready|available|healthy|operational|succeeded|successful|completed?|done)$/
/** Says whether the spec was taken up. Ready can stay True for the old spec while one of these is False. */
const GATE =
  /^(resource )?(synced|reconciled|reconcile (success|succeeded|completed?)|updated|uptodate|accepted|admitted|applied|configured|programmed|installed|deployed|resolved refs|valid)$/
/** A part that is broken, and not only idle or late, counts against a summary that has not noticed. */
const PART = / (ready|healthy)$/
/** A reason for a False condition that says that the feature is not in use. */
const NOT_IN_USE = /\b(disabled|optional|skipped|unmanaged|not (enabled|configured|requested|used))\b/
const WARNING = /(?<!\bno )\b(warnings?|deprecated|deprecation)\b/

// `example.com/app-ready` and `ACK.Terminal` lose their prefix, and so does `KafkaReady` on a Kafka.
function nameOf({type}: Condition, {object}: Scope): string {
  const name = type.slice(Math.max(type.lastIndexOf('/'), type.lastIndexOf('.')) + 1)
  return wordsOf(name.startsWith(object.kind) ? name.slice(object.kind.length) || name : name).join(' ')
}

const VERDICTS = {ready, pending, failed}

/** Words one condition as evidence of the given state. */
export function cite(condition: Condition, weight: Weight, state: keyof typeof VERDICTS, path = 'status'): Evidence {
  const {type, status, reason, message, since} = condition
  const place = shortPath(path)
  const said = `${type}=${status}${place && ` in ${place}`}`
  const fallback = reasonFrom(status === 'True' ? type : `Not ${type}`, 'NotReady')
  const details = {since, basis: `condition ${type}${place && ` in ${path}`}`}
  if (state === 'ready') return {weight, verdict: ready(fallback, said, details)}
  const why = reason && !message ? ` (${reason})` : ''
  return {weight, verdict: VERDICTS[state](reasonFrom(reason, fallback), said + why, details), explanation: message}
}

function gaveUp({status, reason}: Condition, name: string, {finite}: Scope): boolean {
  if (status === 'True') return name === 'stalled' || name === 'terminal' || (finite && name === 'failed')
  if (status !== 'False') return false
  return (name === 'progressing' && reason === 'ProgressDeadlineExceeded') || (finite && name === 'succeeded')
}

// Running=True often means that the controller is running, as with the Ansible SDK, and only the text says so.
function belied({reason, message = ''}: Condition): boolean {
  if (reason !== 'Running') return namesFault(reason) || moodOf(reason) === 'busy'
  return message === 'Running reconciliation' || moodOf(wordsOf(message)[0]) === 'busy'
}

function isUnused({reason = ''}: Condition): boolean {
  return NOT_IN_USE.test(wordsOf(reason).join(' '))
}

function unfamiliar({type, status}: Condition): Verdict {
  return unknown('UnrecognisedStatus', `${type}=${status}, which is not a familiar condition`, {
    basis: `condition ${type}`,
  })
}

function saysDone(reason = ''): boolean {
  return moodOf(reason) === 'good' && (saysFinished(reason) || /(Available|Ready)$/.test(reason))
}

function read(condition: Condition, scope: Scope): Evidence | undefined {
  const {status, reason} = condition
  const name = nameOf(condition, scope)
  const holds = status === 'True'
  const objection = (weight: Weight): Evidence => cite(condition, weight, 'pending', scope.path)
  const support = (weight: Weight): Evidence => cite(condition, weight, 'ready', scope.path)

  const final = gaveUp(condition, name, scope)
  if (final || SUMMARY.test(name) || GATE.test(name)) {
    const stale = staleCondition(scope.object, condition)
    if (stale) return {weight: GATE.test(name) ? WEIGHT.detail : WEIGHT.summary, verdict: stale}
    if (final) return cite(condition, WEIGHT.summary, 'failed', scope.path)
    if (!holds || namesFault(reason)) return objection(WEIGHT.summary)
    if (GATE.test(name) && belied(condition)) return objection(WEIGHT.detail)
    return support(SUMMARY.test(name) ? WEIGHT.summary : scope.finite ? WEIGHT.hint : WEIGHT.detail)
  }

  const running = scope.finite && /^(running|active)$/.test(name)
  switch (running ? 'busy' : moodOf(name)) {
    case 'paused':
      return holds ? asPause(objection(pauseWeight(name)), name) : undefined
    case 'bad':
      if (WARNING.test(name) || status === 'False') return undefined
      return objection(holds ? WEIGHT.summary : WEIGHT.hint)
    case 'busy':
      // As on a Deployment, Progressing can stay True once done, and turn False when stuck.
      if (!holds) return status === 'False' && namesFault(reason) ? objection(WEIGHT.summary) : undefined
      return name !== 'reconciling' && saysDone(reason) ? undefined : objection(WEIGHT.summary)
    case 'good':
      if (!holds && isUnused(condition)) return undefined
      if (!holds)
        return objection(status === 'False' && PART.test(name) && namesFault(reason) ? WEIGHT.summary : WEIGHT.detail)
      if (belied(condition)) return objection(WEIGHT.detail)
      return isMilestone(name) ? undefined : support(WEIGHT.detail)
    default:
      // The type is unfamiliar, so only its reason can tell.
      if (!holds && (isUnused(condition) || WARNING.test(name))) return undefined
      if (namesFault(reason) || (!holds && moodOf(reason) === 'busy')) return objection(WEIGHT.detail)
      // A participle, such as Balanced, is more often a goal than a fault.
      if (!holds) return {weight: name.endsWith('ed') ? WEIGHT.detail : WEIGHT.hint, verdict: unfamiliar(condition)}
      return /^succe/i.test(reason ?? '') ? support(WEIGHT.hint) : undefined
  }
}

// No condition has caught up with the spec.
function allStale(conditions: readonly Condition[], {object}: Scope): Evidence[] {
  const dated = conditions.filter(({observedGeneration}) => observedGeneration !== undefined)
  const verdict = dated.every((condition) => staleCondition(object, condition)) && staleCondition(object, dated[0])
  return verdict ? [{weight: WEIGHT.detail, verdict}] : []
}

// kstatus's convention has only conditions that are True when something is amiss.
function allClear(conditions: readonly Condition[], {path}: Scope): Evidence[] {
  const clear = (mood: string): Condition | undefined =>
    conditions.find(({type, status}) => status === 'False' && moodOf(type) === mood)
  const [work, fault] = [clear('busy'), clear('bad')]
  if (!work || !fault || conditions.some(({status}) => status === 'Unknown')) return []
  const message = `${work.type}=False and ${fault.type}=False`
  return [{weight: WEIGHT.hint, verdict: ready('Reconciled', message, {basis: `${path}.conditions`})}]
}

export function conditionEvidence(scope: Scope): Evidence[] {
  // Ready comes first, so that among equals it is the one quoted.
  const conditions = currentConditions(scope.fields).sort(
    (a, b) => Number(b.type === 'Ready') - Number(a.type === 'Ready'),
  )
  const each = conditions.flatMap((condition) => read(condition, scope) ?? [])
  return each.concat(allStale(conditions, scope), allClear(conditions, scope))
}

export function warningsOf({fields}: Scope): Advisory[] {
  return currentConditions(fields)
    .filter(({type, status}) => status === 'True' && WARNING.test(wordsOf(type).join(' ')))
    .map(({type, reason, message}) => ({
      reason: reasonFrom(type, 'Warning'),
      message: message ?? reason ?? `${type}=True`,
    }))
}
