import {failsForGood, GROUP} from '../../kinds/cluster-api/normalise.js'
import type {CauseFinderTable, Inspector, InspectorTable} from '../../kinds/kind.js'
import {objectFinding} from '../../model/finding.js'
import {parseApiVersion} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {
  clusterCauses,
  controlPlaneCauses,
  k0rdentCauses,
  keepingOwnFault,
  machineCauses,
  machineDeploymentCauses,
  machinePoolCauses,
  machineSetCauses,
  noCauses,
} from './causes.js'
import {inspectCluster} from './cluster.js'
import {inspectK0rdent} from './k0rdent.js'
import {inspectNodeGroup} from './node-group.js'
import {inspectMachinePool} from './workers.js'

const inspectAlone: Inspector = (object, context) => Promise.resolve(objectFinding(object, context.judge(object)))

/** A v1beta1 manifest may name an object of a newer Cluster API, whose failures would look final in that version. */
function inBestVersion(inspect: Inspector): Inspector {
  return async (object, context) => {
    const {read} = context
    if (!read.live || !failsForGood(object)) return inspect(object, context)
    const best = await read.typeOf({group: GROUP, kind: object.kind})
    if (!best || best.version === parseApiVersion(object.apiVersion).version) return inspect(object, context)
    const {namespace, name} = object.metadata
    return inspect((await findObject(read, {group: GROUP, kind: object.kind, namespace, name})) ?? object, context)
  }
}

export const clusterApiInspectors: InspectorTable = {
  'Cluster.cluster.x-k8s.io': inBestVersion(inspectCluster),
  'MachineDeployment.cluster.x-k8s.io': inBestVersion(inspectAlone),
  'MachineSet.cluster.x-k8s.io': inBestVersion(inspectAlone),
  'MachinePool.cluster.x-k8s.io': inBestVersion(inspectMachinePool),
  'Machine.cluster.x-k8s.io': inBestVersion(inspectAlone),
  'AWSManagedMachinePool.infrastructure.cluster.x-k8s.io': inspectNodeGroup,
  'ManagedCluster.hmc.mirantis.com': inspectK0rdent,
  'ClusterDeployment.k0rdent.mirantis.com': inspectK0rdent,
}

export const clusterApiCauses: CauseFinderTable = {
  'Cluster.cluster.x-k8s.io': keepingOwnFault(clusterCauses),
  'MachineDeployment.cluster.x-k8s.io': keepingOwnFault(machineDeploymentCauses),
  'MachineSet.cluster.x-k8s.io': keepingOwnFault(machineSetCauses),
  'MachinePool.cluster.x-k8s.io': keepingOwnFault(machinePoolCauses),
  'Machine.cluster.x-k8s.io': keepingOwnFault(machineCauses),
  '*.controlplane.cluster.x-k8s.io': keepingOwnFault(controlPlaneCauses),
  'AWSManagedMachinePool.infrastructure.cluster.x-k8s.io': keepingOwnFault(noCauses),
  'ManagedCluster.hmc.mirantis.com': k0rdentCauses,
  'ClusterDeployment.k0rdent.mirantis.com': k0rdentCauses,
}
