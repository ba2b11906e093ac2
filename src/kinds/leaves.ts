import {describeRight, type ReadFault} from '../model/errors.js'
import {advisoryOn, asAdvisory, blocks, faultFinding, finding, type Finding, type Subject} from '../model/finding.js'
import type {KubeObject} from '../model/object.js'
import {byMessages, joinBlocking, withParts, type Wording} from '../model/roll-up.js'
import {unknown} from '../model/verdict.js'
import type {Look} from './kind.js'

/** One reason why a finding is not ready, as a leaf under it. */
export function leafOn(found: Finding, reason: string, message: string): Finding {
  return {...advisoryOn(found, {reason, message}), advisory: false}
}

/** Causes take their finding's place among the blockers. This keeps its own reason there beside them. */
export function besideOwnReason(found: Finding, causes: readonly Finding[]): readonly Finding[] {
  if (!causes.some(blocks)) return causes
  return [{...leafOn(found, found.reason, found.message), state: found.state, since: found.since}, ...causes]
}

export function isUnready({state}: Finding): boolean {
  return state !== 'ready'
}

/** With `--local`, for a related kind that the input lacks entirely. */
export function notSeen(subject: Subject, kind: string): Finding {
  const message = `the input holds no ${kind}, so that was not checked`
  return advisoryOn(subject, {fact: 'notSeen', reason: 'NotSeen', message})
}

/** For a deeper look that could not be made: the verdict stands, and this names the right that it needs. */
export function notChecked(subject: Subject, {reason, message, right}: ReadFault, as = 'NotChecked'): Finding {
  const lacking = reason === 'Forbidden' && right
  const why = lacking ? `not checked in full, for lack of the right to ${describeRight(lacking)}` : message
  const verdict = unknown(reason === 'Forbidden' ? as : reason, why)
  return asAdvisory(finding({...subject, id: `${subject.id}#${as}`}, verdict))
}

/** A refusal leaves the verdict as it is. Any other fault may pass, and until then there is no telling. */
export function unlessRefused(subject: Subject, fault: ReadFault, as?: string): Finding {
  return fault.reason === 'Forbidden' ? notChecked(subject, fault, as) : faultFinding(subject, fault)
}

/** `withParts` for an object that may have a reason of its own, which the parts must not hide. */
export function gatedBy(own: Finding, parts: readonly Finding[]): Finding {
  // The message of what is absent names it already.
  const wording: Wording = (blocking) =>
    blocking.every(({state}) => state === 'missing') ? byMessages(blocking, own) : joinBlocking(blocking)
  return withParts(own, blocks(own) ? besideOwnReason(own, parts) : parts, wording)
}

export async function unreadyAmong(objects: readonly KubeObject[], look: Look): Promise<Finding[]> {
  return (await Promise.all(objects.map((object) => look.inspect(object)))).filter(isUnready)
}

/** For `causes` or `pods` of a kind that has none, so that a wider match does not look for them. */
export function none(): Promise<never[]> {
  return Promise.resolve([])
}

export function namesNoCause({fact}: Finding): boolean {
  return fact === 'noStatus' || fact === 'unexplained' || fact === 'deleting'
}
