import {conditionsOf} from '../../model/conditions.js'
import {isRecord} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {moodOf} from './vocabulary.js'

// Only such names are put into a suggested flag, so that it is safe to paste.
const PLAIN_NAME = /^[\w./-]+$/

export function exists(): Verdict {
  return ready('Exists', 'exists', {basis: 'existence'})
}

/** The status fields that hold something. A generation alone reports nothing. */
export function reportedFields(object: KubeObject): string[] {
  const isBlank = (value: unknown): boolean =>
    value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0)
  if (!isRecord(object.status)) return isBlank(object.status ?? null) ? [] : ['status']
  return Object.entries(object.status)
    .filter(([key, value]) => key !== 'observedGeneration' && !isBlank(value))
    .map(([key]) => key)
}

export function noStatus(): Verdict {
  return pending('NoStatus', 'its controller has not yet reported a status', {basis: 'status'})
}

export function notYet(what: string, basis: string): Verdict {
  return pending('NotReported', `its controller has not yet reported ${what}`, {basis})
}

// Whoever pastes it must not end up waiting for Degraded or Paused to be True.
function suggestedCondition(object: KubeObject, basis: string | undefined): string | undefined {
  const types = conditionsOf(object)
    .map(({type}) => type)
    .filter((type) => PLAIN_NAME.test(type))
  const goals = types.filter((type) => (moodOf(type) ?? 'good') === 'good')
  const goal = goals.find((type) => basis === `condition ${type}`) ?? goals.at(-1)
  return goal ?? types.map((type) => `${type}=False`).at(-1)
}

function suggestedGoal(object: KubeObject, basis: string | undefined): string {
  const path = basis?.match(/status(\.[\w-]+)+/)?.[0]
  const condition = suggestedCondition(object, basis)
  if (condition && !path) return `condition=${condition}`
  const field = path ?? (isRecord(object.status) ? `status.${reportedFields(object)[0]}` : 'status')
  return `jsonpath='{.${PLAIN_NAME.test(field) ? field : 'status.FIELD'}}'=VALUE`
}

/** `unknown`, with the flag that would settle it. `word` is the verdict on a phase that is not familiar. */
export function unrecognised(object: KubeObject, word?: Verdict): Verdict {
  const types = conditionsOf(object).map(({type, status}) => `${type}=${status}`)
  const seen = listed(types.length ? types : reportedFields(object))
  const problem = word?.message ?? `cannot tell readiness from its status (${seen})`
  const advice = `say what ready means with --for ${suggestedGoal(object, word?.basis)} or a --rules entry for ${object.kind}`
  return unknown('UnrecognisedStatus', `${problem}; ${advice}`, {basis: word?.basis ?? 'status'})
}
