// What it means that an object is not there. Hooks and Jobs with a time to live are meant to go.
import {jobFromEvents} from '../../kinds/removed-jobs.js'
import {attempt} from '../../model/attempt.js'
import {describeRight, ReadFault} from '../../model/errors.js'
import {asAdvisory, finding, subjectOf, type Finding} from '../../model/finding.js'
import {groupKind, type Ref} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {missing, type Advisory} from '../../model/verdict.js'
import type {Sighting} from './outcomes.js'
import type {Lifetime} from './target.js'

export function absentHook(ref: Ref): Finding {
  const message = 'not found, but it is a hook, which may have been deleted or not be due'
  return finding(subjectOf(ref), missing('HookAbsent', message, {fact: 'hook'}))
}

/** Absent hooks do not block, unless they are all that there is: then nothing at all was seen. */
export function excusingHooks(findings: Finding[]): Finding[] {
  if (findings.every(({fact}) => fact === 'hook')) return findings
  return findings.map((found) => (found.fact === 'hook' ? asAdvisory(found) : found))
}

/** The outcome of a Job that was gone before any look, or else the finding that the object is missing. */
export async function whyAbsent(ref: Ref, {expires, isHook}: Lifetime, read: Reader): Promise<Sighting | Finding> {
  const where = read.live ? ref.namespace && ` in namespace ${ref.namespace}` : ' in the input'
  let message = `not found${where ?? ''}`
  const advisories: Advisory[] = []
  const mayHaveExpired = groupKind(ref) === 'Job.batch' && expires !== false
  const job = mayHaveExpired ? await attempt(jobFromEvents(ref, read)) : undefined
  if (job && !(job instanceof ReadFault)) return {object: job, removed: 'byEvents', mayBeEarlier: !expires}
  if (job && job.reason !== 'Forbidden' && expires) throw job
  if (job?.reason === 'Forbidden' && job.right)
    advisories.push({reason: 'Forbidden', message: `the right to ${describeRight(job.right)} may show how it ended`})
  if (isHook) return absentHook(ref)
  if (mayHaveExpired && read.live) {
    message += `; if it has run and ttlSecondsAfterFinished removed it, leave it out with --exclude job/${ref.name}`
  }
  return finding(subjectOf(ref), missing('NotFound', message, {advisories}))
}
