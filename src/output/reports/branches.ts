import {blocks} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import {isStage} from '../../model/stage.js'
import {CROWD, groupAlike, mostAdvisories, worstFirst, type Group} from '../grouping.js'
import {BREVITY, type View} from '../view.js'
import {stateWord} from '../wording.js'
import {onlyRefers, withProblemsOnce, type Subtree} from './once.js'

/** One row of the tree: a finding, or several alike ones. */
export interface Branch {
  members: Group<ReportFinding>
  children: readonly Branch[]
  see?: string
  /** It stands for the siblings that have no row, whatever their kinds. */
  isRest?: boolean
}

function echoes(child: ReportFinding, parent: ReportFinding, {displayOf}: View): boolean {
  if (child.state === 'ready') {
    const keepsRow = child.ref && displayOf(child.ref).keepsRow
    return Boolean(parent.ref && displayOf(parent.ref).hidesReadyChildren && !keepsRow)
  }
  const adds = child.logs ?? child.hint
  return (
    !adds &&
    stateWord(child) === stateWord(parent) &&
    child.reason === parent.reason &&
    child.message === parent.message
  )
}

function hasConditions({finding, children}: Subtree): boolean {
  return Boolean(finding.conditions?.length) || children.some(hasConditions)
}

/** Conditions and advisories are shown wherever they are. */
function mustShow({finding, children}: Subtree): boolean {
  return Boolean(finding.conditions?.length) || stateWord(finding) === 'advisory' || children.some(mustShow)
}

function prune(finding: ReportFinding, openAll: boolean, view: View): Subtree {
  const open = openAll || finding.state !== 'ready'
  const children = [...finding.parts, ...finding.causes]
    .map((child) => prune(child, openAll, view))
    .filter(
      (child) =>
        mustShow(child) || (open && (view.echo || child.children.length > 0 || !echoes(child.finding, finding, view))),
    )
  return {finding, children}
}

/** A target with only the ends of its unready branches beneath it. */
function withoutMiddle(target: Subtree): Subtree {
  const ends = (subtree: Subtree): readonly Subtree[] => {
    const {finding, children} = subtree
    if (mustShow(subtree) || finding.cluster) return [subtree]
    if (finding.state === 'ready') return []
    return children.some((child) => blocks(child.finding)) ? children.flatMap(ends) : [subtree]
  }
  // The parts of a context, a stage or a check are the targets that a person knows.
  if (!target.finding.ref) return {...target, children: target.children.map(withoutMiddle)}
  return {...target, children: target.children.flatMap(ends)}
}

/** What is wrong with a finding. Its own name in a message does not make it another fault. */
function faultOf({state, reason, message, ref, cluster}: ReportFinding, blockerOf: BlockerIndex): string {
  if (state === 'ready') return reason
  const namesItself = ref && ref.name.length > SHORTEST_TELLING_NAME
  return `${reason} ${namesItself ? message.replaceAll(ref.name, '') : message} ${cluster} ${blockerOf.get(`${ref?.namespace} ${ref?.kind}/${ref?.name}`)}`
}

/** Which blocker each Pod is in: two programs can crash with the same message. */
type BlockerIndex = ReadonlyMap<string, number>

/** A shorter name may be in a message by chance. */
const SHORTEST_TELLING_NAME = 5

function indexOfPods(blockers: readonly Blocker[]): BlockerIndex {
  return new Map(
    blockers.flatMap(({ref, title, others = []}, index) =>
      ref?.kind === 'Pod' ? [title, ...others].map((each) => [`${ref.namespace} ${each}`, index] as const) : [],
    ),
  )
}

/** The faults at every depth, however many findings have each. */
function faultsAmong(siblings: readonly Subtree[], blockerOf: BlockerIndex): string {
  const each = siblings.map(
    ({finding, children, see}) => `${faultOf(finding, blockerOf)}${see}(${faultsAmong(children, blockerOf)})`,
  )
  return [...new Set(each)].sort().join()
}

function fold(siblings: readonly Subtree[], view: View, blockerOf: BlockerIndex, areTargets = false): Branch[] {
  /** Targets, and controllers with replica counts of their own, keep their rows unless there is a crowd of them. */
  function likeness(subtree: Subtree): string | undefined {
    const {ref, title, message, replicas, severity, role, container} = subtree.finding
    const standsAlone = siblings.length <= CROWD && (replicas || (areTargets && ref?.kind !== 'Pod'))
    if (!view.grouping || standsAlone || hasConditions(subtree)) return undefined
    const subject = ref ? [ref.apiVersion, ref.kind, ref.namespace, container] : [title, message]
    // What is drawn below a folded row must be true of all its members.
    return JSON.stringify([subject, stateWord(subtree.finding), severity, role, faultsAmong([subtree], blockerOf)])
  }
  const branches = groupAlike(siblings, likeness).map(([first, ...others]): Branch => {
    // Forty Pods on one Node have that Node below them once.
    const below = groupAlike(
      [first, ...others].flatMap(({children}) => children),
      ({finding: {id, reason, message}}) => (view.grouping ? `${id} ${reason} ${message}` : undefined),
    ).map(([child]) => child)
    const members: Group<ReportFinding> = [first.finding, ...others.map(({finding}) => finding)]
    return {members, children: fold(below, view, blockerOf), see: first.see}
  })
  return view.grouping ? withRest(branches, view, areTargets) : branches
}

/** Healthy rows give way to one that counts them. So does a crowd of advisories, or of problems that are not targets. */
function withRest(branches: readonly Branch[], view: View, areTargets: boolean): Branch[] {
  const {brevity = BREVITY.full} = view
  const roleOf = ({members: [first], children}: Branch): string => {
    if (isStage(first) || first.conditions?.length) return 'kept'
    if (blocks(first)) return areTargets ? 'kept' : 'problem'
    return first.state === 'ready' && children.length === 0 ? 'healthy' : 'advisory'
  }
  const roles = groupBy(branches, roleOf)
  const healthy = roles.get('healthy') ?? []
  const isCrowd = areTargets && roles.size > 1 && healthy.flatMap(({members}) => members).length > CROWD
  const gone = new Set([
    ...(roles.get('problem')?.slice(CROWD) ?? []),
    ...(brevity > BREVITY.full ? (roles.get('advisory')?.slice(mostAdvisories(view)) ?? []) : []),
    ...((brevity > BREVITY.full || isCrowd) && healthy.length > (areTargets ? 0 : 1) ? healthy : []),
  ])
  return [...branches.filter((branch) => !gone.has(branch)), ...restOf([...gone].flatMap(({members}) => members))]
}

function restOf(findings: readonly ReportFinding[]): Branch[] {
  return groupAlike(findings, stateWord).map((members) => ({members, children: [], isRest: true}))
}

/** Decides which findings the tree shows, and which of them share a row. */
export function branchesOf({findings, blockers}: Report, view: View): Branch[] {
  const {brevity = BREVITY.full} = view
  const openAll = findings.length === 1 && brevity === BREVITY.full
  let targets = worstFirst(findings).map((finding) => prune(finding, openAll, view))
  if (view.grouping) targets = withProblemsOnce(targets)
  const blockerOf = indexOfPods(blockers)
  if (brevity < BREVITY.rootCausesOnly || findings.length === 1) return fold(targets, view, blockerOf, true)
  const refers = (target: Subtree): boolean => onlyRefers(target) && !isStage(target.finding)
  const branches = fold(targets.filter((target) => !refers(target)).map(withoutMiddle), view, blockerOf, true)
  const firstRest = branches.findLastIndex(({isRest}) => !isRest) + 1
  return branches.toSpliced(firstRest, 0, ...restOf(targets.filter(refers).map(({finding}) => finding)))
}
