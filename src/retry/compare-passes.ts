import {isDeepStrictEqual} from 'node:util'

import type {Finding} from '../model/finding.js'
import type {KubeObject} from '../model/object.js'

/** The findings of a pass by their path in the tree, down to the advisories. */
export type FindingsByPath = ReadonlyMap<string, Finding>

export function byPath(top: readonly Finding[]): FindingsByPath {
  const into = new Map<string, Finding>()
  // Parts that several parents share are recorded under the first.
  const visited = new Set<readonly Finding[]>()
  function visit(findings: readonly Finding[], path: string): void {
    if (findings.length === 0 || visited.has(findings)) return
    visited.add(findings)
    for (const found of findings) {
      const key = `${path}\n${found.id}`
      into.set(key, found)
      if (!found.advisory) visit(found.parts, key)
    }
  }
  visit(top, '')
  return into
}

/** Names something that gates and is new, was replaced, or changed state and back between two passes. */
export function flapBetween(before: FindingsByPath, after: FindingsByPath): string | undefined {
  for (const [key, {advisory, title, state, since, object}] of after) {
    const earlier = before.get(key)
    if (advisory || earlier?.advisory) continue
    if (!earlier) {
      // The parts of what was an advisory were not recorded, so they are not new.
      const parent = key.slice(0, key.lastIndexOf('\n'))
      if (parent === '' || before.get(parent)?.advisory === false) return `${title} joined`
    } else if (earlier.object?.metadata.uid !== object?.metadata.uid) return `${title} was replaced`
    else if (earlier.state !== state || earlier.since !== since) return `${title} had a transition`
  }
  return undefined
}

/** A new version with the old content: it was changed, and changed back. */
function wasRestored(before: KubeObject, after: KubeObject): boolean {
  const {resourceVersion} = before.metadata
  if (resourceVersion === after.metadata.resourceVersion) return false
  return isDeepStrictEqual(before, {...after, metadata: {...after.metadata, resourceVersion}})
}

/** Whether all that gates stayed as it was from one ready pass to the next, and so was ready together between them. */
export function heldBetween(before: FindingsByPath, after: FindingsByPath): boolean {
  for (const [key, {advisory, object}] of after) {
    const earlier = before.get(key)
    if (advisory) continue
    if (earlier?.advisory || (earlier?.object && object && wasRestored(earlier.object, object))) return false
  }
  return flapBetween(before, after) === undefined
}
