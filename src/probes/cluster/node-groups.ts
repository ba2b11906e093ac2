import {blocks, faultFinding, finding, type Finding} from '../../model/finding.js'
import {byCount, withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {tallyBarriers} from './capacity.js'
import {forgiven, type Census} from './census.js'
import {awaitingNodes, problem, type ClusterCheck} from './check.js'
import {expectedSize, startingIn, unjoinedIn, type NodeGroup} from './group-members.js'
import {groupNameOf} from './roles.js'

function shortfall(group: NodeGroup, unjoined: number, unlabelled: number): Verdict {
  const expected = expectedSize(group) ?? 0
  const isEmpty = unjoined === expected
  const notes = [
    `group ${group.name} has ${expected - unjoined} of ${counted(expected, 'expected node')}`,
    isEmpty && unlabelled > 0 && `the cluster has ${counted(unlabelled, 'node')} with no group label`,
    group.cloud.find(({trouble}) => trouble)?.trouble,
  ]
  return pending(isEmpty ? 'GroupEmpty' : 'NodesNotJoined', notes.filter(Boolean).join('; '))
}

function groupFinding(group: NodeGroup, {nodes, forgiving}: Census, unlabelled: number): Finding {
  const subject = {id: `node-groups/${group.name}`, title: group.name}
  if (group.exemptAs) {
    const verdict = ready('NotCounted', `${group.exemptAs} machines are not counted`, {replicas: {ready: 0}})
    return {...finding(subject, verdict), role: group.exemptAs}
  }
  const unready = group.nodes
    .flatMap(({metadata}) => nodes.get(metadata.name) ?? [])
    .filter(({state}) => state !== 'ready')
  const desired = expectedSize(group)
  const starting = startingIn(group)
  const count = group.cloudOnly
    ? group.cloud.reduce((sum, {ready}) => sum + ready, 0)
    : Math.max(0, group.nodes.length - unready.length - starting.length)
  const parts: Finding[] = [...unready]

  const unjoined = unjoinedIn(group)
  const lenient = (found: Finding): Finding =>
    forgiving && group.role === 'worker' && (unjoined === 0 || unjoined !== desired) ? forgiven(found) : found
  if (unjoined > 0) parts.push(lenient(problem(subject, shortfall(group, unjoined, unlabelled))))
  else if (group.cloudOnly && count < (desired ?? 0)) {
    parts.push(
      lenient(problem(subject, pending('NodesNotReady', `cluster-autoscaler sees unready nodes in ${group.name}`))),
    )
  }
  if (starting.length > 0) {
    const why = `group ${group.name} has nodes that cannot take pods yet: ${tallyBarriers(starting)}`
    parts.push(lenient(problem(subject, pending('NodesStarting', why))))
  }
  const message = `${count} of ${counted(Math.max(desired ?? 0, group.nodes.length), 'node')} ready`
  return {
    ...withParts(finding(subject, ready('Ready', message, {replicas: {ready: count, desired}})), parts, byCount),
    role: group.role,
  }
}

export const nodeGroupsCheck: ClusterCheck = async (subject, look) => {
  const census = await look.census()
  const isBlank = census.nodes.size === 0 && census.groups.length === 0
  if (isBlank) return awaitingNodes(subject, look.read)
  const {advisory, fault} = census.autoscaler
  const unlabelled = [...census.nodes.values()].filter(({object}) => !groupNameOf(object)).length
  const parts = census.groups.map((group) => groupFinding(group, census, unlabelled))
  const message =
    parts.length > 0
      ? `${parts.filter((part) => !blocks(part)).length} of ${counted(parts.length, 'group')} ready`
      : 'no node has a group label, and no group is declared'
  if (fault) parts.push(faultFinding({id: `${subject.id}#autoscaler`, title: subject.title}, fault))
  return withParts(finding(subject, ready('Ready', message, {advisories: advisory && [advisory]})), parts, byCount)
}
