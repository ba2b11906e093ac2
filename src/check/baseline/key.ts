// One object is found under different parents in the reports of a cluster, a fleet and a plan. Its key is the same in all.

import type {EarlierFinding} from './file.js'

export type AnyFinding = Pick<EarlierFinding, 'id' | 'title' | 'state' | 'ref' | 'cluster'> & {
  advisory?: boolean
  parts: readonly AnyFinding[]
}

export function keyOf(cluster: string, id: string): string {
  return `${cluster}\n${id}`
}

/** The context of those findings that name none. Empty where a plan of several contexts leaves that open. */
export function homeOf({context, findings}: {context: string; findings: readonly AnyFinding[]}): string {
  const named = new Set(findings.flatMap((found) => [found, ...found.parts]).map(({cluster}) => cluster))
  const all = context.split(',')
  const unnamed = all.filter((name) => !named.has(name))
  return all.length === 1 || unnamed.length === all.length ? context : unnamed.length === 1 ? unnamed.join() : ''
}
