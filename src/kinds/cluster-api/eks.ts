// CAPA's EKS kinds. No field holds the state that AWS reports, so it is worked out from the traces that it leaves.
import {unlessForbidden} from '../../model/attempt.js'
import type {Condition} from '../../model/conditions.js'
import {booleanAt, textAt} from '../../model/fields.js'
import {advisoryOn, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {failed, pending, ready, type CloudState, type Rule, type Verdict} from '../../model/verdict.js'
import type {Kind, Look} from '../kind.js'
import {none} from '../leaves.js'
import {explainedBy} from './causes.js'
import {isUnmet, pendingOn, readySince, unmet, whereTrue} from './conditions.js'
import {paused, withoutStatus} from './lifecycle.js'
import {conditionsIn, GROUP, isSummary} from './normalise.js'
import {relatives} from './relatives.js'
import {upgradeOf} from './upgrade.js'

/** An error of CAPA's own. It retries these, so they are never final. */
function errorIn(conditions: readonly Condition[]): Verdict | undefined {
  const errors = conditions.filter((condition) => isUnmet(condition) && condition.severity === 'Error')
  const error = errors.find((condition) => !isSummary(condition)) ?? errors[0]
  return error && pendingOn(error)
}

function inState(state: CloudState, message: string, sign?: Verdict, since?: string): Verdict {
  const text = [message, sign?.message].filter(Boolean).join('; ')
  return pending(state, text, {
    cloudState: state,
    fact: state === 'DELETING' ? 'deleting' : undefined,
    since: since ?? sign?.since,
    severity: sign?.severity,
  })
}

function deleting(object: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  // Not just any condition: a bastion host that was switched off stays Deleted.
  const own = conditions.filter(({type}) => type === 'EKSControlPlaneReady' || type === 'EKSNodegroupReady')
  const begun = own.find(({status, reason}) => status === 'False' && /^Delet(ing|ed)/.test(reason ?? ''))
  const failure = textAt(object, 'status.failureMessage')
  const trouble = failure ? pending('Failed', failure) : errorIn(conditions)
  // With a timestamp, the shared check says "being deleted" and names the finalizers.
  if (object.metadata.deletionTimestamp) return inState('DELETING', '', trouble)
  return begun && !failure ? inState('DELETING', 'being deleted', trouble, begun.since) : undefined
}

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
    deleting(object, conditions) ??
    controlPlaneFailure(object) ??
    paused(object, conditions) ??
    withoutStatus(object) ??
    changing(object, conditions) ??
    errorIn(conditions) ??
    inactive(object, conditions) ??
    unmet(conditions, ['EKSControlPlaneReady']) ??
    ready('ACTIVE', version ? `active at ${version}` : 'active', {since: readySince(conditions)})
  )
}

/** Nothing on this object shows an update of the node group: see `inspectNodeGroup`. */
const judgeEksNodeGroup: Rule = (object) => {
  const conditions = conditionsIn(object)
  const failure = textAt(object, 'status.failureMessage') ?? textAt(object, 'status.failureReason')
  const sign = unmet(conditions, ['EKSNodegroupReady', 'IAMNodegroupRolesReady', 'LaunchTemplateReady'])
  return (
    deleting(object, conditions) ??
    (failure ? failed('FAILED', failure, {cloudState: 'FAILED'}) : undefined) ??
    paused(object, conditions) ??
    withoutStatus(object) ??
    errorIn(conditions) ??
    (booleanAt(object, 'status.ready') ? sign : inState('CREATING', 'the EKS node group is not active yet', sign)) ??
    ready('ACTIVE', 'active', {since: readySince(conditions)})
  )
}

/** An EKS node group says the same whether it is active or updating, so its MachinePool is asked. */
async function inspectNodeGroup(nodeGroup: KubeObject, look: Look, own: Finding): Promise<Finding> {
  if (own.state !== 'ready') return own
  const pools = await unlessForbidden(relatives(look.read, 'MachinePool', nodeGroup))
  const [pool] = pools?.runningOn(nodeGroup) ?? []
  if (!pool) {
    const message = `only its MachinePool would show an update, and ${pools ? 'none was found' : 'the user may not list them'}`
    return withParts(own, [advisoryOn(own, {reason: 'UpdateNotChecked', message})])
  }
  const {fact, message, since} = look.judge(pool)
  // EKS replaces a group's Nodes by first adding new ones, so a surplus is a sign too.
  if (fact !== 'rollingOut' && fact !== 'scalingDown') return own
  return objectFinding(nodeGroup, inState('UPDATING', `its MachinePool shows an update: ${message}`, undefined, since))
}

export const eksControlPlaneKind: Kind = {
  match: `AWSManagedControlPlane.controlplane.${GROUP}`,
  judge: judgeEksControlPlane,
}

export const eksNodeGroupKind: Kind = {
  match: `AWSManagedMachinePool.infrastructure.${GROUP}`,
  judge: judgeEksNodeGroup,
  inspect: inspectNodeGroup,
  ...explainedBy(none),
}
