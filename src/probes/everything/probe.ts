import type {InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {isFinished} from '../../kinds/registry.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asAdvisory, blocks, faultFinding, finding, hasFault, type Finding} from '../../model/finding.js'
import {idOf, refOf, type KubeObject, type Ref} from '../../model/object.js'
import type {Probe} from '../../model/probe.js'
import {withParts} from '../../model/roll-up.js'
import {matchesLabels, parseLabelSelector} from '../../model/selector.js'
import {missing, unknown} from '../../model/verdict.js'
import {leftoverTest} from '../resources/leftovers.js'
import {ownershipOf, type Ownership} from '../resources/nest-owned.js'
import {takeInventory} from './inventory.js'
import {unreadyUnder} from './owned.js'

export interface EverythingOptions {
  /** Absent means every namespace, and the cluster-scoped kinds. */
  namespace?: string
  labels?: string
  inspecting: InspectOptions
}

const SUBJECT = {id: 'everything', title: 'Everything'}

/** The topmost objects that the selector matches. What has finished under an owner has had its turn. */
function topmost(ownership: Ownership, labels = ''): KubeObject[] {
  const requirements = parseLabelSelector(labels)
  const found: KubeObject[] = []
  const queue = [...ownership.roots]
  const roots = new Set(queue)
  for (const object of queue) {
    if (matchesLabels(requirements, object.metadata.labels) && (roots.has(object) || !isFinished(object)))
      found.push(object)
    else for (const child of ownership.ownedBy(object)) queue.push(child)
  }
  return found
}

async function ownerFinding(owner: KubeObject, ownership: Ownership, look: Look): Promise<Finding> {
  const own = await look.inspect(owner)
  // Under an owner that blocks, explaining finds the causes.
  if (own.state !== 'ready' && own.state !== 'unknown') return own
  if (ownership.ownedBy(owner).length === 0 && own.state === 'ready' && own.parts.length === 0) return own
  const gating = new Set(own.parts.map(({id}) => id))
  const unready = await unreadyUnder(owner, ownership, look)
  return withParts(
    own,
    unready.filter(({id}) => !gating.has(id)),
  )
}

/** Nothing was seen ready, so the answer is one finding that carries what could not be judged. */
function nothingJudged(unjudged: readonly Finding[], {namespace, labels}: EverythingOptions, live: boolean): Finding {
  const where = `${labels ? ` matches ${labels}` : ' that can be unready exists'}${live ? (namespace ? ` in namespace ${namespace}` : '') : ' in the input'}`
  const verdict = unjudged.some(({ref}) => ref)
    ? unknown('NothingJudged', 'none of the objects has a status that can be read')
    : missing('NoMatch', `nothing${where}`, {fact: 'noMatch'})
  return {...finding(SUBJECT, verdict), parts: unjudged}
}

function blockingRefs(findings: readonly Finding[]): Ref[] {
  return findings.filter(blocks).flatMap(({ref, parts}) => [...(ref ? [ref] : []), ...blockingRefs(parts)])
}

/** The target `everything`: a finding for each top-level owner, and an advisory for what could not be judged. */
export function everythingProbe(options: EverythingOptions): Probe {
  // What a wait has seen broken is not mended by going out of sight.
  let broken: Ref[] = []
  return async (pass) => {
    const look = lookFor(pass, options.inspecting)
    const exclusion = await options.inspecting.exclusionIn?.(pass.read)
    const inventory = await attempt(takeInventory(options.namespace, look, (type) => !!exclusion?.hasAll(type)))
    if (inventory instanceof ReadFault) return [faultFinding(SUBJECT, inventory)]
    if (inventory.blindedBy) return [faultFinding(SUBJECT, inventory.blindedBy)]

    const isKept = (object: KubeObject): boolean => !exclusion?.has(refOf(object))
    const all = ownershipOf(inventory.objects)
    const ownership: Ownership = {
      roots: all.roots.filter(isKept),
      ownedBy: (owner) => all.ownedBy(owner).filter(isKept),
    }
    const owners = topmost(ownership, options.labels).filter((owner) => !exclusion?.owns(owner))
    const judged = await Promise.all(owners.map((owner) => ownerFinding(owner, ownership, look)))
    // An owner may be out of reach: cluster-scoped, or of a kind that could not be listed.
    const isLeftover = leftoverTest(judged)
    const wasBroken = new Set(broken.map(idOf))
    const isExcused = (found: Finding): boolean =>
      found.state === 'unknown' ? !(hasFault(found) && wasBroken.has(found.id)) : isLeftover(found)
    const findings = [
      ...judged.map((found) => (isExcused(found) ? asAdvisory(found) : found)),
      ...inventory.unlisted.map(({found, hides, isOwnFault}) =>
        isOwnFault && !broken.some(hides) ? asAdvisory(found) : found,
      ),
    ]
    const hidden = broken.filter((ref) => inventory.unlisted.some(({hides}) => hides(ref)))
    broken = [...new Map([...hidden, ...blockingRefs(findings)].map((ref) => [idOf(ref), ref])).values()]
    return findings.every(({advisory}) => advisory) ? [nothingJudged(findings, options, pass.read.live)] : findings
  }
}
