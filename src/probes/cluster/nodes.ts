import {startupBarrierOn} from '../../kinds/built-in/taints.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, finding} from '../../model/finding.js'
import type {Reader} from '../../model/reader.js'
import {byCount, withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {barrierOn, outageOn, tallyBarriers} from './capacity.js'
import type {NodeFinding} from './census.js'
import {noNodes, problem, type ClusterCheck} from './check.js'
import type {ClusterOptions} from './options.js'
import {ROLES} from './roles.js'
import {minorOf, versionSkew} from './version-skew.js'

function readyAmong(nodes: readonly NodeFinding[]): NodeFinding[] {
  return nodes.filter(({state}) => state === 'ready')
}

/** "7 of 8 ready (control-plane 3/3, worker 4/5)". */
function tally(nodes: readonly NodeFinding[]): string {
  const byRole = ROLES.flatMap((role) => {
    const alike = nodes.filter((node) => node.role === role)
    return alike.length > 0 ? `${role} ${readyAmong(alike).length}/${alike.length}` : []
  })
  return `${readyAmong(nodes).length} of ${nodes.length} ready${byRole.length > 1 ? ` (${byRole.join(', ')})` : ''}`
}

function shortages(nodes: readonly NodeFinding[], {minNodes, minControlPlane}: ClusterOptions): Verdict[] {
  const all = readyAmong(nodes)
  const controlPlane = all.filter(({role}) => role === 'control-plane')
  const minimums = [
    ['TooFewNodes', 'node', all, outageOn, '--min-nodes', minNodes],
    // A cordoned node still runs its part of the control plane.
    [
      'TooFewControlPlaneNodes',
      'control-plane node',
      controlPlane,
      startupBarrierOn,
      '--min-control-plane',
      minControlPlane,
    ],
  ] as const
  return minimums.flatMap(([reason, noun, candidates, barrierOf, flag, least]) => {
    const barriers = candidates.flatMap(({object}) => barrierOf(object) ?? [])
    const count = candidates.length - barriers.length
    const others = barriers.length > 0 ? `; not counted, since they take no pods: ${tallyBarriers(barriers)}` : ''
    return count < least ? pending(reason, `${counted(count, noun)} ready, but ${flag} is ${least}${others}`) : []
  })
}

function noRoom(nodes: readonly NodeFinding[]): Verdict[] {
  const barriers = nodes.flatMap(({object, state}) => (state === 'ready' ? (barrierOn(object) ?? []) : 'not ready'))
  // Where every node is a blocker, this would only repeat them.
  if (barriers.length < nodes.length || nodes.every(blocks)) return []
  return [pending('NoSchedulableNodes', `no node can take pods: ${tallyBarriers(barriers)}`)]
}

/** Only an advisory depends on it, so a server that does not tell is no fault. */
async function serverMinor(read: Reader): Promise<number | undefined> {
  if (!read.live) return undefined
  const reply = await attempt(read.get('/version'))
  return reply instanceof ReadFault ? undefined : minorOf(/"gitVersion":\s*"([^"]*)"/.exec(reply.body)?.[1])
}

export const nodesCheck: ClusterCheck = async (subject, look) => {
  const [census, minor] = await Promise.all([look.census(), serverMinor(look.read)])
  const nodes = [...census.nodes.values()]
  if (nodes.length === 0) return {...noNodes(look.read), replicas: {ready: 0}}
  const objects = nodes.map(({object}) => object)
  const skew = versionSkew(objects, minor)
  const replicas = {ready: readyAmong(nodes).length, desired: Math.max(nodes.length, look.wanted.minNodes)}
  const problems = [...shortages(nodes, look.wanted), ...noRoom(nodes)]
  const message = [tally(nodes), ...problems.map((each) => each.message)].join('; ')
  const verdict = ready('Ready', message, {replicas, advisories: skew && [skew]})
  return withParts(finding(subject, verdict), [...nodes, ...problems.map((each) => problem(subject, each))], byCount)
}
