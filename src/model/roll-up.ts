import {blocks, type Finding} from './finding.js'
import {compareStates, rollUp, rollUpTargets, type State} from './state.js'

const NAMED_PARTS = 3

/** Those that block, worst first. */
export function blockingAmong(findings: readonly Finding[]): Finding[] {
  return findings.filter(blocks).sort((a, b) => compareStates(a.state, b.state))
}

/** "A: why; B: why; and 2 more", worst first. */
export function joinBlocking(findings: readonly Finding[]): string {
  const blocking = blockingAmong(findings)
  const named = blocking.slice(0, NAMED_PARTS).map(({title, message, reason}) => `${title}: ${message || reason}`)
  if (blocking.length > NAMED_PARTS) named.push(`and ${blocking.length - NAMED_PARTS} more`)
  return named.join('; ')
}

/** A parent's message, from the parts that block it. */
export type Wording = (blocking: readonly Finding[], parent: Finding) => string

const byTitles: Wording = (blocking, {title}) =>
  blocking.length === 1 && blocking[0]?.title === title ? blocking[0].message : joinBlocking(blocking)

/** For parts whose messages name what they are about. */
export const byMessages: Wording = (blocking) => [...new Set(blocking.map(({message}) => message))].join('; ')

/** For a parent whose message is a count, which says more than a few of many, unless they are only out of sight. */
export const byCount: Wording = (blocking, parent) =>
  blocking.every(({state}) => state === 'unknown') ? byTitles(blocking, parent) : parent.message

/** The one roll-up. It adds gating parts; if they are worse than the parent's own verdict, it takes theirs. */
export function withParts(parent: Finding, added: readonly Finding[], wording: Wording = byTitles): Finding {
  const parts = [...parent.parts, ...added]
  const blocking = parts.filter(blocks)
  const [worst] = blockingAmong(blocking)
  const state = rollUp(blocking.map((part) => part.state))
  if (!worst || compareStates(parent.state, state) <= 0) return {...parent, parts}
  const {reason, since, severity, cloudState} = worst
  return {
    ...parent,
    parts,
    state,
    reason,
    message: wording(blocking, parent),
    since,
    severity,
    cloudState,
    fact: undefined,
  }
}

/** The state of a whole check, from its top-level findings. */
export function stateOf(findings: readonly Finding[]): State {
  return rollUpTargets(findings.map(({advisory, state}) => (advisory ? 'ready' : state)))
}
