import type {Condition} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Advisory, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {activity, readySince, textOf, unmet, whereTrue} from './conditions.js'
import {countersOf, type Counters} from './normalise.js'
import {upgradeOf} from './upgrade.js'

// A new Machine is not counted as up to date until it has its UpToDate condition, but these two leave it out.
function deniesRollout(conditions: readonly Condition[]): boolean {
  const rollingOut = conditions.find(({type}) => type === 'RollingOut')
  return rollingOut ? rollingOut.status === 'False' : whereTrue(conditions, 'MachinesUpToDate') !== undefined
}

/** `pending` until exactly the desired Machines exist, all of them ready and up to date. */
export function shortfall(counters: Counters, conditions: readonly Condition[]): Verdict | undefined {
  const {desired = 0, ready = 0, upToDate} = counters
  const existing = Math.max(counters.existing ?? 0, ready)
  const of = `of ${counted(desired, 'machine')}`
  if (upToDate !== undefined && upToDate < Math.min(desired, existing)) {
    if (ready <= upToDate && existing <= desired && deniesRollout(conditions))
      return pending('ScalingUp', `${ready} ${of} ready`)
    return pending('RollingOut', `${upToDate} ${of} up to date, ${ready} ready`, {fact: 'rollingOut'})
  }
  if (ready < desired) return pending(existing < desired ? 'ScalingUp' : 'MachinesNotReady', `${ready} ${of} ready`)
  if (existing <= desired) return undefined
  const message = `${counted(existing - desired, 'surplus machine')} still to be removed`
  const isOutdated = desired > 0 && upToDate !== undefined && upToDate < existing
  return isOutdated
    ? pending('RollingOut', message, {fact: 'rollingOut'})
    : pending('ScalingDown', message, {fact: 'scalingDown'})
}

export function upgrading(object: KubeObject, running?: string[]): Verdict | undefined {
  const upgrade = upgradeOf(object, running)
  return upgrade ? pending('Upgrading', `upgrading ${upgrade}`, {fact: 'rollingOut'}) : undefined
}

/** While there are enough Machines, a template that is absent shows only in the message of ScalingUp=False. */
function scalingHindrance(conditions: readonly Condition[]): Advisory[] {
  const message = textOf(conditions.find(({type, status}) => type === 'ScalingUp' && status === 'False'))
  return /\bblocked\b/.test(message) ? [{reason: 'ScalingUpBlocked', message}] : []
}

/** For whatever keeps a number of Machines. `Available` allows for some being down, so the counters come first. */
export function readReplicas(
  object: KubeObject,
  conditions: readonly Condition[],
  required: readonly string[] = [],
): Verdict {
  const counters = countersOf(object)
  // The API defaults to one, and an autoscaler may leave the number out.
  const desired = counters.desired ?? (counters.existing || 1)
  const replicas = {ready: counters.ready ?? 0, desired}
  const said = unmet(conditions, required) ?? activity(conditions)
  const hindrances = scalingHindrance(conditions)
  const signs = [upgrading(object), shortfall({...counters, desired}, conditions), said].filter(
    (sign) => sign !== undefined,
  )
  if (signs[0]) {
    const message = [...hindrances, ...signs].map((each) => each.message).join('; ')
    return {...said, fact: undefined, ...signs[0], message, replicas}
  }

  const details = {since: readySince(conditions), replicas, advisories: hindrances}
  if (desired > 0) return ready('Available', `${replicas.ready} of ${counted(desired, 'machine')} ready`, details)
  const advisory = {reason: 'ScaledToZero', message: 'it is scaled to 0, so it has no machines'}
  return ready('ScaledToZero', 'scaled to 0', {...details, advisories: [advisory, ...hindrances]})
}
