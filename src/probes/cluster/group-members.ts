import {startupBarrierOn} from '../../kinds/built-in/taints.js'
import {conditionOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {groupBehind, type CloudGroup} from './autoscaler.js'
import type {DeclaredGroup} from './instance-groups.js'
import {groupNameOf, roleOf} from './roles.js'

export interface NodeGroup extends DeclaredGroup {
  nodes: KubeObject[]
  /** The autoscaler's groups behind this one: on GKE, one for each zone. */
  cloud: CloudGroup[]
  /** True for an autoscaler's group that no label leads to, where only its own counts are known. */
  cloudOnly?: boolean
}

function total(groups: readonly CloudGroup[], count: 'target' | 'registered'): number {
  return groups.reduce((sum, group) => sum + group[count], 0)
}

/** A declared size is a floor, which the cloud's target may raise. */
export function expectedSize({size, cloud}: NodeGroup): number | undefined {
  return cloud.length > 0 ? Math.max(size ?? 0, total(cloud, 'target')) : size
}

/** How many expected machines have no Node. */
export function unjoinedIn(group: NodeGroup): number {
  const joined = group.cloudOnly ? total(group.cloud, 'registered') : group.nodes.length
  return group.exemptAs ? 0 : Math.max(0, (expectedSize(group) ?? 0) - joined)
}

/** Joins the groups that nodes are labelled with, those declared, and those that the autoscaler reports. */
export function nodeGroupsOf(
  nodes: readonly KubeObject[],
  declared: readonly DeclaredGroup[],
  cloud: readonly CloudGroup[],
): NodeGroup[] {
  const groups = new Map<string, NodeGroup>(declared.map((group) => [group.name, {...group, nodes: [], cloud: []}]))
  for (const node of nodes) {
    const name = groupNameOf(node)
    if (!name) continue
    const group = groups.get(name) ?? {name, nodes: [], cloud: []}
    group.role ??= roleOf(node)
    group.nodes.push(node)
    groups.set(name, group)
  }
  const names = [...groups.keys()]
  for (const reported of cloud) {
    // GKE's ids are URLs.
    const name = groupBehind(reported.id, names) ?? reported.id.replace(/^https:.*\//, '')
    const group = groups.get(name) ?? {name, role: reported.role, nodes: [], cloud: [], cloudOnly: true}
    group.cloud.push(reported)
    groups.set(name, group)
  }
  return [...groups.values()].sort((a, b) => (a.name < b.name ? -1 : 1))
}

/** Why a group that has enough Nodes is still short: the taints of those that cannot take pods yet. */
export function startingIn(group: NodeGroup): string[] {
  if (group.exemptAs) return []
  const barriers = group.nodes.flatMap(
    (node) => (conditionOf(node, 'Ready')?.status === 'True' && startupBarrierOn(node)) || [],
  )
  return barriers.slice(Math.max(0, group.nodes.length - (expectedSize(group) ?? 0)))
}
