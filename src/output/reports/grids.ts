import type {Condition} from '../../model/conditions.js'
import {blocks} from '../../model/finding.js'
import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import {isStage} from '../../model/stage.js'
import {counted} from '../../model/words.js'
import {CROWD, groupAlike, mostAdvisories, worstFirst, type Group} from '../grouping.js'
import {oneLine} from '../plain-text.js'
import type {Grid, Row} from '../text/grid.js'
import {BREVITY, type View} from '../view.js'
import {ageOf, spansNamespaces, stateWord} from '../wording.js'
import {blockingSubtreeOf, onlyRefers, withProblemsOnce} from './once.js'

export function findingRow(finding: ReportFinding, now: number, cells: Row['cells']): Row {
  const tone = stateWord(finding)
  return {
    cells: {STATE: tone, REASON: finding.reason, SINCE: ageOf(finding.since, now), ...cells},
    message: finding.message,
    tone,
  }
}

export function conditionRow(
  {status, reason, severity, since, message = ''}: Condition,
  now: number,
  cells: Row['cells'],
): Row {
  return {cells: {STATE: status, REASON: reason, SEVERITY: severity, SINCE: ageOf(since, now), ...cells}, message}
}

/** When a cluster is out of sight, every row tells of the same fault. Once is enough. */
export function withFaultsOnce(rows: readonly Row[], {grouping}: View): Row[] {
  return rows.map((row, index) => {
    const repeats = grouping && row.tone === 'unknown' && row.message !== '' && row.message === rows[index - 1]?.message
    return repeats ? {...row, message: 'as above'} : row
  })
}

function descendants(findings: readonly ReportFinding[]): ReportFinding[] {
  return findings.flatMap((finding) => [finding, ...descendants(finding.parts), ...descendants(finding.causes)])
}

function givesWay(rows: number, {grouping, brevity = BREVITY.full}: View): boolean {
  return grouping && (rows > CROWD || brevity >= BREVITY.problemsOnly)
}

/** For findings of one state that have no row. A target that blocks loses its row only to one with the same causes. */
export function restRow(rest: Group<ReportFinding>, {findings}: Report, areTargets = true): Row {
  const tone = stateWord(rest[0])
  const isAll = areTargets && rest.length === findings.length
  const message = areTargets && blocks(rest[0]) ? 'same causes' : ''
  return {cells: {NAME: isAll ? `all ${rest.length}` : counted(rest.length, 'other'), STATE: tone}, message, tone}
}

/** Less the healthy, and those that are only a part of another's problem, as a Deployment's Pods are. */
function problemsAmong(findings: readonly ReportFinding[], view: View): ReportFinding[] {
  const once = withProblemsOnce(findings.filter(blocks).map(blockingSubtreeOf))
  const kept = view.brevity === BREVITY.rootCausesOnly ? once.filter((target) => !onlyRefers(target)) : once
  const advisories = findings.filter((finding) => stateWord(finding) === 'advisory')
  return [...kept.map(({finding}) => finding), ...advisories.slice(0, mostAdvisories(view))]
}

function targetsGrid(report: Report, view: View): Grid {
  const findings = worstFirst(report.findings)
  const folds = givesWay(report.summary.ready, view) && !findings.some(isStage)
  const shown = folds ? problemsAmong(findings, view) : findings
  const hasRow = new Set(shown)
  const rest = findings.filter((finding) => !hasRow.has(finding))
  const rows = [
    ...shown.map((finding) => findingRow(finding, view.now, {NAMESPACE: finding.ref?.namespace, NAME: finding.title})),
    ...groupAlike(rest, stateWord).map((alike) => restRow(alike, report)),
  ]
  return {
    headings: [
      ...(shown.some(({ref}) => ref?.namespace) && spansNamespaces(findings) ? ['NAMESPACE'] : []),
      'NAME',
      'STATE',
      'REASON',
      'SINCE',
    ],
    rows,
  }
}

function partsOfCheck({findings}: Report, id: string): readonly ReportFinding[] {
  return findings.find((finding) => finding.id === id)?.parts ?? []
}

function nodeGroupsGrid(report: Report, {now, brevity = BREVITY.full}: View): Grid {
  const rows = worstFirst(partsOfCheck(report, 'node-groups')).flatMap((group) => {
    if (!group.replicas || (brevity >= BREVITY.problemsOnly && group.state === 'ready')) return []
    const {ready, desired = '-'} = group.replicas
    return findingRow(group, now, {
      'NODE GROUP': group.title,
      ROLE: group.role,
      READY: `${ready}`,
      EXPECTED: `${desired}`,
    })
  })
  return {headings: ['NODE GROUP', 'ROLE', 'READY', 'EXPECTED', 'STATE'], rows}
}

/** A large cluster shows its first unready nodes by name, and counts the rest by role and state. */
function nodesGrid(report: Report, view: View): Grid {
  const nodes = worstFirst(partsOfCheck(report, 'nodes')).filter(({ref}) => ref?.kind === 'Node')
  const folds = givesWay(nodes.length, view)
  const named = new Set(folds ? nodes.filter(({state}) => state !== 'ready').slice(0, CROWD) : nodes)
  const nodeRow = (node: ReportFinding): Row => findingRow(node, view.now, {NODE: node.ref?.name, ROLE: node.role})
  const others = groupAlike(
    nodes.filter((node) => !named.has(node)),
    (node) => `${node.role} ${stateWord(node)} ${node.reason}`,
  ).map((alike) => {
    const [node] = alike
    if (alike.length === 1) return nodeRow(node)
    const tone = stateWord(node)
    return {
      cells: {NODE: counted(alike.length, 'node'), ROLE: node.role, STATE: tone, REASON: node.reason},
      message: '',
      tone,
    }
  })
  return {headings: ['NODE', 'ROLE', 'STATE', 'REASON', 'SINCE'], rows: [...[...named].map(nodeRow), ...others]}
}

function conditionsGrid({findings}: Report, {now}: View): Grid {
  const rows = descendants(findings).flatMap(({title, conditions = []}) =>
    conditions.map((each) => conditionRow(each, now, {NAME: title, CONDITION: each.type, STATUS: each.status})),
  )
  return {headings: ['NAME', 'CONDITION', 'STATUS', 'REASON', 'SINCE'], rows}
}

/** The tables of a report, for the terminal and for Markdown. Each message is one line, so that grep finds its row. */
export function gridsOf(report: Report, view: View): Grid[] {
  return [targetsGrid, nodeGroupsGrid, nodesGrid, conditionsGrid]
    .map((gridOf) => gridOf(report, view))
    .filter(({rows}) => rows.length > 0)
    .map(({headings, rows}) => ({
      headings,
      rows: withFaultsOnce(rows, view).map((row) => ({...row, message: oneLine(row.message)})),
    }))
}

/** The advisories and blockers to list under the tables. A list that would only repeat rows is left empty. */
export function listsOf({advisories, blockers, findings}: Report): Pick<Report, 'advisories' | 'blockers'> {
  const rows = new Map(findings.map(({id, message}) => [id, message]))
  const addsToRows = ({id, message, hint, logs, targets, count}: Blocker): boolean =>
    rows.get(id) !== message || Boolean(hint ?? logs?.length) || targets.length > count
  return {advisories: advisories.filter(addsToRows), blockers: blockers.some(addsToRows) ? blockers : []}
}
