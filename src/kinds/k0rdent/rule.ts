// k0rdent says `Failed` during normal provisioning and recovers from it, so it is never `failed` by its own word.

import {conditionOf, conditionsOf, type Condition} from '../../model/conditions.js'
import {booleanAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, reasonFrom, type Advisory, type Rule, type Verdict} from '../../model/verdict.js'
import {isUnmet, pendingOn, textOf, unmet} from '../cluster-api/conditions.js'
import {deleting, paused, withoutStatus} from '../cluster-api/lifecycle.js'
import {undeployedServices} from './services.js'

/** The conditions that are k0rdent's own work, in the order of that work. */
const STEPS: Readonly<Record<string, string>> = {
  TemplateReady: 'Template',
  CredentialReady: 'Credential',
  HelmChartReady: 'HelmChart',
  HelmReleaseReady: 'HelmRelease',
  ServicesInReadyState: 'Services',
}

/** These repeat Cluster API's conditions. */
const COPIES = [
  'CAPIClusterSummary',
  'InfrastructureReady',
  'ControlPlaneInitialized',
  'ControlPlaneReady',
  'Available',
]

function notYet(condition: Condition, reason: string): Verdict | undefined {
  return condition.status === 'True' ? undefined : {...pendingOn(condition), reason}
}

export function stepsOf(object: KubeObject): {name: string; verdict: Verdict}[] {
  // Any condition can hold it back, and releases keep adding some.
  const others = conditionsOf(object)
    .filter((each) => isUnmet(each) && !['Ready', ...COPIES, ...Object.keys(STEPS)].includes(each.type))
    .map(({type}) => [type, reasonFrom(type.replace(/Ready$/, ''), 'Condition')] as const)
  return [...Object.entries(STEPS), ...others].flatMap(([type, name]) => {
    const condition = conditionOf(object, type)
    const undeployed = name === 'Services' && undeployedServices(object)
    if (undeployed) return {name, verdict: undeployed}
    if (!condition) return []
    const done = ready('Ready', textOf(condition), {since: condition.since})
    return {name, verdict: notYet(condition, `${name}NotReady`) ?? done}
  })
}

/** Why no Cluster is to be expected beside this object, if that is so. */
export function whyNoCluster(object: KubeObject): Advisory | undefined {
  const because = (reason: string, why: string): Advisory => ({reason, message: `${why}, so it has no local Cluster`})
  const region = textAt(object, 'status.region')
  if (booleanAt(object, 'spec.dryRun')) return because('DryRun', 'it is a dry run that deploys nothing')
  if (region) return because('Regional', `it is regional, with its Cluster API objects in region ${region}`)
  if (/\badopted\b/.test(textAt(object, 'spec.template') ?? '')) return because('Adopted', 'it is an adopted cluster')
  return undefined
}

export const judgeK0rdent: Rule = (object) => {
  const summary = conditionOf(object, 'Ready')
  const copies = conditionsOf(object).filter(({type}) => COPIES.includes(type))
  const said = unmet(summary ? [summary, ...copies] : copies, COPIES)
  return (
    deleting(object, conditionsOf(object)) ??
    paused(object, conditionsOf(object)) ??
    withoutStatus(object) ??
    stepsOf(object).find(({verdict}) => verdict.state !== 'ready')?.verdict ??
    (said && {...said, reason: 'Progressing'}) ??
    (summary ? undefined : pending('NotReported', 'it has no Ready condition yet', {fact: 'unexplained'})) ??
    ready('Ready', whyNoCluster(object)?.message ?? 'ready', {since: summary?.since})
  )
}
