import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, type Finding} from '../../model/finding.js'
import {joinBlocking, withParts} from '../../model/roll-up.js'
import {compareStates, rollUp} from '../../model/state.js'
import type {Fact, Verdict} from '../../model/verdict.js'
import {leafOn} from '../leaves.js'

/** The finding's own verdict as a leaf, since only leaves become blockers. */
export function asLeaf(found: Finding): Finding {
  const {state, reason, message, since, severity, fact} = found
  return {...leafOn(found, reason, message), state, since, severity, fact}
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

const OWN_FAULTS: readonly (Fact | undefined)[] = ['ownFault', 'failureReported', 'paused', 'stale', 'deleting']

/** Most verdicts here only repeat what is wrong further down. */
export function hasOwnFault(found: Finding): boolean {
  return blocks(found) && OWN_FAULTS.includes(found.fact)
}

/** The object's own verdict gives way to its parts, or stands as one of them where it tells more than they do. */
export function spokenForBy(own: Finding, added: readonly Finding[]): Finding {
  // Parts that are gone are no news during a deletion.
  const parts = own.fact === 'deleting' ? added.filter(({state}) => state !== 'missing') : added
  // Whatever else is waiting on a cloud, its state is the news.
  const blocking = parts
    .flatMap(membersOf)
    .filter(blocks)
    .sort((a, b) => Number(!a.cloudState) - Number(!b.cloudState))
  if (blocking.length === 0) return withParts(own, parts)
  const worseThanParts = compareStates(own.state, rollUp(blocking.map(({state}) => state))) < 0
  const mayKnowMore = blocks(own) && parts.some(({fact}) => fact === 'notSeen')
  const leaf = hasOwnFault(own) || worseThanParts || mayKnowMore ? [asLeaf(own)] : []
  // An old Cluster copies its control plane's failure, in vaguer words.
  const ranked = own.state === 'failed' ? [...blocking, ...leaf] : [...leaf, ...blocking]
  const joined = joinBlocking(blocking)
  const speaks = leaf.length > 0 || (blocks(own) && own.replicas && !joined.includes(own.message))
  const whole = withParts({...own, state: 'ready'}, ranked, () => (speaks ? `${own.message}; ${joined}` : joined))
  return {...whole, parts: [...leaf, ...own.parts, ...parts]}
}
