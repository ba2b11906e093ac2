import {blocks, type Finding} from '../model/finding.js'
import type {Blocker} from '../model/report.js'
import {compareStates} from '../model/state.js'

export interface Placed {
  found: Finding
  cluster?: string
}

/** The deepest findings that block under one that blocks: what a person should fix. */
export function rootCausesOf(found: Finding, inherited?: string): Placed[] {
  const cluster = found.cluster ?? inherited
  const deeper = [...found.parts, ...found.causes].filter(blocks)
  return deeper.length > 0 ? deeper.flatMap((child) => rootCausesOf(child, cluster)) : [{found, cluster}]
}

function advisoriesUnder(found: Finding, inherited?: string, explaining = false): Placed[] {
  const cluster = found.cluster ?? inherited
  if (found.advisory && found.state !== 'ready') return [{found, cluster}]
  // That an old revision is scaled to zero, say, is no news about the target.
  const parts = explaining && found.state === 'ready' ? [] : found.parts
  return [
    ...parts.flatMap((part) => advisoriesUnder(part, cluster, explaining)),
    ...found.causes.flatMap((cause) => advisoriesUnder(cause, cluster, true)),
  ]
}

/** Findings are alike when one fix would mend them all. That two objects are each absent or unready is not that. */
function likenessOf({found, cluster}: Placed, target: Finding): string {
  const {fault, ref, reason, message, state, id} = found
  if (fault) return [cluster, reason, message].join('\n')
  const sibling = ref && state !== 'missing' && (found !== target || ref.kind === 'Pod')
  const within = ref?.kind === 'Pod' ? ref.namespace : target.id
  return [cluster, state, reason, ...(sibling ? [ref.kind, within, message] : [id])].join('\n')
}

function merge(targets: readonly Finding[], under: (target: Finding) => Placed[]): Blocker[] {
  const merged = new Map<string, {first: Placed; ids: Set<string>; targets: Set<string>}>()
  const likenessById = new Map<string, string>()
  for (const target of targets) {
    for (const placed of under(target)) {
      const {found, cluster} = placed
      const identity = [cluster, found.id, found.reason, found.message].join('\n')
      const likeness = likenessById.get(identity) ?? likenessOf(placed, target)
      likenessById.set(identity, likeness)
      const entry = merged.get(likeness) ?? {first: placed, ids: new Set(), targets: new Set()}
      entry.ids.add(found.id)
      entry.targets.add(target.id)
      if (found.logs && !entry.first.found.logs) entry.first = placed
      merged.set(likeness, entry)
    }
  }
  return [...merged.values()].map(({first: {found, cluster}, ids, targets}) => {
    const {id, title, state, reason, message, ref, since, container, hint, logs} = found
    return {
      id,
      title,
      state,
      reason,
      message,
      ref,
      since,
      cluster,
      container,
      hint,
      logs,
      count: ids.size,
      targets: [...targets],
    }
  })
}

export function blockersOf(findings: readonly Finding[]): Blocker[] {
  const blocking = findings.filter(blocks).sort((a, b) => compareStates(a.state, b.state))
  return merge(blocking, rootCausesOf)
}

export function advisoriesOf(findings: readonly Finding[]): Blocker[] {
  return merge(findings, advisoriesUnder)
}
