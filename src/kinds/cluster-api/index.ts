import {groupKind, parseApiVersion, type KubeObject} from '../../model/object.js'
import type {Rule, RuleTable} from '../../model/verdict.js'
import {readCluster, readMachine, readMachineDeployment, readMachinePool, readMachineSet} from './core.js'
import {judgeEksControlPlane, judgeEksNodeGroup} from './eks.js'
import {judgeK0rdent} from './k0rdent.js'
import {ruleFrom} from './lifecycle.js'
import {provisionedFlagOf} from './normalise.js'
import {judgeControlPlane, judgeProvided} from './provider.js'

const BY_KIND: RuleTable = {
  'Cluster.cluster.x-k8s.io': ruleFrom(readCluster),
  'MachineDeployment.cluster.x-k8s.io': ruleFrom(readMachineDeployment),
  'MachineSet.cluster.x-k8s.io': ruleFrom(readMachineSet),
  'MachinePool.cluster.x-k8s.io': ruleFrom(readMachinePool),
  'Machine.cluster.x-k8s.io': ruleFrom(readMachine),
  'AWSManagedControlPlane.controlplane.cluster.x-k8s.io': judgeEksControlPlane,
  'AWSManagedMachinePool.infrastructure.cluster.x-k8s.io': judgeEksNodeGroup,
  'ManagedCluster.hmc.mirantis.com': judgeK0rdent,
  'ClusterDeployment.k0rdent.mirantis.com': judgeK0rdent,
}

// These groups also hold templates, identities and other plain configuration, which the contract does not cover.
const PROVIDER_GROUPS = [
  {group: 'controlplane.cluster.x-k8s.io', kinds: /ControlPlane$/, rule: judgeControlPlane},
  {group: 'infrastructure.cluster.x-k8s.io', kinds: /ControlPlane$/, rule: judgeControlPlane},
  {group: 'infrastructure.cluster.x-k8s.io', kinds: /(Cluster|Machine|MachinePool)$/, rule: judgeProvided},
  {group: 'bootstrap.cluster.x-k8s.io', kinds: /Config$/, rule: judgeProvided},
]

export function clusterApiRuleFor(object: KubeObject): Rule | undefined {
  const key = groupKind(object)
  if (Object.hasOwn(BY_KIND, key)) return BY_KIND[key]
  const {group} = parseApiVersion(object.apiVersion)
  if (!group.endsWith('.cluster.x-k8s.io')) return undefined
  const known = PROVIDER_GROUPS.find((each) => group.endsWith(each.group) && each.kinds.test(object.kind))
  return known?.rule ?? (provisionedFlagOf(object) === undefined ? undefined : judgeProvided)
}
