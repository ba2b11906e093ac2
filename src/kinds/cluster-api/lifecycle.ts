// What comes before a kind's own reading: deletion, failure, a pause, and a status that is absent or out of date.
import type {Condition} from '../../model/conditions.js'
import {booleanAt, recordAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, reasonFrom, type Rule, type Verdict} from '../../model/verdict.js'
import {staleCondition} from '../staleness.js'
import {isUnmet, pendingOn, textOf, whereTrue, withDetail} from './conditions.js'
import {conditionsIn, failureOf, GROUP, isSummary, type Failure} from './normalise.js'

const PAUSED_ANNOTATION = `${GROUP}/paused`

export type StatusReader = (object: KubeObject, conditions: readonly Condition[]) => Verdict

// The old style has a condition for each step of a Machine's deletion.
const DELETION_STEPS = /^(PreDrainDeleteHook|Draining|VolumeDetach|PreTerminateDeleteHook)Succeeded$/

/** What the controller says that a deletion waits for. Once it has done its part, only finalizers are left. */
export function deletionHoldOf(object: KubeObject): string | undefined {
  const conditions = conditionsIn(object)
  const condition = whereTrue(conditions, 'Deleting')
  if (condition?.reason === 'DeletionCompleted') return undefined
  const step = conditions.find((each) => DELETION_STEPS.test(each.type) && isUnmet(each))
  return paused(object, conditions)?.message ?? (textOf(condition) || (step && pendingOn(step).message))
}

export function deleting(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const condition = whereTrue(conditions, 'Deleting')
  // With a timestamp, the shared check says "being deleted".
  if (object.metadata.deletionTimestamp) {
    const hold = deletionHoldOf(object)
    return pending('Deleting', hold, {fact: hold ? 'deletionHeld' : 'deleting'})
  }
  return (
    condition &&
    pending('Deleting', withDetail('being deleted', textOf(condition)), {fact: 'deleting', since: condition.since})
  )
}

export function paused(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const condition = whereTrue(conditions, 'Paused')
  const by = (basis: string): Verdict =>
    pending('Paused', `paused by ${basis}, so its status may be out of date`, {
      fact: 'paused',
      basis,
      since: condition?.since,
    })
  if (booleanAt(object, 'spec.paused')) return by('spec.paused')
  if (object.metadata.annotations?.[PAUSED_ANNOTATION] !== undefined) return by(`the annotation ${PAUSED_ANNOTATION}`)
  return condition && by(textOf(condition) ? `its controller (${textOf(condition)})` : 'its controller')
}

export function withoutStatus(object: KubeObject): Verdict | undefined {
  if (Object.keys(recordAt(object, 'status') ?? {}).length > 0) return undefined
  return pending('NoStatus', 'its controller has not reported on it yet', {fact: 'noStatus'})
}

function staleSummary(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  return conditions
    .filter(isSummary)
    .map((summary) => staleCondition(object, summary))
    .find(Boolean)
}

function failureVerdict({reason, message, final}: Failure): Verdict {
  const text = message ?? (reason ? `its controller reports ${reason}` : 'its phase is Failed')
  return (final ? failed : pending)(reasonFrom(reason, 'Failed'), text, {
    fact: 'failureReported',
    basis: 'failureReason, failureMessage or phase',
  })
}

/** Nothing clears a failure that is not final, so it may be long over: the conditions decide, and it adds to them. */
function withPastFailure(object: KubeObject, verdict: Verdict, failure: Verdict): Verdict {
  if (verdict.state !== 'ready') return {...verdict, message: `${verdict.message}; last failure: ${failure.message}`}
  if (textAt(object, 'status.phase') === 'Failed') return {...failure, replicas: verdict.replicas}
  const advisory = {reason: 'PastFailure', message: `it once failed: ${failure.message}`}
  return {...verdict, advisories: [...(verdict.advisories ?? []), advisory]}
}

export function ruleFrom(read: StatusReader): Rule {
  return (object) => {
    const conditions = conditionsIn(object)
    const failure = failureOf(object)
    const own = read(object, conditions)
    const overriding =
      deleting(object, conditions) ??
      (failure?.final ? failureVerdict(failure) : undefined) ??
      paused(object, conditions) ??
      withoutStatus(object) ??
      staleSummary(object, conditions)
    if (overriding) return {...overriding, replicas: own.replicas}
    return failure ? withPastFailure(object, own, failureVerdict(failure)) : own
  }
}
