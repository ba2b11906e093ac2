import {unlessForbidden} from '../../model/attempt.js'
import {booleanAt, textAt} from '../../model/fields.js'
import {advisoryOn, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {failed, ready, type Rule} from '../../model/verdict.js'
import {explainedBy} from '../cluster-api/causes.js'
import {errorIn, readySince, unmet} from '../cluster-api/conditions.js'
import {paused, withoutStatus} from '../cluster-api/lifecycle.js'
import {poolChange} from '../cluster-api/machine-pool.js'
import {conditionsIn, GROUP} from '../cluster-api/normalise.js'
import {relatives} from '../cluster-api/relatives.js'
import type {Kind, Look} from '../kind.js'
import {none} from '../leaves.js'
import {lists} from '../reads.js'
import {cloudDeletion, inState} from './cloud-state.js'

/** Nothing on this object shows an update of the node group: see `inspectNodeGroup`. */
const judgeEksNodeGroup: Rule = (object) => {
  const conditions = conditionsIn(object)
  const failure = textAt(object, 'status.failureMessage') ?? textAt(object, 'status.failureReason')
  const sign = unmet(conditions, ['EKSNodegroupReady', 'IAMNodegroupRolesReady', 'LaunchTemplateReady'])
  return (
    cloudDeletion(object, conditions) ??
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
  const {fact, message, since} = poolChange(pool, nodeGroup) ?? look.judge(pool)
  // EKS replaces a group's Nodes by first adding new ones, so a surplus is a sign too.
  if (fact !== 'rollingOut' && fact !== 'scalingDown') return own
  return objectFinding(nodeGroup, inState('UPDATING', `its MachinePool shows an update: ${message}`, undefined, since))
}

export const eksNodeGroupKind: Kind = {
  match: `AWSManagedMachinePool.infrastructure.${GROUP}`,
  judge: judgeEksNodeGroup,
  inspect: inspectNodeGroup,
  ...explainedBy(none),
  reads: {inspect: [lists(`MachinePool.${GROUP}`)], causes: []},
}
