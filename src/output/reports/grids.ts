import type {Condition} from '../../model/conditions.js'
import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import {counted} from '../../model/words.js'
import {CROWD, groupAlike} from '../grouping.js'
import {oneLine} from '../plain-text.js'
import type {Grid, Row} from '../text/grid.js'
import type {View} from '../view.js'
import {ageOf, spansNamespaces, stateWord} from '../wording.js'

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

function othersRow(others: readonly ReportFinding[], tone: Row['tone'], heading: string, cells?: Row['cells']): Row {
  return {cells: {[heading]: counted(others.length, 'other'), STATE: tone, ...cells}, message: '', tone}
}

function descendants(findings: readonly ReportFinding[]): ReportFinding[] {
  return findings.flatMap((finding) => [finding, ...descendants(finding.parts), ...descendants(finding.causes)])
}

function targetsGrid({findings}: Report, {grouping, now}: View): Grid {
  const ready = findings.filter(({state}) => state === 'ready')
  const folds = grouping && ready.length > CROWD
  const shown = folds ? findings.filter(({state}) => state !== 'ready') : findings
  const rows = shown.map((finding) =>
    findingRow(finding, now, {NAMESPACE: finding.ref?.namespace, NAME: finding.title}),
  )
  if (folds) rows.push(othersRow(ready, 'ready', 'NAME', shown.length > 0 ? {} : {NAME: `all ${ready.length}`}))

  return {headings: [...(spansNamespaces(shown) ? ['NAMESPACE'] : []), 'NAME', 'STATE', 'REASON', 'SINCE'], rows}
}

function partsOfCheck({findings}: Report, id: string): readonly ReportFinding[] {
  return findings.find((finding) => finding.id === id)?.parts ?? []
}

function nodeGroupsGrid(report: Report, {now}: View): Grid {
  const rows = partsOfCheck(report, 'node-groups').flatMap((group) => {
    if (!group.replicas) return []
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
function nodesGrid(report: Report, {grouping, now}: View): Grid {
  const nodes = partsOfCheck(report, 'nodes').filter(({ref}) => ref?.kind === 'Node')
  const folds = grouping && nodes.length > CROWD
  const named = new Set(folds ? nodes.filter(({state}) => state !== 'ready').slice(0, CROWD) : nodes)
  const nodeRow = (node: ReportFinding): Row => findingRow(node, now, {NODE: node.ref?.name, ROLE: node.role})
  const others = groupAlike(
    nodes.filter((node) => !named.has(node)),
    (node) => `${node.role} ${stateWord(node)} ${node.reason}`,
  ).map((alike) => {
    const [node] = alike
    if (alike.length === 1) return nodeRow(node)
    return othersRow(alike, stateWord(node), 'NODE', {
      NODE: counted(alike.length, 'node'),
      ROLE: node.role,
      REASON: node.reason,
    })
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
  const addsToRows = ({id, message, hint, logs}: Blocker): boolean =>
    rows.get(id) !== message || Boolean(hint ?? logs?.length)
  return {advisories: advisories.filter(addsToRows), blockers: blockers.some(addsToRows) ? blockers : []}
}
