import {advisoryOn, blocks, type Finding, type Subject} from '../model/finding.js'
import type {KubeObject} from '../model/object.js'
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
