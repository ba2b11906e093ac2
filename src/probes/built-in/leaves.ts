import {advisoryOn, blocks, type Finding} from '../../model/finding.js'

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
