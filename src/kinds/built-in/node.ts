import {conditionOf} from '../../model/conditions.js'
import {kubectl} from '../../model/hint.js'
import {pending, ready, reasonFrom, type Advisory, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'
import {cordonCauses, DRAIN_READS} from './drain.js'
import {startupBarrierOn} from './taints.js'
import type {Node} from './types.js'

const PRESSURES = {MemoryPressure: 'memory', DiskPressure: 'disk space', PIDPressure: 'process ids'}

function advisoriesOn(node: Node): Advisory[] {
  const advisories = Object.entries(PRESSURES)
    .filter(([type]) => conditionOf(node, type)?.status === 'True')
    .map(([reason, resource]) => ({reason, message: `short of ${resource}`}))
  if (node.spec?.unschedulable === true)
    advisories.push({reason: 'Cordoned', message: 'cordoned: it takes no new pods'})
  const barrier = startupBarrierOn(node)
  if (barrier) advisories.push({reason: 'StartupTaint', message: `${barrier}: it takes no pods yet`})
  return advisories
}

/** Ready when its kubelet says so and its network is not unavailable. */
function judgeNode(node: Node): Verdict {
  const readiness = conditionOf(node, 'Ready')
  if (!readiness)
    return pending('NoStatus', 'its kubelet has not reported yet', {
      fact: 'noStatus',
      since: node.metadata.creationTimestamp,
    })
  const {status, reason, message, since} = readiness
  if (status !== 'True') {
    return pending(
      reasonFrom(reason, 'NodeNotReady'),
      `not ready: ${message?.replace(/\.$/, '') ?? `Ready is ${status}`}`,
      {since},
    )
  }
  const network = conditionOf(node, 'NetworkUnavailable')
  if (network?.status === 'True') {
    const detail = network.message ?? network.reason
    return pending('NetworkUnavailable', `its network is unavailable${detail ? `: ${detail}` : ''}`, {
      since: network.since,
    })
  }
  return ready('Ready', 'its kubelet is ready', {since, advisories: advisoriesOn(node)})
}

export const nodeKind: Kind<Node> = {
  match: 'Node',
  judge: judgeNode,
  causes: cordonCauses,
  causesWhenReady: cordonCauses,
  reads: {causes: [], causesWhenReady: DRAIN_READS},
  hint: ({state}, {name}) => (state === 'missing' ? undefined : kubectl(['describe', 'node', name])),
}
