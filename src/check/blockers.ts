import {blocks, type Finding} from '../model/finding.js'
import {groupBy} from '../model/group-by.js'
import {commandFor} from '../model/hint.js'
import type {Blocker} from '../model/report.js'
import {rootCausesOf, type PlacedFinding} from '../model/root-causes.js'
import {compareStates} from '../model/state.js'

function advisoriesUnder(found: Finding, inherited?: string, explaining = false): PlacedFinding[] {
  const cluster = found.cluster ?? inherited
  if (found.advisory && found.state !== 'ready') return [{found, cluster}]
  // That an old revision is scaled to zero, say, is no news about the target.
  const parts = explaining && found.state === 'ready' ? [] : found.parts
  return [
    ...parts.flatMap((part) => advisoriesUnder(part, cluster, explaining)),
    ...found.causes.flatMap((cause) => advisoriesUnder(cause, cluster, true)),
  ]
}

// Up to this many alike objects other than Pods are each worth naming.
const MOST_NAMED = 5

interface Candidate extends PlacedFinding {
  targets: Set<string>
  likeness?: string
}

/** Findings are alike when one fix may mend them all. That two objects are each absent is not that. */
function likenessOf({found, cluster}: PlacedFinding, target: Finding): string | undefined {
  const {fault, ref, reason, message, state} = found
  if (fault) return [cluster, reason, message].join('\n')
  if (!ref || state === 'missing' || (found === target && ref.kind !== 'Pod')) return undefined
  // A pod that cannot pull goes back and forth between two reasons, with one message.
  const lasting = ref.kind === 'Pod' ? '' : reason
  return [cluster, state, lasting, message, ref.kind, ref.namespace].join('\n')
}

/** Each finding once, however many targets it is under. */
function distinct(targets: readonly Finding[], under: (target: Finding) => PlacedFinding[]): Candidate[] {
  const entries = new Map<string, Candidate>()
  for (const target of targets) {
    for (const placed of under(target)) {
      const {found, cluster} = placed
      const identity = [cluster, found.id, found.reason, found.message].join('\n')
      const entry = entries.get(identity) ?? {...placed, targets: new Set(), likeness: likenessOf(placed, target)}
      entries.set(identity, entry)
      entry.targets.add(target.id)
    }
  }
  return [...entries.values()]
}

function blockerFor(alike: readonly [Candidate, ...Candidate[]]): Blocker {
  const first = alike.find(({found}) => found.logs) ?? alike[0]
  const {id, title, state, reason, message, ref, since, container, hint, logs} = first.found
  const targets = [...new Set(alike.flatMap((entry) => [...entry.targets]))]
  const others = alike.filter((entry) => entry !== first).map(({found}) => found.title)
  const size = {count: alike.length, others: others.length > 0 ? others : undefined}
  return {
    id,
    title,
    state,
    reason,
    message,
    ref,
    since,
    cluster: first.cluster,
    container,
    hint: hint && commandFor(hint),
    logs,
    ...size,
    targets,
  }
}

function merge(targets: readonly Finding[], under: (target: Finding) => PlacedFinding[]): Blocker[] {
  const groups = groupBy(distinct(targets, under), (entry) => entry.likeness ?? entry)
  return [...groups.values()].flatMap((alike) => {
    const {fault, ref} = alike[0].found
    const merges = fault !== undefined || ref?.kind === 'Pod' || alike.length > MOST_NAMED
    return merges ? blockerFor(alike) : alike.map((entry) => blockerFor([entry]))
  })
}

export function blockersOf(findings: readonly Finding[]): Blocker[] {
  const blocking = findings.filter(blocks).sort((a, b) => compareStates(a.state, b.state))
  return merge(blocking, rootCausesOf)
}

export function advisoriesOf(findings: readonly Finding[]): Blocker[] {
  return merge(findings, advisoriesUnder)
}
