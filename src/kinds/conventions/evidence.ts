import type {KubeObject} from '../../model/object.js'
import {compareStates} from '../../model/state.js'
import type {Verdict} from '../../model/verdict.js'
import {namesFault} from './vocabulary.js'

/** How much a piece of evidence counts. A lighter one is heard only when all heavier ones are silent. */
export const WEIGHT = {summary: 3, detail: 2, hint: 1} as const
export type Weight = (typeof WEIGHT)[keyof typeof WEIGHT]

export interface Evidence {
  weight: Weight
  verdict: Verdict
  /** The controller's own explanation. */
  explanation?: string
  /** The controller reports a pause. One lighter than `summary` yields to a clear ready. */
  pause?: true
}

/** A record to read: the status itself, or one nested in it. */
export interface Scope {
  object: KubeObject
  /** Where the record is, such as `status.parents[0]`. */
  path: string
  fields: Readonly<Record<string, unknown>>
  /** The object is a piece of work that ends, so Running is not yet ready. */
  finite: boolean
}

/** A path as a message shows it: without the leading `status`. */
export function shortPath(path: string): string {
  return path.replace(/^status\.?/, '')
}

/** "Paused" and "reconciliation paused" are about the whole object; "backups paused" is not. */
export function pauseWeight(name: string): Weight {
  return /^(is )?\w+$|reconcil/.test(name) ? WEIGHT.summary : WEIGHT.detail
}

/** Marks an objection as a pause, under the word that the controller used. */
export function asPause(evidence: Evidence, words: string): Evidence {
  const reason = words.includes('suspend') ? 'Suspended' : 'Paused'
  return {...evidence, verdict: {...evidence.verdict, reason}, pause: true}
}

function causeOf(first: Evidence, others: readonly Evidence[]): Evidence | undefined {
  const isFault = ({verdict}: Evidence): boolean => namesFault(verdict.reason)
  const explained = others.filter(({explanation}) => explanation && explanation !== first.explanation)
  if (first.explanation) return isFault(first) ? undefined : explained.find(isFault)
  const bare = /^Not(Ready|Available|Healthy)$/.test(first.verdict.reason)
  const named = bare
    ? others.filter(({weight, verdict}) => weight > WEIGHT.hint && verdict.reason !== first.verdict.reason)
    : []
  return explained.find(isFault) ?? explained[0] ?? named.find(isFault) ?? named[0]
}

/**
 * The heaviest evidence decides, and among equals the worst. An objection that names no cause also quotes one that
 * does: Ready=False is often bare while Synced=False holds the error.
 */
export function weigh(evidence: readonly Evidence[]): Evidence | undefined {
  const sorted = evidence.toSorted((a, b) => b.weight - a.weight || compareStates(a.verdict.state, b.verdict.state))
  const ranked = sorted.filter(({pause}) => !pause)
  const [first] = ranked
  // A pause explains other objections, so it comes before them.
  const pause = sorted.find((each) => each.pause)
  const clear = first && first.weight > WEIGHT.hint ? first.verdict.state : undefined
  if (pause && clear !== 'failed' && (clear !== 'ready' || pause.weight === WEIGHT.summary)) return pause
  if (!first || first.verdict.state === 'ready') return first

  const others = ranked.filter((each) => each !== first && each.verdict.state === 'pending')
  const cause = causeOf(first, others)
  if (!cause) return first
  const message = `${verdictOf(first).message}; ${cause.verdict.message}`
  return {...first, verdict: {...first.verdict, message}, explanation: cause.explanation}
}

export function verdictOf({verdict, explanation}: Evidence): Verdict {
  return explanation ? {...verdict, message: `${verdict.message}: ${explanation}`} : verdict
}
