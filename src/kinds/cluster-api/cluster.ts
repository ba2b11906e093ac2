// A Cluster is ready when it says so, and so do its infrastructure, its control plane and all of its workers.
import type {Condition} from '../../model/conditions.js'
import type {Finding} from '../../model/finding.js'
import {controllerOf, type KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {inspects, judges, lists} from '../reads.js'
import {staleCondition} from '../staleness.js'
import {explainedBy, isControlPlaneMachine, judged} from './causes.js'
import {activity, isUnmet, pendingOn, readySince, textOf, unmet, unsettled, withDetail} from './conditions.js'
import {judgeControlPlane} from './contract.js'
import {closedGate} from './gates.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {clusterCountersOf, conditionsIn, GROUP, isInitialised, referenceAt} from './normalise.js'
import {group, spokenForBy, totalReplicas} from './parts.js'
import {inBestVersion, inspectReference, PROVIDED, providerReads} from './reference.js'
import {DEPLOYMENT_LABEL, relatives} from './relatives.js'
import {shortfall} from './replicas.js'
import {unbegunUpgradeOf} from './upgrade.js'
import {inspectWorkers} from './workers.js'
import {inspectWorkload} from './workload.js'

const CLUSTER_CONDITIONS = [
  'InfrastructureReady',
  'ControlPlaneReady',
  'ControlPlaneAvailable',
  'WorkersAvailable',
  'RemoteConnectionProbe',
]

const TOPOLOGY_FAULTS = ['ReconcileFailed', 'ClusterClassNotReconciled']

function topology(cluster: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const reports = conditions.filter(({type}) => type === 'TopologyReconciled')
  const condition = reports.find(isUnmet)
  // Another controller writes it, so it can lag behind a status that is current.
  if (!condition) return reports.map((each) => staleCondition(cluster, each)).find(Boolean)
  const fault = TOPOLOGY_FAULTS.includes(condition.reason ?? '')
  const words = fault ? 'its topology cannot be applied' : 'its topology is still being applied'
  const message = withDetail(words, textOf(condition) || condition.reason)
  return {...pendingOn(condition), message, fact: 'ownFault', basis: 'condition TopologyReconciled'}
}

/** No part of the Cluster shows this, though it makes all of them look unhealthy. Before the first contact it is no news. */
function lostConnection(cluster: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const probe = conditions.find((each) => each.type === 'RemoteConnectionProbe' && isUnmet(each))
  return probe && isInitialised(cluster)
    ? {...pendingOn(probe), fact: 'ownFault', basis: 'condition RemoteConnectionProbe'}
    : undefined
}

const readCluster: StatusReader = (cluster, conditions) =>
  topology(cluster, conditions) ??
  lostConnection(cluster, conditions) ??
  closedGate(cluster, conditions, 'spec.availabilityGates') ??
  unmet(conditions, CLUSTER_CONDITIONS) ??
  activity(conditions) ??
  unsettled(cluster, conditions, 'Provisioned') ??
  ready('Available', 'available', {since: readySince(conditions)})

function inRole(role: string, found: Finding | undefined): Finding[] {
  return found ? [{...found, title: `${role} - ${found.title}`}] : []
}

/** What the Cluster knows against a control plane that does not block by itself. */
function objectionsTo(controlPlane: Finding | undefined, cluster: KubeObject, own: Finding): Finding[] {
  if (controlPlane?.fact === 'notSeen') {
    const counters = clusterCountersOf(cluster, 'controlPlane')
    const short =
      counters.desired !== undefined && counters.ready !== undefined && shortfall(counters, conditionsIn(cluster))
    return short ? [group(own, 'ControlPlane', short)] : []
  }
  const settled = own.state === 'ready' && controlPlane?.state === 'ready'
  const upgrade = settled && controlPlane.object && unbegunUpgradeOf(cluster, controlPlane.object)
  return upgrade ? [group(own, 'Topology', pending('Upgrading', `the upgrade ${upgrade} has not begun`))] : []
}

async function inspectCluster(cluster: KubeObject, look: Look, own: Finding): Promise<Finding> {
  const infrastructureRef = referenceAt(cluster, 'spec.infrastructureRef')
  const controlPlaneRef = referenceAt(cluster, 'spec.controlPlaneRef')
  const [infrastructure, controlPlane, workers] = await Promise.all([
    infrastructureRef && inspectReference(cluster, infrastructureRef, look),
    controlPlaneRef && inspectReference(cluster, controlPlaneRef, look, judgeControlPlane),
    inspectWorkers(cluster, own, look),
  ])
  const {state, cloudState} = controlPlane ?? own
  // A control plane answers before it is ready, and what it lacks, such as a network plugin, shows only from inside.
  const up = state === 'ready' || (isInitialised(cluster) && cloudState !== 'CREATING')
  const parts = [
    // Older EKS templates use one object in both roles.
    ...(infrastructure?.id === controlPlane?.id ? [] : inRole('ClusterInfrastructure', infrastructure)),
    ...inRole('ControlPlane', controlPlane),
    ...objectionsTo(controlPlane, cluster, own),
    workers,
    ...(await inspectWorkload(cluster, own, up, look)),
  ]
  return {...spokenForBy(own, parts), replicas: totalReplicas(parts)}
}

/** Machines that nothing controls, under "Other". */
const clusterCauses: CauseFinder = async (cluster, look, found) => {
  const hasControlPlane = referenceAt(cluster, 'spec.controlPlaneRef') !== undefined
  const isPlaced = (machine: KubeObject): boolean =>
    controllerOf(machine) !== undefined ||
    machine.metadata.labels?.[DEPLOYMENT_LABEL] !== undefined ||
    (hasControlPlane && isControlPlaneMachine(machine))
  const machines = (await relatives(look.read, 'Machine', cluster)).inCluster(cluster.metadata.name)
  const others = judged(
    machines.filter((machine) => !isPlaced(machine)),
    look,
  )
  if (others.length === 0) return []
  return [withParts(group(found, 'Other', ready('Running', `${counted(others.length, 'machine')} ready`)), others)]
}

export const clusterKind: Kind = {
  match: `Cluster.${GROUP}`,
  judge: ruleFrom(readCluster),
  inspect: inBestVersion(inspectCluster),
  ...explainedBy(clusterCauses),
  reads: {
    named: PROVIDED,
    inspect: (cluster, {workload}) => [
      ...providerReads(cluster, 'infrastructure', 'spec.infrastructureRef'),
      ...providerReads(cluster, 'controlplane', 'spec.controlPlaneRef'),
      inspects(`MachineDeployment.${GROUP}`),
      inspects(`MachinePool.${GROUP}`),
      ...(workload ? [lists('Secret', {name: cluster.metadata.name && `${cluster.metadata.name}-kubeconfig`})] : []),
    ],
    causes: [judges(`Machine.${GROUP}`)],
  },
}
