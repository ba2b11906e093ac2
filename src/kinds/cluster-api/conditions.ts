import type {Condition} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, reasonFrom, type Fact, type Verdict} from '../../model/verdict.js'
import {isSummary} from './normalise.js'

/** While one of these is True the object is changing, whatever its summary says. */
const ACTIVITIES: readonly (readonly [type: string, words: string, fact?: Fact])[] = [
  ['RollingOut', 'rolling out', 'rollingOut'],
  ['Updating', 'being updated in place'],
  ['Remediating', 'replacing an unhealthy Machine'],
  ['ScalingUp', 'scaling up'],
  ['ScalingDown', 'scaling down', 'scalingDown'],
]
const HEALTHY_WHEN_FALSE =
  /^(Paused|Deleting|RollingOut|ScalingUp|ScalingDown|Remediating)$|(Creating|Updating|Upgrading)$/
// An old-style summary often has only this to say.
const STEP_COUNT = /^\d+ of \d+ completed$/

export function whereTrue(conditions: readonly Condition[], type: string): Condition | undefined {
  return conditions.find((condition) => condition.type === type && condition.status === 'True')
}

/** The condition's message on one line. New-style summaries are bulleted lists, and k0rdent's end in a full stop. */
export function textOf(condition: Condition | undefined): string {
  const lines = (condition?.message ?? '').split('\n').map((line) => line.trim().replace(/^\* /, ''))
  return lines
    .filter(Boolean)
    .map((line) => (line.endsWith(':') ? `${line} ` : `${line.replace(/\.$/, '')}; `))
    .join('')
    .replace(/[;:] $/, '')
}

export function withDetail(message: string, detail: string | undefined): string {
  return detail ? `${message}: ${detail}` : message
}

export function pendingOn(condition: Condition): Verdict {
  const {type, status, reason, since, severity} = condition
  const words = isSummary(condition) && status === 'False' ? `not ${type.toLowerCase()}` : `${type} is ${status}`
  const message = withDetail(words, textOf(condition) || reason)
  return pending(reasonFrom(reason, 'NotReady'), message, {since, severity})
}

export function isUnmet({type, status}: Condition): boolean {
  return status !== 'True' && !HEALTHY_WHEN_FALSE.test(type)
}

/** `pending` unless the summaries and the named conditions hold, in the words of whichever condition says most. */
export function unmet(conditions: readonly Condition[], required: readonly string[] = []): Verdict | undefined {
  const all = conditions.filter(isUnmet)
  const deciding = all.filter((condition) => isSummary(condition) || required.includes(condition.type))
  if (!deciding[0]) return undefined
  const telling = [...deciding, ...all].find(({message}) => message && !STEP_COUNT.test(message))
  return pendingOn(telling ?? deciding[0])
}

/** Providers put their kind before it, as in RosaMachinePoolUpgrading, which leaves Ready True. */
function providerUpgrade(conditions: readonly Condition[]): Verdict | undefined {
  const condition = conditions.find(({type}) => type.endsWith('Upgrading'))
  // https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d78/controlplane/rosa/controllers/rosacontrolplane_controller.go
  if (condition?.reason === 'failed')
    return pending('UpgradeFailed', textOf(condition), {fact: 'ownFault', since: condition.since})
  if (condition?.status !== 'True') return undefined
  return pending('Upgrading', textOf(condition) || 'upgrading', {fact: 'rollingOut', since: condition.since})
}

export function activity(conditions: readonly Condition[]): Verdict | undefined {
  for (const [type, words, fact] of ACTIVITIES) {
    const condition = whereTrue(conditions, type)
    if (condition) return pending(type, withDetail(words, textOf(condition)), {fact, since: condition.since})
  }
  return providerUpgrade(conditions)
}

/** An error that a provider reports, whether or not its summary covers it. It retries, so this is never final. */
export function errorIn(conditions: readonly Condition[]): Verdict | undefined {
  const errors = conditions.filter((condition) => isUnmet(condition) && condition.severity === 'Error')
  const error = errors.find((condition) => !isSummary(condition)) ?? errors[0]
  return error && pendingOn(error)
}

/** When the object last became ready. */
export function readySince(conditions: readonly Condition[]): string | undefined {
  return conditions.find(isSummary)?.since
}

/** `pending` without a summary condition, or in any phase but the settled one. */
export function unsettled(object: KubeObject, conditions: readonly Condition[], settled: string): Verdict | undefined {
  const phase = textAt(object, 'status.phase') ?? settled
  if (phase !== settled) return pending(reasonFrom(phase, 'NotReady'), `its phase is ${phase}`, {fact: 'unexplained'})
  return conditions.some(isSummary)
    ? undefined
    : pending('NotReported', 'it has no Ready or Available condition yet', {fact: 'unexplained'})
}
