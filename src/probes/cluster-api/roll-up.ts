import {EKS_STATES} from '../../kinds/cluster-api/eks.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, joinBlocking, withParts, type Finding} from '../../model/finding.js'
import {compareStates, rollUp} from '../../model/state.js'
import {ready, type Verdict} from '../../model/verdict.js'
import {leafOn} from '../built-in/leaves.js'

/**
 * Most verdicts here only repeat what is wrong further down. One that rests on the object itself has a `basis` (a
 * pause, a failure, a stale status, its topology, a gate) or is about its deletion.
 */
export function hasOwnFault(found: Finding): boolean {
  return blocks(found) && (found.basis !== undefined || found.reason === 'Deleting')
}

/** The finding's own verdict as a leaf, since only leaves become blockers. */
export function asLeaf(found: Finding): Finding {
  const {state, reason, message, since, severity} = found
  return {...leafOn(found, reason, message), state, since, severity}
}

/** A row that stands for no object, such as Workers. */
export function group(owner: Finding, title: string, verdict: Verdict): Finding {
  return finding({id: `${owner.id}#${title}`, title}, verdict)
}

/** Runs a look for several parts. If a read could not see, one `unknown` row stands for them. */
export async function partsOrUnknown<Parts>(
  owner: Finding,
  title: string,
  look: () => Promise<Parts>,
): Promise<Parts | Finding[]> {
  try {
    return await look()
  } catch (error) {
    if (error instanceof ReadFault) return [faultFinding({id: `${owner.id}#${title}`, title}, error)]
    throw error
  }
}

export function totalReplicas(findings: readonly Finding[]): Finding['replicas'] {
  const counts = findings.flatMap(({replicas}) => replicas ?? [])
  if (counts.length === 0) return undefined
  return {
    ready: counts.reduce((sum, count) => sum + count.ready, 0),
    desired: counts.reduce((sum, count) => sum + (count.desired ?? 0), 0),
  }
}

function membersOf(part: Finding): readonly Finding[] {
  return !part.ref && !part.cluster && part.parts.some(blocks) ? part.parts : [part]
}

// Whatever else is waiting on EKS, its state is the news.
function eksFirst(findings: readonly Finding[]): Finding[] {
  const rank = ({reason}: Finding): number => (EKS_STATES.some((state) => state === reason) ? 0 : 1)
  return findings.toSorted((a, b) => rank(a) - rank(b))
}

/** Gates an object by its parts. Unlike with `withParts` alone, they speak for it even when it is not ready itself. */
export function rolledUp(own: Finding, added: readonly Finding[]): Finding {
  // Parts that are gone are no news during a deletion.
  const parts = own.reason === 'Deleting' ? added.filter(({state}) => state !== 'missing') : added
  const blocking = eksFirst(parts.flatMap(membersOf).filter(blocks))
  if (blocking.length === 0) return withParts(own, parts)

  const worseThanParts = compareStates(own.state, rollUp(blocking.map(({state}) => state))) < 0
  const mayKnowMore = blocks(own) && parts.some(({reason}) => reason === 'NotSeen')
  const leaf = hasOwnFault(own) || worseThanParts || mayKnowMore ? [asLeaf(own)] : []
  // An old Cluster copies its control plane's failure, in vaguer words.
  const ranked = own.state === 'failed' ? [...blocking, ...leaf] : [...leaf, ...blocking]
  const {state, reason, since, severity} = withParts(finding(own, ready('Ready')), ranked)
  const joined = joinBlocking(blocking)
  const speaks = leaf.length > 0 || (blocks(own) && own.replicas && !joined.includes(own.message))
  const message = [...(speaks ? [own.message] : []), joined].join('; ')
  return {...own, state, reason, message, since, severity, parts: [...leaf, ...own.parts, ...parts]}
}
