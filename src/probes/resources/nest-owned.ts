import {advisoryOn, blocks, objectFinding, type Finding} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import {groupKind, idOf, isOwnedBy, refOf, type KubeObject} from '../../model/object.js'
import type {Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'

// Stated in docs/input-files.md.
const MOST_LEVELS = 24

export interface Ownership {
  /** The objects whose owner is not in the input. */
  roots: readonly KubeObject[]
  ownedBy(owner: KubeObject): readonly KubeObject[]
}

/** Who owns whom among the objects of `--local`. */
export function ownershipOf(objects: readonly KubeObject[]): Ownership {
  const byName = groupBy(objects, ({kind, metadata}) => `${metadata.namespace ?? ''}/${kind}/${metadata.name}`)
  const owned = groupBy(objects, (object) =>
    (object.metadata.ownerReferences ?? [])
      .flatMap(({kind, name}) =>
        [object.metadata.namespace, ''].flatMap((at) => byName.get(`${at}/${kind}/${name}`) ?? []),
      )
      .find((candidate) => candidate !== object && isOwnedBy(object, candidate)),
  )
  const unowned = new Set(owned.get(undefined))
  const reached = new Set(unowned)
  for (const object of reached) for (const child of owned.get(object) ?? []) reached.add(child)
  // Objects that own each other in a circle hang from no root, so each stands for itself.
  const roots = objects.filter((object) => unowned.has(object) || !reached.has(object))
  // Events in a dump are there to explain the rest.
  const subjects = roots.filter((object) => !/^Event(\.events\.k8s\.io)?$/.test(groupKind(object)))
  return {
    roots: subjects.length > 0 ? subjects : roots,
    ownedBy: (owner) => (reached.has(owner) ? (owned.get(owner) ?? []) : []),
  }
}

/** What is shown in place of the levels past the limit: where each line of owners ends, or stops being unready. */
function endsBelow(owner: Finding, ownership: Ownership, judge: (object: KubeObject) => Finding): Finding[] {
  const ends: Finding[] = []
  const below = [owner]
  for (const found of below) {
    const owned = (found.object ? ownership.ownedBy(found.object) : []).map(judge)
    for (const child of owned) below.push(child)
    if (found !== owner && (owned.length === 0 || (blocks(found) && !owned.some(blocks)))) ends.push(found)
  }
  const skipped = below.length - 1 - ends.length
  const message = `left out: ${counted(skipped, 'owner')} more than ${MOST_LEVELS} levels deep`
  return skipped > 0 ? [...ends, advisoryOn(owner, {reason: 'TooDeep', message})] : ends
}

/**
 * Hangs under each finding the owned objects that explaining left out, so that every object of the input shows.
 * They are advisories, unless nothing else says why their owner is not ready.
 */
export function nestOwned(
  tops: readonly Finding[],
  ownership: Ownership,
  judge: (object: KubeObject) => Verdict,
): Finding[] {
  const findingOn = (object: KubeObject): Finding => objectFinding(object, judge(object))
  /** By their causes, the findings that are done. One that several parents share stays shared. */
  const done = new Map<readonly Finding[], {given: Finding; nested: Finding}>()
  const resultFor = ({id, parts, causes}: Finding): Finding | undefined => {
    const {given, nested} = done.get(causes) ?? {}
    return given?.id === id && given.parts === parts ? nested : undefined
  }

  function idsIn(found: Finding, into: Set<string>): Set<string> {
    into.add(found.id)
    if (!resultFor(found)) for (const child of [...found.parts, ...found.causes]) idsIn(child, into)
    return into
  }

  function nestUnder(top: Finding): Finding {
    const shown = idsIn(top, new Set())
    const isShown = (object: KubeObject): boolean => shown.has(idOf(refOf(object)))
    const visited = new Set<KubeObject>()
    function nest(found: Finding, level: number): Finding {
      const earlier = resultFor(found)
      if (earlier) return {...found, parts: earlier.parts, causes: earlier.causes}
      const {object} = found
      const owned = object && !visited.has(object) ? ownership.ownedBy(object) : []
      if (owned.length + found.parts.length + found.causes.length === 0) return found
      if (object) visited.add(object)
      const explains = blocks(found) && ![...found.parts, ...found.causes].some(blocks)
      const marked = (child: Finding): Finding => ({
        ...child,
        advisory: child.advisory || (child.state !== 'ready' && !explains),
      })
      const deeper = (child: Finding): Finding => nest(child, level + 1)
      // A level whose children are shown was left out on purpose, as MachineSets are.
      const hidden = owned.filter((child) => !isShown(child) && !ownership.ownedBy(child).some(isShown))
      const isLast = level >= MOST_LEVELS && hidden.length > 0
      const added = isLast ? endsBelow(found, ownership, findingOn) : hidden.map(findingOn)
      const causes = [
        ...found.causes.map(deeper),
        ...added.map((child) => (isLast ? marked(child) : deeper(marked(child)))),
      ]
      const nested = {...found, parts: found.parts.map(deeper), causes}
      if (found.causes.length > 0) done.set(found.causes, {given: found, nested})
      return nested
    }
    return nest(top, 1)
  }
  // A finding with no object is a check of the whole cluster, which shows only what matters to it.
  return tops.map((top) => (top.object ? nestUnder(top) : top))
}
