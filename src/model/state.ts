export const STATES = ['ready', 'pending', 'failed', 'missing', 'unknown'] as const
export type State = (typeof STATES)[number]

export const EXIT_CODES = {ready: 0, pending: 1, usage: 2, failed: 3, unknown: 4, missing: 5} as const

const WORST_FIRST: readonly State[] = ['failed', 'pending', 'missing', 'unknown', 'ready']

/** Orders states worst first. */
export function compareStates(a: State, b: State): number {
  return WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b)
}

/** The state that parts give their parent: failed > pending > unknown > ready. A missing part counts as pending. */
export function rollUp(states: readonly State[]): State {
  const worst = WORST_FIRST.find((state) => states.includes(state)) ?? 'ready'
  return worst === 'missing' ? 'pending' : worst
}

/** The state of a whole check. It is missing only when every target is, and nothing at all is never ready. */
export function rollUpTargets(states: readonly State[]): State {
  return states.every((state) => state === 'missing') ? 'missing' : rollUp(states)
}
