import type {Kind} from '../kind.js'
import {none} from '../leaves.js'
import {clusterKind} from './cluster.js'
import {machineDeploymentKind} from './machine-deployment.js'
import {machinePoolKind} from './machine-pool.js'
import {machineSetKind} from './machine-set.js'
import {machineKind} from './machine.js'
import {GROUP} from './normalise.js'
import {providerKinds} from './provider.js'

export const clusterApiKinds: readonly Kind[] = [
  clusterKind,
  machineDeploymentKind,
  machineSetKind,
  machinePoolKind,
  machineKind,
  ...providerKinds,
  // Its objects run nothing in the cluster that holds them. clusterctl's users expect a column of replicas.
  {match: `*.${GROUP}`, causes: none, pods: none, display: {showsReplicas: true}},
]
