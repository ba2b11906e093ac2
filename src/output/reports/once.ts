import {blocks} from '../../model/finding.js'
import type {ReportFinding} from '../../model/report.js'
import {isStage} from '../../model/stage.js'
import {byState} from '../grouping.js'

/** A finding with the children that are to be drawn. */
export interface Subtree {
  finding: ReportFinding
  children: readonly Subtree[]
  /** Where the children that it shares with another are drawn. */
  see?: string
}

/** All of its root causes are drawn under other targets. */
export function onlyRefers({children, see}: Subtree): boolean {
  const blocking = children.filter(({finding}) => blocks(finding))
  return (see !== undefined || blocking.length > 0) && blocking.every(onlyRefers)
}

function depthOf({children}: Subtree): number {
  return children.reduce((most, child) => Math.max(most, depthOf(child) + 1), 0)
}

/**
 * Keeps each unready finding in one place, though a Pod may be a target and under its ReplicaSet, Deployment and
 * Service too. The place is under the workload that stands highest above it. Targets that only refer to another follow it.
 */
export function withProblemsOnce(given: readonly Subtree[]): Subtree[] {
  // A stage or a context holds targets of its own.
  const targets = given.map((target) => {
    const {finding, children} = target
    return !finding.ref && (isStage(finding) || finding.cluster)
      ? {...target, children: withProblemsOnce(children)}
      : target
  })
  const homes = new Map<string, string>()
  const keyOf = ({id, reason, message, advisory}: ReportFinding, cluster?: string): string =>
    [cluster, id, reason, message, advisory].join('\n')

  function claim(subtree: Subtree, home: string, inherited?: string): Subtree {
    const {finding} = subtree
    const cluster = finding.cluster ?? inherited
    const elsewhere: [title: string, home: string][] = []
    const children = subtree.children.flatMap((child) => {
      const other = homes.get(keyOf(child.finding, cluster))
      // Within one target, folding alike siblings does this job.
      if (other === undefined || other === home) return claim(child, home, cluster)
      elsewhere.push([child.finding.title, other])
      return []
    })
    if (finding.state !== 'ready') homes.set(keyOf(finding, inherited), home)
    const [first, second] = elsewhere
    return {finding, children, see: first ? first[second ? 1 : 0] : subtree.see}
  }

  const ranked = targets.map((target) => {
    const {finding} = target
    return {target, rank: (blocks(finding) ? 200 : 0) + (finding.replicas ? 100 : 0) + depthOf(target)}
  })
  const kept = new Map<Subtree, Subtree>()
  for (const {target} of ranked.sort((a, b) => b.rank - a.rank)) {
    if (!homes.has(keyOf(target.finding))) kept.set(target, claim(target, target.finding.title))
  }
  const once = targets.flatMap((target) => kept.get(target) ?? [])
  if (once.some(({finding}) => isStage(finding))) return once
  return once.sort((a, b) => byState(a.finding, b.finding) || Number(onlyRefers(a)) - Number(onlyRefers(b)))
}

export function blockingSubtreeOf(finding: ReportFinding): Subtree {
  return {finding, children: [...finding.parts, ...finding.causes].filter(blocks).map(blockingSubtreeOf)}
}
