import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, finding} from '../../model/finding.js'
import type {Reader} from '../../model/reader.js'
import {byCount, withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import {barrierOn} from './capacity.js'
import type {NodeFinding} from './census.js'
import {problem, type ClusterCheck} from './check.js'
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
    ['TooFewNodes', 'node', all.length, '--min-nodes', minNodes],
    ['TooFewControlPlaneNodes', 'control-plane node', controlPlane.length, '--min-control-plane', minControlPlane],
  ] as const
  return minimums
    .filter(([, , count, , least]) => count < least)
    .map(([reason, noun, count, flag, least]) =>
      pending(reason, `${counted(count, noun)} ready, but ${flag} is ${least}`),
    )
}

function noRoom(nodes: readonly NodeFinding[]): Verdict[] {
  const barriers = new Map<string, number>()
  for (const {object, state} of nodes) {
    const barrier = state === 'ready' ? barrierOn(object) : 'not ready'
    if (!barrier) return []
    barriers.set(barrier, (barriers.get(barrier) ?? 0) + 1)
  }
  // Where every node is a blocker, this would only repeat them.
  if (nodes.every(blocks)) return []
  const why = listed([...barriers].map(([barrier, count]) => `${count} ${barrier}`))
  return [pending('NoSchedulableNodes', `no node can take pods: ${why}`)]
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
  if (nodes.length === 0) {
    const message = look.read.live ? 'no nodes have joined the cluster' : 'the input holds no nodes'
    return finding(subject, pending('NoNodes', message, {replicas: {ready: 0}}))
  }
  const objects = nodes.map(({object}) => object)
  const skew = versionSkew(objects, minor)
  const replicas = {ready: readyAmong(nodes).length, desired: Math.max(nodes.length, look.wanted.minNodes)}
  const problems = [...shortages(nodes, look.wanted), ...noRoom(nodes)]
  const message = [tally(nodes), ...problems.map((each) => each.message)].join('; ')
  const verdict = ready('Ready', message, {replicas, advisories: skew && [skew]})
  return withParts(finding(subject, verdict), [...nodes, ...problems.map((each) => problem(subject, each))], byCount)
}
