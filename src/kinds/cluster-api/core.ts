// The kinds of cluster.x-k8s.io, each by itself. What gates them besides is added in src/probes/cluster-api.
import type {Condition} from '../../model/conditions.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {staleCondition} from '../staleness.js'
import {activity, isUnmet, pendingOn, readySince, textOf, unmet, withDetail} from './conditions.js'
import {closedGate} from './gates.js'
import type {Reading} from './lifecycle.js'
import {conditionsIn, failureOf, isInitialised, isSummary, rolloutStrategyOf} from './normalise.js'
import {readReplicas} from './replicas.js'

const CLUSTER_CONDITIONS = [
  'InfrastructureReady',
  'ControlPlaneReady',
  'ControlPlaneAvailable',
  'WorkersAvailable',
  'RemoteConnectionProbe',
]
// The old-style Ready leaves out the Node.
const MACHINE_CONDITIONS = ['BootstrapReady', 'BootstrapConfigReady', 'InfrastructureReady', 'NodeHealthy']
const TOPOLOGY_FAULTS = ['ReconcileFailed', 'ClusterClassNotReconciled']

/** `pending` without a summary condition, or in any phase but the settled one. */
function unsettled(object: KubeObject, conditions: readonly Condition[], settled: string): Verdict | undefined {
  const phase = textAt(object, 'status.phase') ?? settled
  if (phase !== settled) return pending(reasonFrom(phase, 'NotReady'), `its phase is ${phase}`)
  return conditions.some(isSummary) ? undefined : pending('NotReported', 'it has no Ready or Available condition yet')
}

function topology(cluster: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const reports = conditions.filter(({type}) => type === 'TopologyReconciled')
  const condition = reports.find(isUnmet)
  // Another controller writes it, so it can lag behind a status that is current.
  if (!condition) return reports.map((each) => staleCondition(cluster, each)).find(Boolean)
  const fault = TOPOLOGY_FAULTS.includes(condition.reason ?? '')
  const words = fault ? 'its topology cannot be applied' : 'its topology is still being applied'
  const message = withDetail(words, textOf(condition) || condition.reason)
  return {...pendingOn(condition), message, basis: 'condition TopologyReconciled'}
}

/** No part of the Cluster shows this, though it makes all of them look unhealthy. Before the first contact it is no news. */
function lostConnection(cluster: KubeObject, conditions: readonly Condition[]): Verdict | undefined {
  const probe = conditions.find((each) => each.type === 'RemoteConnectionProbe' && isUnmet(each))
  return probe && isInitialised(cluster) ? {...pendingOn(probe), basis: 'condition RemoteConnectionProbe'} : undefined
}

export const readCluster: Reading = (cluster, conditions) =>
  topology(cluster, conditions) ??
  lostConnection(cluster, conditions) ??
  closedGate(cluster, conditions, 'spec.availabilityGates') ??
  unmet(conditions, CLUSTER_CONDITIONS) ??
  activity(conditions) ??
  unsettled(cluster, conditions, 'Provisioned') ??
  ready('Available', 'available', {since: readySince(conditions)})

export const readMachine: Reading = (machine, conditions) => {
  const node = textAt(machine, 'status.nodeRef.name')
  return (
    unmet(conditions, MACHINE_CONDITIONS) ??
    closedGate(machine, conditions, 'spec.readinessGates') ??
    activity(conditions) ??
    unsettled(machine, conditions, 'Running') ??
    ready('Running', node ? `running as node ${node}` : 'running', {since: readySince(conditions)})
  )
}

export const readMachineDeployment: Reading = (deployment, conditions) => {
  const verdict = readReplicas(deployment, conditions)
  const strategy = rolloutStrategyOf(deployment)
  if (strategy !== 'OnDelete' || !['RollingOut', 'Upgrading'].includes(verdict.reason)) return verdict
  return {...verdict, message: `${verdict.message}; with the OnDelete strategy, old Machines stay until deleted`}
}

export const readMachineSet: Reading = (set, conditions) =>
  readReplicas(set, conditions, ['MachinesCreated', 'MachinesReady'])

export const readMachinePool: Reading = (pool, conditions) => {
  const verdict = readReplicas(pool, conditions, ['BootstrapReady', 'InfrastructureReady', 'ReplicasReady'])
  // Its new-style counters alone prove only that instances exist.
  const vouchedFor = conditions.some(isSummary) || textAt(pool, 'status.phase') === 'Running'
  if (verdict.state !== 'ready' || vouchedFor) return verdict
  return {...verdict, ...unsettled(pool, conditions, 'Running')}
}

/** Whether a MachineSet says why it cannot create Machines, which no Machine could then explain. */
export function cannotCreateMachines(set: KubeObject): boolean {
  const hindered = (condition: Condition): boolean =>
    condition.type === 'MachinesCreated' ? isUnmet(condition) : /\bis blocked\b/.test(condition.message ?? '')
  return failureOf(set) !== undefined || conditionsIn(set).some(hindered)
}
