import {conditionsOf} from '../../model/conditions.js'
import {isRecord} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'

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

function suggestedGoal(object: KubeObject, path: string | undefined): string {
  const type = conditionsOf(object).findLast(({type: name}) => PLAIN_NAME.test(name))?.type
  if (type && !path) return `condition=${type}`
  const field = path ?? (isRecord(object.status) ? `status.${reportedFields(object)[0]}` : 'status')
  return `jsonpath='{.${PLAIN_NAME.test(field) ? field : 'status.FIELD'}}'=VALUE`
}

/** `unknown`, with the flag that would settle it. `word` is the verdict on a phase that is not familiar. */
export function unrecognised(object: KubeObject, word?: Verdict): Verdict {
  const types = conditionsOf(object).map(({type, status}) => `${type}=${status}`)
  const seen = listed(types.length ? types : reportedFields(object))
  const problem = word?.message ?? `cannot tell readiness from its status (${seen})`
  const path = word?.basis?.match(/status(\.[\w-]+)+/)?.[0]
  const advice = `say what ready means with --for ${suggestedGoal(object, path)} or a --rules entry for ${object.kind}`
  return unknown('UnrecognisedStatus', `${problem}; ${advice}`, {basis: word?.basis ?? 'status'})
}
