import {blocks, objectFinding, type Finding} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import {groupKind, idOf, isOwnedBy, refOf, type KubeObject} from '../../model/object.js'
import type {Verdict} from '../../model/verdict.js'

export interface Ownership {
  /** The objects whose owner is not in the input. */
  roots: readonly KubeObject[]
  ownedBy(owner: KubeObject): readonly KubeObject[]
}

/** Who owns whom among the objects of `--local`. */
export function ownershipOf(objects: readonly KubeObject[]): Ownership {
  const byName = groupBy(objects, ({kind, metadata}) => `${kind}/${metadata.name}`)
  const owned = groupBy(objects, (object) =>
    (object.metadata.ownerReferences ?? [])
      .flatMap(({kind, name}) => byName.get(`${kind}/${name}`) ?? [])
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

function idsIn(found: Finding, into = new Set<string>()): Set<string> {
  into.add(found.id)
  for (const child of [...found.parts, ...found.causes]) idsIn(child, into)
  return into
}

/**
 * Hangs under each finding the owned objects that explaining left out, so that every object of the input shows.
 * They are advisories, unless nothing else says why their owner is not ready.
 */
export function nestOwned(top: Finding, ownership: Ownership, judge: (object: KubeObject) => Verdict): Finding {
  const shown = idsIn(top)
  const isShown = (object: KubeObject): boolean => shown.has(idOf(refOf(object)))
  const visited = new Set<KubeObject>()
  function nest(found: Finding): Finding {
    const {object} = found
    const owned = object && !visited.has(object) ? ownership.ownedBy(object) : []
    if (object) visited.add(object)
    const explains = blocks(found) && ![...found.parts, ...found.causes].some(blocks)
    const added = owned
      // A level whose children are shown was left out on purpose, as MachineSets are.
      .filter((child) => !isShown(child) && !ownership.ownedBy(child).some(isShown))
      .map((child) => objectFinding(child, judge(child)))
      .map((child) => ({...child, advisory: child.state !== 'ready' && !explains}))
    return {...found, parts: found.parts.map(nest), causes: [...found.causes, ...added].map(nest)}
  }
  return nest(top)
}
