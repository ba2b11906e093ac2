import {updateShownBy} from '../../kinds/cluster-api/eks.js'
import type {Inspector} from '../../kinds/kind.js'
import {unlessForbidden} from '../../model/attempt.js'
import {objectFinding} from '../../model/finding.js'
import {relatives} from './relatives.js'

/** An EKS node group says the same whether it is active or updating, so its MachinePool is asked. */
export const inspectNodeGroup: Inspector = async (nodeGroup, context) => {
  const own = context.judge(nodeGroup)
  if (own.state !== 'ready') return objectFinding(nodeGroup, own)
  const pools = await unlessForbidden(relatives(context.read, 'MachinePool', nodeGroup))
  const [pool] = pools?.runningOn(nodeGroup) ?? []
  if (pool) return objectFinding(nodeGroup, updateShownBy(context.judge(pool)) ?? own)
  const why = pools ? 'none was found' : 'the user may not list them'
  const advisory = {reason: 'UpdateNotChecked', message: `only its MachinePool would show an update, and ${why}`}
  return objectFinding(nodeGroup, {...own, advisories: [advisory]})
}
