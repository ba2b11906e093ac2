import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import {counted} from '../../model/words.js'
import type {Group} from '../grouping.js'
import {drawGrid, type Row} from '../text/grid.js'
import {onceEach} from '../text/leads.js'
import type {View} from '../view.js'
import {namerFor} from '../wording.js'
import {branchesOf, type Branch} from './branches.js'
import {drawAnswer, drawList, fitted, page} from './ending.js'
import {conditionRow, findingRow, restRow, withFaultsOnce} from './grids.js'

interface TreeNode {
  row: Row
  below: readonly TreeNode[]
}

const HEADINGS = ['NAME', 'STATE', 'REASON', 'SEVERITY', 'REPLICAS', 'SINCE']
const NAMED_MEMBERS = 3

function someOf(texts: readonly string[]): string[] {
  return texts.length > NAMED_MEMBERS ? [...texts.slice(0, NAMED_MEMBERS), '...'] : [...texts]
}

/** One finding that stands for alike ones, with the oldest time among them. */
function merged(members: Group<ReportFinding>, areTargets = false): ReportFinding {
  const [first] = members
  if (members.length === 1) return first
  const since = members.map((member) => member.since).sort()[0]
  const messages = [...new Set(members.map(({message}) => message))]
  const names = [...new Set(members.map(({ref}) => ref?.name ?? ''))]
  if (!first.ref || names.length === 1) return {...first, since, message: someOf(messages).join('\n')}

  const {kind} = first.ref
  const see = someOf(names).join(', ')
  // The name of a workload's Pod tells nothing; a Node's or a Secret's does.
  const common = kind === 'Pod' && !areTargets ? first.message : `${first.message} (${see})`
  const alike = messages.length === 1 ? common : `${first.message} (${see})`
  const message = first.message && (messages.length === 1 || first.state !== 'ready') ? alike : `See ${see}`
  return {...first, title: `${counted(names.length, kind)}...`, since, message, replicas: undefined}
}

function replicasOf({replicas}: ReportFinding): string | undefined {
  return replicas && [replicas.ready, replicas.desired].filter((count) => count !== undefined).join('/')
}

/** A workload's message has its counts, and the column would crowd that message out. */
function needsReplicas({replicas, message, ref}: ReportFinding, {displayOf}: View): boolean {
  if (!replicas) return false
  return !message.includes(`${replicas.ready} of `) || Boolean(ref && displayOf(ref).showsReplicas)
}

/** Its message is only "Child/a: why; Child/b: why" or "Child/a does not exist", which the rows below say. */
function onlyQuotes({message}: ReportFinding, children: readonly Branch[]): boolean {
  const shown = children.filter(({isRest}) => !isRest).flatMap(({members}) => members.slice(0, NAMED_MEMBERS))
  if (shown.some((child) => child.message === message && message.startsWith(`${child.title} `))) return true
  const rest = shown.reduce((text, child) => text.replace(`${child.title}: ${child.message}`, ''), message)
  return /^[; ]*$/.test(rest)
}

function nodesOf(branches: readonly Branch[], report: Report, {now, echo}: View): TreeNode[] {
  const nameOf = namerFor(report)
  const fresh = onceEach()
  function nodeOf({members, children, see, isRest}: Branch, above?: {namespace?: string}): TreeNode {
    if (isRest) return {row: restRow(members, report, !above), below: []}
    const finding = merged(members, !above)
    const {title, ref, severity, conditions = []} = finding
    const namespace = ref?.namespace ?? above?.namespace
    const NAME = namespace === above?.namespace ? title : nameOf({title, ref})
    const row = findingRow(finding, now, {NAME, SEVERITY: severity, REPLICAS: replicasOf(finding)})
    const message = [onlyQuotes(finding, children) && !echo ? '' : row.message, see && `see ${see}`]
      .filter(Boolean)
      .join('; ')
    const conditionRows = conditions.map((each) => conditionRow(each, now, {NAME: `condition ${each.type}`}))
    return {
      row: {...row, message, leads: fresh(members.find(({logs}) => logs) ?? finding)},
      below: [
        ...conditionRows.map((row) => ({row, below: []})),
        ...children.map((child) => nodeOf(child, {namespace})),
      ],
    }
  }
  return branches.map((branch) => nodeOf(branch))
}

function connect(nodes: readonly TreeNode[], guides?: string): Row[] {
  return nodes.flatMap(({row, below}, index) => {
    const last = index === nodes.length - 1
    const first = guides === undefined ? '' : guides + (last ? '└─' : '├─')
    const inner = guides === undefined ? '' : guides + (last ? '  ' : '│ ')
    return [{...row, branch: {first, rest: below.length > 0 ? `${inner}│` : inner}}, ...connect(below, inner)]
  })
}

function flatten(branches: readonly Branch[]): Branch[] {
  return branches.flatMap((branch) => [branch, ...flatten(branch.children)])
}

/** The blockers that no row tells of. */
function untold({blockers}: Report, branches: readonly Branch[]): Blocker[] {
  const onRows = new Set(branches.flatMap(({members, isRest}) => (isRest ? [] : members.map(({message}) => message))))
  return blockers.filter(({message}) => !onRows.has(message))
}

export function renderTree(report: Report, given: View): string {
  return fitted(report, given, (view) => {
    const branches = branchesOf(report, view)
    const all = flatten(branches)
    const rows = withFaultsOnce(connect(nodesOf(branches, report, view)), view)
    const unused = [
      !rows.some(({cells}) => cells.SEVERITY) && 'SEVERITY',
      !all.some(({members, isRest}) => !isRest && needsReplicas(merged(members), view)) && 'REPLICAS',
    ]
    const headings = HEADINGS.filter((heading) => !unused.includes(heading))
    const details = drawList('Details', untold(report, all), report, view)
    return page([drawGrid({headings, rows}, view), details, drawAnswer(report, view)])
  })
}
