// Machines only explain: the counters of what owns them decide.
import {blocks, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {closestRule} from '../rules/coverage.js'
import {GROUP, referenceAt} from './normalise.js'
import {asLeaf, hasOwnFault} from './parts.js'
import {inspectReference} from './reference.js'
import {byName} from './relatives.js'

export function judged(objects: readonly KubeObject[], look: Look): Finding[] {
  return byName(objects).map((object) => objectFinding(object, look.judge(object)))
}

export function isControlPlaneMachine({metadata}: KubeObject): boolean {
  return metadata.labels?.[`${GROUP}/control-plane`] !== undefined
}

/** An object that cannot be found or read is mentioned, but does not displace what its parent has to say. */
export async function providedCauses(parent: KubeObject, paths: string[], look: Look): Promise<Finding[]> {
  const references = paths.flatMap((path) => referenceAt(parent, path) ?? [])
  const found = await Promise.all(references.map((reference) => inspectReference(parent, reference, look)))
  if (look.judge(parent).state === 'ready') return found.filter(({object}) => object)
  return found.filter(({fact}) => fact !== 'notSeen').map((each) => ({...each, advisory: !each.object}))
}

/** Causes replace their finding among the blockers, which must not hide its pause, failure or deletion. */
export function explainedBy(findCauses: CauseFinder): Pick<Kind, 'causes' | 'causesWhenReady' | 'deletionCauses'> {
  const causes: CauseFinder = async (object, look, found) => {
    const below = await findCauses(object, look, found)
    if (found.parts.some(blocks)) return below
    const isOwn = hasOwnFault(found) || (blocks(found) && !!closestRule(look.options.userRules, object))
    // The finalizers would take the place of a cloud's DELETING.
    const hidden = found.cloudState === 'DELETING' || (isOwn && below.some(blocks))
    return hidden ? [asLeaf(found), ...below] : below
  }
  return {causes, causesWhenReady: causes, deletionCauses: causes}
}
