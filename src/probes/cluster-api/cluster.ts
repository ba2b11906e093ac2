// A Cluster is ready when it says so, and so do its infrastructure, its control plane and all of its workers.
import {clusterCountersOf, isInitialised, referenceAt} from '../../kinds/cluster-api/normalise.js'
import {judgeControlPlane} from '../../kinds/cluster-api/provider.js'
import {shortfall} from '../../kinds/cluster-api/replicas.js'
import {unbegunUpgradeOf} from '../../kinds/cluster-api/upgrade.js'
import type {Inspector} from '../../kinds/kind.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {pending} from '../../model/verdict.js'
import {inspectReference} from './reference.js'
import {group, rolledUp, totalReplicas} from './roll-up.js'
import {inspectWorkers} from './workers.js'
import {inspectWorkload} from './workload.js'

function inRole(role: string, found: Finding | undefined): Finding[] {
  return found ? [{...found, title: `${role} - ${found.title}`}] : []
}

/** What the Cluster knows against a control plane that does not block by itself. */
function objectionsTo(controlPlane: Finding | undefined, cluster: KubeObject, own: Finding): Finding[] {
  if (controlPlane?.reason === 'NotSeen') {
    const counters = clusterCountersOf(cluster, 'controlPlane')
    const short = counters.desired !== undefined && counters.ready !== undefined && shortfall(counters)
    return short ? [group(own, 'ControlPlane', short)] : []
  }
  const settled = own.state === 'ready' && controlPlane?.state === 'ready'
  const upgrade = settled && controlPlane.object && unbegunUpgradeOf(cluster, controlPlane.object)
  return upgrade ? [group(own, 'Topology', pending('Upgrading', `the upgrade ${upgrade} has not begun`))] : []
}

export const inspectCluster: Inspector = async (cluster, context) => {
  const own = objectFinding(cluster, context.judge(cluster))
  const infrastructureRef = referenceAt(cluster, 'spec.infrastructureRef')
  const controlPlaneRef = referenceAt(cluster, 'spec.controlPlaneRef')
  const [infrastructure, controlPlane, workers] = await Promise.all([
    infrastructureRef && inspectReference(cluster, infrastructureRef, context),
    controlPlaneRef && inspectReference(cluster, controlPlaneRef, context, judgeControlPlane),
    inspectWorkers(cluster, own, context),
  ])
  const {state, reason} = controlPlane ?? own
  // A control plane answers before it is ready, and what it lacks, such as a network plugin, shows only from inside.
  const up = state === 'ready' || (isInitialised(cluster) && reason !== 'CREATING')
  const parts = [
    // Older EKS templates use one object in both roles.
    ...(infrastructure?.id === controlPlane?.id ? [] : inRole('ClusterInfrastructure', infrastructure)),
    ...inRole('ControlPlane', controlPlane),
    ...objectionsTo(controlPlane, cluster, own),
    workers,
    ...(await inspectWorkload(cluster, own, up, context)),
  ]
  return {...rolledUp(own, parts), replicas: totalReplicas(parts)}
}
