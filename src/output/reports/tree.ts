import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import {counted} from '../../model/words.js'
import type {Group} from '../grouping.js'
import {drawGrid, type Row} from '../text/grid.js'
import type {View} from '../view.js'
import {namerFor, type Namer} from '../wording.js'
import {branchesOf, type Branch} from './branches.js'
import {drawEnding, page} from './ending.js'
import {conditionRow, findingRow, withFaultsOnce} from './grids.js'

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
  const message = messages.length === 1 && first.message ? common : `See ${see}`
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

function nodesOf(branches: readonly Branch[], nameOf: Namer, now: number, above?: {namespace?: string}): TreeNode[] {
  return branches.map(({members, children}) => {
    const finding = merged(members, !above)
    const {title, ref, severity, conditions = []} = finding
    const namespace = ref?.namespace ?? above?.namespace
    const NAME = namespace === above?.namespace ? title : nameOf({title, ref})
    const conditionRows = conditions.map((each) => conditionRow(each, now, {NAME: `condition ${each.type}`}))
    return {
      row: findingRow(finding, now, {NAME, SEVERITY: severity, REPLICAS: replicasOf(finding)}),
      below: [...conditionRows.map((row) => ({row, below: []})), ...nodesOf(children, nameOf, now, {namespace})],
    }
  })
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

/** What the rows leave out: logs, hints, and the messages of blockers that were folded away. */
function detailsOf({blockers}: Report, branches: readonly Branch[]): Blocker[] {
  const groups = flatten(branches).map(({members}) => members)
  const onRows = new Set(
    groups.map(([first, ...others]) => (others.every(({message}) => message === first.message) ? first.message : '')),
  )
  const hasMore = ({hint, logs}: Blocker | ReportFinding): boolean => Boolean(hint ?? logs?.length)
  const details = blockers.filter((blocker) => hasMore(blocker) || !onRows.has(blocker.message))
  const textOf = ({reason, message}: Blocker | ReportFinding): string => `${reason} ${message}`
  const covered = new Set(details.map(textOf))
  const others = groups.flatMap((members) => {
    const finding = members.find(hasMore)
    if (!finding || covered.has(textOf(finding))) return []
    covered.add(textOf(finding))
    return {...finding, count: members.length, targets: []}
  })
  return [...others, ...details]
}

export function renderTree(report: Report, view: View): string {
  const branches = branchesOf(report.findings, view)
  const rows = withFaultsOnce(connect(nodesOf(branches, namerFor(report), view.now)), view)
  const unused = [
    !rows.some(({cells}) => cells.SEVERITY) && 'SEVERITY',
    !flatten(branches).some(({members}) => needsReplicas(merged(members), view)) && 'REPLICAS',
  ]
  const headings = HEADINGS.filter((heading) => !unused.includes(heading))
  return page([drawGrid({headings, rows}, view), drawEnding(report, [['Details', detailsOf(report, branches)]], view)])
}
