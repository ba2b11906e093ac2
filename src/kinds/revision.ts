// `--revision`: whether an object has reached the deploy that a gate is about.
import type {KubeObject} from '../model/object.js'
import {failed, pending, type Verdict} from '../model/verdict.js'

export interface RevisionRule<T extends KubeObject = KubeObject> {
  /** Its revisions are counted, so a commit or version is not meant for it. */
  numbered?: boolean
  /** The verdict while it is at another revision. `own` is the verdict on the object alone. */
  unmet: (object: T, wanted: string, own: Verdict) => Verdict | undefined
}

/** Seven digits or more are the prefix of a commit. */
export function isRevisionNumber(wanted: string): boolean {
  return /^[1-9]\d{0,5}$/.test(wanted)
}

/** Whatever is wrong with the previous revision does not count, since the wanted one may mend it. */
export function notAtRevision(current: string | undefined, wanted: string, trouble?: string): Verdict {
  const message = current ? `at revision ${current}, not yet at ${wanted}` : `not yet at revision ${wanted}`
  return pending('AwaitingRevision', trouble ? `${message}: ${trouble}` : message, {fact: 'stale'})
}

/** Numbers only go up: a rollback takes a new one. */
export function unmetNumber(current: number, wanted: string): Verdict | undefined {
  if (current < Number(wanted)) return notAtRevision(current > 0 ? String(current) : undefined, wanted)
  if (current === Number(wanted)) return undefined
  return failed('RevisionReplaced', `revision ${wanted} has been replaced by revision ${current}`, {fact: 'stale'})
}
