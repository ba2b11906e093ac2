// Any provider's objects, through the fields that the Cluster API contract asks of them.

import type {Condition} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {activity, errorIn, isUnmet, pendingOn, readySince, unmet} from './conditions.js'
import {ruleFrom} from './lifecycle.js'
import {countersOf, isSummary, provisionedFlagOf} from './normalise.js'
import {readReplicas, upgrading} from './replicas.js'

// Older releases of CAPA leave an AWSMachinePool Ready while it cannot begin to replace its instances.
const PROVIDED_CONDITIONS = ['InstanceRefreshStarted']
const CONTROL_PLANE_CONDITIONS = ['EtcdClusterHealthy', 'ControlPlaneComponentsHealthy']

/** `pending` unless the contract's flag or a summary says ready, and the flag does not deny it. */
function unprovisioned(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  if (provisionedFlagOf(object) ?? conditions.some(isSummary)) return undefined
  const hint = conditions.find(isUnmet)
  return hint
    ? pendingOn(hint)
    : pending('Provisioning', 'its provider has not reported it ready yet', {fact: 'unexplained'})
}

/** Infrastructure and bootstrap objects. */
export const judgeProvided = ruleFrom(
  (object, conditions) =>
    unmet(conditions, PROVIDED_CONDITIONS) ??
    unprovisioned(object, conditions) ??
    errorIn(conditions) ??
    activity(conditions) ??
    ready('Provisioned', 'provisioned', {since: readySince(conditions)}),
)

export const judgeControlPlane = ruleFrom((object, conditions) => {
  const counters = countersOf(object)
  if (counters.desired !== undefined && (counters.existing ?? counters.ready) !== undefined) {
    const verdict = readReplicas(object, conditions, CONTROL_PLANE_CONDITIONS)
    const down = verdict.state === 'ready' && (unprovisioned(object, conditions) ?? errorIn(conditions))
    return down ? {...down, replicas: verdict.replicas} : verdict
  }
  const version = textAt(object, 'status.version')
  return (
    unmet(conditions, [...CONTROL_PLANE_CONDITIONS, `${object.kind}Ready`]) ??
    unprovisioned(object, conditions) ??
    errorIn(conditions) ??
    upgrading(object) ??
    activity(conditions) ??
    ready('Available', version ? `available at ${version}` : 'available', {since: readySince(conditions)})
  )
})
