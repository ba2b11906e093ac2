import type {Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import type {State} from '../../model/state.js'
import type {Verdict, VerdictDetails} from '../../model/verdict.js'
import {namesFault} from './vocabulary.js'

/** The order of precedence. Each part of a status gives evidence of one rank, and the first rank that has any decides. */
export const PRECEDENCE = [
  // What speaks for the whole object.
  {rank: 'gaveUp', state: 'failed'},
  {rank: 'paused', state: 'pending'},
  {rank: 'badSummary', state: 'pending'},
  {rank: 'goodSummary', state: 'ready'},
  // What speaks of a part, or of a stage that may be reached with parts still amiss.
  {rank: 'badDetail', state: 'pending'},
  {rank: 'unfamiliarDetail', state: 'unknown'},
  {rank: 'goodDetail', state: 'ready'},
  {rank: 'pausedDetail', state: 'pending'},
  // What may be about the past, or about a feature that is off.
  {rank: 'badHint', state: 'pending'},
  {rank: 'unfamiliarHint', state: 'unknown'},
  {rank: 'goodHint', state: 'ready'},
  {rank: 'earlyStep', state: 'unknown'},
] as const

export type Rank = (typeof PRECEDENCE)[number]['rank']

export interface Evidence extends VerdictDetails {
  rank: Rank
  /** The controller's term, which becomes the reason. */
  word: string
  /** What was read, such as "phase is Failed". */
  quote: string
  /** The controller's own explanation. */
  explanation?: string
  /** The path of the field that was read, or the type of the condition. */
  field?: string
  condition?: string
  /** It is good, but would also be true of an object that is still being set up. */
  weak?: boolean
}

/** A record to read: the status itself, or one nested in it. */
export interface Section {
  object: KubeObject
  /** Where the record is, such as `status.parents[0]`. */
  path: string
  fields: Fields
  /** The object is a piece of work that ends, so Running is not yet ready. */
  finite: boolean
}

/** A path as a message shows it: without the leading `status`. */
export function shortPath(path: string): string {
  return path.replace(/^status\.?/, '')
}

export function fromField(rank: Rank, word: string, quote: string, field: string, explanation?: string): Evidence {
  return {rank, word, quote, field, basis: field, explanation}
}

export function fromVerdict(rank: Rank, {reason, message, basis, fact}: Verdict): Evidence {
  return {rank, word: reason, quote: message, basis, fact}
}

/** "Paused" and "reconciliation paused" are about the whole object; "backups paused" is not. */
export function asPause(evidence: Evidence, name: string, ofWhole = /^(is )?\w+$|reconcil/.test(name)): Evidence {
  const word = name.includes('suspend') ? 'Suspended' : 'Paused'
  return {...evidence, rank: ofWhole ? 'paused' : 'pausedDetail', word, fact: 'paused'}
}

export function stateOf({rank}: Evidence): State {
  return PRECEDENCE.find((row) => row.rank === rank)?.state ?? 'unknown'
}

export function isHint({rank}: Evidence): boolean {
  return rank.endsWith('Hint')
}

export function asHint(evidence: Evidence): Evidence {
  if (evidence.rank === 'earlyStep') return evidence
  if (evidence.fact === 'paused') return {...evidence, rank: 'pausedDetail'}
  const state = stateOf(evidence)
  return {...evidence, rank: state === 'ready' ? 'goodHint' : state === 'unknown' ? 'unfamiliarHint' : 'badHint'}
}

function causeOf(first: Evidence, others: readonly Evidence[]): Evidence | undefined {
  const isFault = ({word}: Evidence): boolean => namesFault(word)
  const explained = others.filter(({explanation}) => explanation && explanation !== first.explanation)
  if (first.explanation) return isFault(first) ? undefined : explained.find(isFault)
  const isBare = /^Not(Ready|Available|Healthy)$/.test(first.word)
  const named = isBare ? others.filter((each) => !isHint(each) && each.word !== first.word) : []
  return explained.find(isFault) ?? explained[0] ?? named.find(isFault) ?? named[0]
}

/** The evidence that decides. Ready=False is often bare while Synced=False holds the error, so a cause is quoted too. */
export function deciding(evidence: readonly Evidence[]): Evidence | undefined {
  if (evidence.length < 2) return evidence[0]
  const ranked = PRECEDENCE.flatMap(({rank}) => evidence.filter((each) => each.rank === rank))
  const [first] = ranked
  if (!first || stateOf(first) === 'ready') return first
  // A pause explains any other objection.
  const pause = ranked.find(({fact}) => fact === 'paused')
  if (pause && first.rank !== 'gaveUp') return pause
  const objections = ranked.filter((each) => each !== first && each.fact !== 'paused' && stateOf(each) === 'pending')
  const cause = causeOf(first, objections)
  return cause
    ? {...first, quote: `${verdictOf(first).message}; ${cause.quote}`, explanation: cause.explanation}
    : first
}

export function verdictOf(evidence: Evidence): Verdict {
  const {word, quote, explanation, since, basis, fact, advisories} = evidence
  const message = explanation ? `${quote}: ${explanation}` : quote
  return {state: stateOf(evidence), reason: word, message, since, basis, fact, advisories}
}
