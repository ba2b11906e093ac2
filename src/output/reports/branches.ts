import type {ReportFinding} from '../../model/report.js'
import {CROWD, groupAlike, type Group} from '../grouping.js'
import type {View} from '../view.js'
import {stateWord} from '../wording.js'

/** One row of the tree: a finding, or several alike ones. */
export interface Branch {
  members: Group<ReportFinding>
  children: readonly Branch[]
}

/** A finding with the children that are worth showing. */
interface Pruned {
  finding: ReportFinding
  children: readonly Pruned[]
  /** It, or something below it, has conditions to show. */
  hasConditions: boolean
  hasAdvisory: boolean
}

function echoes(child: ReportFinding, parent: ReportFinding, {displayOf}: View): boolean {
  if (child.state === 'ready') {
    return Boolean(
      parent.ref && displayOf(parent.ref).hidesReadyChildren && !(child.ref && displayOf(child.ref).keepsRow),
    )
  }
  return stateWord(child) === stateWord(parent) && child.reason === parent.reason && child.message === parent.message
}

function prune(finding: ReportFinding, openAll: boolean, view: View): Pruned {
  const open = openAll || finding.state !== 'ready'
  const children = [...finding.parts, ...finding.causes]
    .map((child) => prune(child, openAll, view))
    .filter((child) => {
      if (child.hasConditions || child.hasAdvisory) return true
      return open && (view.echo || child.children.length > 0 || !echoes(child.finding, finding, view))
    })
  return {
    finding,
    children,
    hasConditions: Boolean(finding.conditions?.length) || children.some((child) => child.hasConditions),
    hasAdvisory: stateWord(finding) === 'advisory' || children.some((child) => child.hasAdvisory),
  }
}

/** The reasons at every depth, however many findings have each. */
function reasonsAmong(siblings: readonly Pruned[]): string {
  const each = siblings.map(({finding, children}) => `${finding.reason}(${reasonsAmong(children)})`)
  return [...new Set(each)].sort().join()
}

/** Targets, and controllers with replica counts of their own, keep their rows unless there is a crowd of them. */
function likeness({finding, children, hasConditions}: Pruned, isTarget: boolean, crowded: boolean): string | undefined {
  const {ref, title, message, replicas, reason, severity, role, container, cluster} = finding
  if (hasConditions || (!crowded && (replicas || (isTarget && ref?.kind !== 'Pod')))) return undefined
  const subject = ref ? [ref.apiVersion, ref.kind, ref.namespace, container] : [title, message]
  // What is drawn below a folded row must be true of all its members.
  return JSON.stringify([subject, stateWord(finding), reason, severity, role, cluster, reasonsAmong(children)])
}

function fold(siblings: readonly Pruned[], grouping: boolean, areTargets = false): Branch[] {
  const keyOf = (each: Pruned): string | undefined =>
    grouping ? likeness(each, areTargets, siblings.length > CROWD) : undefined
  return groupAlike(siblings, keyOf).map(([first, ...others]) => {
    if (others.length === 0) return {members: [first.finding], children: fold(first.children, grouping)}
    // Forty Pods on one Node have that Node below them once.
    const below = groupAlike(
      [first, ...others].flatMap(({children}) => children),
      ({finding: {id, reason, message}}) => `${id} ${reason} ${message}`,
    ).map(([child]) => child)
    return {members: [first.finding, ...others.map(({finding}) => finding)], children: fold(below, grouping)}
  })
}

/** Decides which findings the tree shows, and which of them share a row. */
export function branchesOf(findings: readonly ReportFinding[], view: View): Branch[] {
  const pruned = findings.map((finding) => prune(finding, findings.length === 1, view))
  return fold(pruned, view.grouping, true)
}
