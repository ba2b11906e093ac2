import type {Condition} from '../../model/conditions.js'
import {booleanAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, type Rule, type Verdict} from '../../model/verdict.js'
import {errorIn, readySince, unmet, whereTrue} from '../cluster-api/conditions.js'
import {paused, withoutStatus} from '../cluster-api/lifecycle.js'
import {conditionsIn, GROUP} from '../cluster-api/normalise.js'
import {upgradeOf} from '../cluster-api/upgrade.js'
import type {Kind} from '../kind.js'
import {degradedAddons, unsettledAddon} from './addons.js'
import {cloudDeletion, inState} from './cloud-state.js'

function changing(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const error = errorIn(conditions)
  const creating = whereTrue(conditions, 'EKSControlPlaneCreating')
  if (creating) return inState('CREATING', 'EKS is creating the control plane', error, creating.since)
  // Ready stays True throughout an update. EKS takes one minor version a step, and between steps only the versions tell.
  const upgrade = upgradeOf(object)
  const updating = whereTrue(conditions, 'EKSControlPlaneUpdating')
  if (updating) {
    const message = upgrade ? `EKS is upgrading the control plane ${upgrade}` : 'EKS is updating the control plane'
    return inState('UPDATING', message, error, updating.since)
  }
  return upgrade ? inState('UPDATING', `the next step of the upgrade ${upgrade} has not begun`, error) : undefined
}

function inactive(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  if (booleanAt(object, 'status.ready')) return undefined
  // Once it has been created, and short of a failure, only a deletion begun in AWS takes `ready` away.
  return conditions.some(({type, reason}) => type === 'EKSControlPlaneCreating' && reason === 'created')
    ? inState('DELETING', 'EKS no longer reports it as active, as when it is deleted in AWS', unmet(conditions))
    : inState('CREATING', 'the EKS control plane is not active yet', unmet(conditions))
}

function controlPlaneFailure(object: KubeObject): Verdict | undefined {
  const message = textAt(object, 'status.failureMessage')
  if (!message) return undefined
  if (/\bFAILED\b/.test(message)) return failed('FAILED', message, {cloudState: 'FAILED'})
  // CAPA clears any other failure once the cluster is active and the spec agrees with it.
  return pending(/automatically upgraded/.test(message) ? 'UpgradedByAWS' : 'FailureReported', message)
}

const judgeEksControlPlane: Rule = (object) => {
  const conditions = conditionsIn(object)
  const version = textAt(object, 'status.version')
  return (
    cloudDeletion(object, conditions) ??
    controlPlaneFailure(object) ??
    paused(object, conditions) ??
    withoutStatus(object) ??
    changing(object, conditions) ??
    errorIn(conditions) ??
    inactive(object, conditions) ??
    unmet(conditions, ['EKSControlPlaneReady']) ??
    unsettledAddon(object) ??
    ready('ACTIVE', version ? `active at ${version}` : 'active', {
      since: readySince(conditions),
      advisories: degradedAddons(object),
    })
  )
}

export const eksControlPlaneKind: Kind = {
  match: `AWSManagedControlPlane.controlplane.${GROUP}`,
  judge: judgeEksControlPlane,
}
