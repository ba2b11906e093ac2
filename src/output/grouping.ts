import {blocks} from '../model/finding.js'
import {groupBy} from '../model/group-by.js'
import type {ReportFinding} from '../model/report.js'
import {isStage} from '../model/stage.js'
import {compareStates} from '../model/state.js'
import {BREVITY, type View} from './view.js'

/** More rows or entries than this are a crowd, which is folded unless `--grouping=false`. */
export const CROWD = 20

export type Group<Item> = [Item, ...Item[]]

/** In order of first appearance. An item with no key stays alone. */
export function groupAlike<Item extends object>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): Group<Item>[] {
  return [...groupBy(items, (item) => keyOf(item) ?? item).values()]
}

/** When a cluster is out of sight, every finding tells of the same fault. Those share a group. */
export function groupByFault(findings: readonly ReportFinding[]): Group<ReportFinding>[] {
  return groupAlike(findings, ({state, reason, message}) => (state === 'unknown' ? `${reason} ${message}` : undefined))
}

/** The head of a crowd, and a line that stands for the rest. */
export function firstOf<Item>(items: readonly Item[], most: number): {shown: readonly Item[]; rest?: string} {
  if (items.length <= most) return {shown: items}
  return {shown: items.slice(0, most), rest: `and ${items.length - most} more; -o json lists them all`}
}

/** What blocks, then advisories, then what is ready. */
export function byState(a: ReportFinding, b: ReportFinding): number {
  return Number(blocks(b)) - Number(blocks(a)) || compareStates(a.state, b.state)
}

/** A plan's stages keep their order. */
export function worstFirst(findings: readonly ReportFinding[]): readonly ReportFinding[] {
  return findings.some(isStage) ? findings : findings.toSorted(byState)
}

/** How many advisories are shown before the rest are counted. */
export function mostAdvisories({grouping, brevity = BREVITY.full}: View): number {
  if (!grouping) return Infinity
  return brevity >= BREVITY.rootCausesOnly ? 2 : CROWD
}
