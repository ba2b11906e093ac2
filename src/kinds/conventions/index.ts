import {recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {ready, type Advisory, type Verdict} from '../../model/verdict.js'
import {warningsOf} from './conditions.js'
import {columnEvidence, type Definition} from './definition.js'
import {verdictOf, weigh, WEIGHT, type Evidence} from './evidence.js'
import {paused} from './pause.js'
import {evidenceIn, isSchedule, scopeOf} from './status.js'
import {exists, noStatus, reportedFields, unrecognised} from './unread.js'
import {namesFault} from './vocabulary.js'

// A pause or a faulty part that did not decide is still worth knowing.
function overruled(evidence: readonly Evidence[]): Advisory[] {
  const isFault = ({verdict, weight}: Evidence): boolean =>
    verdict.state === 'pending' && weight > WEIGHT.hint && namesFault(verdict.reason)
  return evidence
    .filter((each) => each.pause ?? isFault(each))
    .map((each) => ({reason: each.verdict.reason, message: verdictOf(each).message}))
}

function withAdvisories(verdict: Verdict, added: readonly Advisory[]): Verdict {
  // An advisory is known by its reason, so each reason appears once.
  const byReason = new Map((verdict.advisories ?? []).concat(added).map((advisory) => [advisory.reason, advisory]))
  return byReason.size ? {...verdict, advisories: [...byReason.values()]} : verdict
}

/** The general reading: a verdict on a kind that has no rule, from the conventions that operators follow. */
export function readStatus(object: KubeObject, definition?: Definition): Verdict {
  const blank = reportedFields(object).length === 0
  if (blank && definition?.hasStatus === false) return exists()
  const stopped = paused(object)
  if (stopped) return stopped

  const scope = scopeOf(object, recordAt(object, 'status') ?? {})
  const evidence = blank ? [] : evidenceIn(scope).concat(definition ? columnEvidence(definition, scope) : [])
  const found = weigh(evidence)
  if (found) {
    const {verdict} = found
    if (verdict.state === 'ready') return withAdvisories(verdict, warningsOf(scope).concat(overruled(evidence)))
    return verdict.state === 'unknown' ? unrecognised(object, verdict) : verdictOf(found)
  }

  // Like a CronJob, a schedule has nothing to report until it is due.
  if (isSchedule(object) && !(blank && definition)) {
    return ready('Scheduled', 'is a schedule, and reports no fault', {basis: 'kind'})
  }
  return blank ? noStatus() : unrecognised(object)
}
