import type {Condition} from '../../model/conditions.js'
import {reasonFrom, type Advisory} from '../../model/verdict.js'
import {staleCondition} from '../staleness.js'
import {currentConditions} from './condition-list.js'
import {asPause, fromVerdict, shortPath, stateOf, type Evidence, type Rank, type Section} from './evidence.js'
import {isEarlyStep, meaningOf, namesFault, phraseOf, saysFinished, wordsOf} from './vocabulary.js'

/** Speaks for the whole object. */
const SUMMARY = /^(ready|available|healthy|operational|succeeded|successful|completed?|done)$/
/** Says whether the spec was taken up. Ready can stay True for the old spec while one of these is False. */
const GATE =
  /^(resource )?(synced|reconciled|reconcile (success|succeeded|completed?)|updated|uptodate|accepted|admitted|applied|configured|programmed|installed|deployed|resolved refs|valid)$/
/** A part that is broken, and not only idle or late, counts against a summary that has not noticed. */
const PART = / (ready|healthy)$/
/** A reason for a False condition that says that the feature is not in use. */
const NOT_IN_USE =
  /\b(disabled|optional|skipped|unmanaged|not (enabled|configured|requested|required|needed|applicable|used))\b/
const WARNING = /(?<!\bno )\b(warnings?|deprecated|deprecation)\b/

// `example.com/app-ready` loses its prefix, and so does `WidgetReady` on a Widget.
function nameOf({type}: Condition, {object}: Section): string {
  const name = type.slice(Math.max(type.lastIndexOf('/'), type.lastIndexOf('.')) + 1)
  return phraseOf(name.startsWith(object.kind) ? name.slice(object.kind.length) || name : name)
}

/** One condition as evidence of the given rank. */
export function cite(condition: Condition, rank: Rank, path = 'status'): Evidence {
  const {type, status, reason, message, since} = condition
  const place = shortPath(path)
  const quote = `${type}=${status}${place && ` in ${place}`}`
  const word = reasonFrom(status === 'True' ? type : `Not ${type}`, 'NotReady')
  const basis = `condition ${type}${place && ` in ${path}`}`
  const cited: Evidence = {rank, word, quote, since, basis, condition: type, weak: rank !== 'goodSummary'}
  if (stateOf(cited) === 'ready') return type === 'Ready' && !place ? {...cited, fact: 'readyCondition'} : cited
  const why = reason && !message ? ` (${reason})` : ''
  return {...cited, word: reasonFrom(reason, word), quote: quote + why, explanation: message}
}

function gaveUp({status, reason}: Condition, name: string, {finite}: Section): boolean {
  if (status === 'True') return name === 'stalled' || name === 'terminal' || (finite && name === 'failed')
  if (status !== 'False') return false
  return (name === 'progressing' && reason === 'ProgressDeadlineExceeded') || (finite && name === 'succeeded')
}

// Running=True often means that the controller is running, as with the Ansible SDK, and only the text says so.
function reasonDisagrees({reason, message = ''}: Condition): boolean {
  if (reason !== 'Running') return namesFault(reason) || meaningOf(reason) === 'busy'
  return message === 'Running reconciliation' || meaningOf(wordsOf(message)[0]) === 'busy'
}

// A participle, such as Balanced, is more often a goal than a fault.
function unfamiliar({type, status}: Condition, name: string): Evidence {
  const rank = name.endsWith('ed') ? 'unfamiliarDetail' : 'unfamiliarHint'
  const quote = `${type}=${status}, which is not a familiar condition`
  return {rank, word: 'UnrecognisedStatus', quote, condition: type, basis: `condition ${type}`}
}

function saysDone(reason = ''): boolean {
  return meaningOf(reason) === 'good' && (saysFinished(reason) || /(Available|Ready)$/.test(reason))
}

function rankOf(condition: Condition, name: string, {finite}: Section): Rank | undefined {
  const {status, reason} = condition
  const holds = status === 'True'
  const isUnused = NOT_IN_USE.test(phraseOf(reason))
  if (SUMMARY.test(name)) return holds && !namesFault(reason) ? 'goodSummary' : 'badSummary'
  if (GATE.test(name)) {
    if (!holds || namesFault(reason)) return 'badSummary'
    if (reasonDisagrees(condition)) return 'badDetail'
    if (isEarlyStep(name) && !saysFinished(reason ?? '')) return undefined
    return finite ? 'goodHint' : 'goodDetail'
  }
  switch (finite && /^(running|active)$/.test(name) ? 'busy' : meaningOf(name)) {
    case 'paused':
      return holds ? 'paused' : undefined
    case 'bad':
      if (WARNING.test(name) || status === 'False') return undefined
      return holds ? 'badSummary' : 'badHint'
    case 'busy':
      // As on a Deployment, Progressing can stay True once done, and turn False when stuck.
      if (!holds) return status === 'False' && namesFault(reason) ? 'badSummary' : undefined
      return name !== 'reconciling' && saysDone(reason) ? undefined : 'badSummary'
    case 'good':
      if (holds) return reasonDisagrees(condition) ? 'badDetail' : isEarlyStep(name) ? undefined : 'goodDetail'
      if (isUnused) return undefined
      return status === 'False' && PART.test(name) && namesFault(reason) ? 'badSummary' : 'badDetail'
    default:
      // The type is unfamiliar, so only its reason can tell.
      if (!holds && (isUnused || WARNING.test(name))) return undefined
      if (namesFault(reason) || (!holds && meaningOf(reason) === 'busy')) return 'badDetail'
      return !holds ? 'unfamiliarHint' : /^succe/i.test(reason ?? '') ? 'goodHint' : undefined
  }
}

function read(condition: Condition, section: Section): Evidence | undefined {
  const name = nameOf(condition, section)
  const isFinal = gaveUp(condition, name, section)
  const stale = (isFinal || SUMMARY.test(name) || GATE.test(name)) && staleCondition(section.object, condition)
  if (stale) return fromVerdict(GATE.test(name) ? 'badDetail' : 'badSummary', stale)
  const rank = isFinal ? 'gaveUp' : rankOf(condition, name, section)
  if (rank === 'unfamiliarHint') return unfamiliar(condition, name)
  const cited = rank && cite(condition, rank, section.path)
  return cited && rank === 'paused' ? asPause(cited, name) : cited
}

// No condition has caught up with the spec.
function allStale(conditions: readonly Condition[], {object}: Section): Evidence[] {
  const dated = conditions.filter(({observedGeneration}) => observedGeneration !== undefined)
  const stale = dated.every((condition) => staleCondition(object, condition)) && staleCondition(object, dated[0])
  return stale ? [fromVerdict('badDetail', stale)] : []
}

export function conditionEvidence(section: Section): Evidence[] {
  // Ready comes first, so that among equals it is the one quoted.
  const conditions = currentConditions(section.fields)
  conditions.sort((a, b) => Number(b.type === 'Ready') - Number(a.type === 'Ready'))
  const each = conditions.flatMap((condition) => read(condition, section) ?? [])
  return each.concat(allStale(conditions, section))
}

export function warningsOf({fields}: Section): Advisory[] {
  return currentConditions(fields)
    .filter(({type, status}) => status === 'True' && WARNING.test(phraseOf(type)))
    .map(({type, reason, message}) => ({
      reason: reasonFrom(type, 'Warning'),
      message: message ?? reason ?? `${type}=True`,
    }))
}
