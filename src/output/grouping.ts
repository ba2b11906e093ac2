import {groupBy} from '../model/group-by.js'
import type {ReportFinding} from '../model/report.js'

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
export function firstOf<Item>(items: readonly Item[], grouping: boolean): {shown: readonly Item[]; rest?: string} {
  if (!grouping || items.length <= CROWD) return {shown: items}
  return {shown: items.slice(0, CROWD), rest: `and ${items.length - CROWD} more; -o json lists them all`}
}

/** A plan's stages are its top-level findings, and their parts are the targets. */
export function isStage({id}: Pick<ReportFinding, 'id'>): boolean {
  return id.startsWith('stage/')
}
