import type {Condition} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {activity, readySince, unmet} from './conditions.js'
import {countersOf, type Counters} from './normalise.js'
import {upgradeOf} from './upgrade.js'

/** `pending` until exactly the desired Machines exist, all of them ready and up to date. */
export function shortfall(counters: Counters): Verdict | undefined {
  const {desired = 0, ready = 0, upToDate} = counters
  const existing = Math.max(counters.existing ?? 0, ready)
  const of = `of ${counted(desired, 'machine')}`
  const rollingOut = pending('RollingOut', `${upToDate} ${of} up to date, ${ready} ready`, {fact: 'rollingOut'})
  if (upToDate !== undefined && upToDate < Math.min(desired, existing)) return rollingOut
  if (ready < desired) return pending(existing < desired ? 'ScalingUp' : 'MachinesNotReady', `${ready} ${of} ready`)
  if (existing <= desired) return undefined
  const message = `${counted(existing - desired, 'surplus machine')} still to be removed`
  const isOutdated = desired > 0 && upToDate !== undefined && upToDate < existing
  return isOutdated
    ? pending('RollingOut', message, {fact: 'rollingOut'})
    : pending('ScalingDown', message, {fact: 'scalingDown'})
}

export function upgrading(object: KubeObject): Verdict | undefined {
  const upgrade = upgradeOf(object)
  return upgrade ? pending('Upgrading', `upgrading ${upgrade}`, {fact: 'rollingOut'}) : undefined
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
  const signs = [upgrading(object), shortfall({...counters, desired}), said].filter((sign) => sign !== undefined)
  if (signs[0])
    return {...said, fact: undefined, ...signs[0], message: signs.map(({message}) => message).join('; '), replicas}

  const details = {since: readySince(conditions), replicas}
  if (desired > 0) return ready('Available', `${replicas.ready} of ${counted(desired, 'machine')} ready`, details)
  const advisory = {reason: 'ScaledToZero', message: 'it is scaled to 0, so it has no machines'}
  return ready('ScaledToZero', 'scaled to 0', {...details, advisories: [advisory]})
}
