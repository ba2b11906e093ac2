import {describeRight} from '../../model/errors.js'
import {asAdvisory, blocks, objectFinding, type Finding} from '../../model/finding.js'
import {groupKind, idOf, refOf, type KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {rootCausesOf} from '../../model/root-causes.js'
import type {CauseFinder, Look} from '../kind.js'
import {besideOwnReason, notChecked} from '../leaves.js'
import {closestRule} from '../rules/coverage.js'
import {argoInventory} from './argo.js'
import {fluxInventory} from './flux.js'
import {inOtherCluster, isObject, type Inventory, type Item} from './inventory.js'

const INVENTORIES = new Map([
  ['Kustomization.kustomize.toolkit.fluxcd.io', fluxInventory],
  ['HelmRelease.helm.toolkit.fluxcd.io', fluxInventory],
  ['Application.argoproj.io', argoInventory],
])

function inventoryOf(object: KubeObject, look: Look): Inventory | undefined {
  return closestRule(look.options.userRules, object) ? undefined : INVENTORIES.get(groupKind(object))
}

function idOfItem(item: Item): string {
  return isObject(item) ? idOf(refOf(item)) : item.id
}

function distinct<T extends Item>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [idOfItem(item), item])).values()]
}

function excused(found: Finding): Finding {
  return blocks(found) ? asAdvisory(found) : found
}

async function gatingItems(owner: KubeObject, look: Look): Promise<Item[]> {
  const inventory = inventoryOf(owner, look)
  if (!inventory || look.judge(owner).state !== 'ready') return []
  const destination = inventory.destination(owner)
  return destination ? [inOtherCluster(owner, destination)] : distinct(await inventory.gating(owner, look))
}

/**
 * The items of the root and of each owner below it. An owner is placed once, at its least depth, which ends a circle:
 * Flux's first Kustomization holds itself. For the same reason no owner is given to `look.inspect`.
 */
async function treeUnder(root: KubeObject, look: Look): Promise<Map<KubeObject, Item[]>> {
  const tree = new Map<KubeObject, Item[]>()
  const placed = new Set([idOfItem(root)])
  for (let level = [root]; level.length > 0;) {
    const listings = await Promise.all(level.map(async (owner) => ({owner, items: await gatingItems(owner, look)})))
    level = []
    for (const {owner, items} of listings) {
      const kept: Item[] = []
      for (const item of items) {
        if (!isObject(item) || !inventoryOf(item, look)) kept.push(item)
        else if (placed.has(idOfItem(item))) continue
        else if (inventoryOf(owner, look)?.ignores(item)) kept.push(excused(objectFinding(item, look.judge(item))))
        else {
          placed.add(idOfItem(item))
          level.push(item)
          kept.push(item)
        }
      }
      tree.set(owner, kept)
    }
  }
  return tree
}

/** What RBAC hides leaves the owner's verdict as it is, with an advisory for each right. */
function excusingForbidden(part: Finding, owner: Finding): Finding[] {
  if (part.state !== 'unknown' || part.advisory) return [part]
  const faults = rootCausesOf([part]).map(({members}) => members[0].found.fault)
  if (!faults.every((fault) => fault?.reason === 'Forbidden')) return [part]
  return faults.flatMap((fault) => {
    if (!fault) return []
    const advisory = notChecked(owner, fault)
    return {...advisory, id: `${advisory.id}/${fault.right ? describeRight(fault.right) : ''}`}
  })
}

/** Ready may only mean applied, so an owner that says it is ready gates on its objects. */
export async function inspectInventory(root: KubeObject, look: Look, rootAlone: Finding): Promise<Finding> {
  if (look.options.shallow) return rootAlone
  const tree = await treeUnder(root, look)
  async function gated(owner: KubeObject, alone: Finding): Promise<Finding> {
    const inventory = inventoryOf(owner, look)
    const parts = await Promise.all(
      (tree.get(owner) ?? []).map(async (item) => {
        if (!isObject(item)) return item
        const found = await (tree.has(item) ? gated(item, objectFinding(item, look.judge(item))) : look.inspect(item))
        return inventory?.ignores(item) ? excused(found) : found
      }),
    )
    return withParts(alone, distinct(parts.flatMap((part) => excusingForbidden(part, alone))))
  }
  return gated(root, rootAlone)
}

/** The items of an owner that is not ready by its own word. Those of a stale one are of the deploy before. */
async function explainingItems(owner: KubeObject, look: Look): Promise<Item[]> {
  const inventory = inventoryOf(owner, look)
  const {state, fact} = look.judge(owner)
  if (!inventory || look.options.shallow || state === 'ready' || fact === 'stale') return []
  const destination = inventory.destination(owner)
  if (destination) return [inOtherCluster(owner, destination)]
  const items = distinct(await inventory.explaining(owner, look))
  return items.filter((item) => idOfItem(item) !== idOfItem(owner) && !(isObject(item) && inventory.ignores(item)))
}

export const inventoryCauses: CauseFinder = async (owner, look, found) => {
  if (found.fact === 'stale') return []
  const items = await explainingItems(owner, look)
  const inspected = await Promise.all(items.map(async (item) => (isObject(item) ? look.inspect(item) : item)))
  const causes = inspected.filter(({state, fact}) => state !== 'ready' && fact !== 'notSeen')
  const explains = causes.some((cause) => blocks(cause) && !cause.fault)
  return explains && !inventoryOf(owner, look)?.onlySummarises(owner) ? besideOwnReason(found, causes) : causes
}

/** For `--fail-after`, under an owner that is not ready by its own word. Gating parts fail by themselves. */
export async function inventoryPods(root: KubeObject, look: Look): Promise<readonly KubeObject[]> {
  const reached = new Map([[idOfItem(root), root]])
  const workloads: KubeObject[] = []
  for (const owner of reached.values()) {
    if (look.judge(owner).fact === 'paused') continue
    const isReady = look.judge(owner).state === 'ready'
    const items = await (isReady && !look.options.shallow ? gatingItems(owner, look) : explainingItems(owner, look))
    for (const object of items.filter(isObject)) {
      if (inventoryOf(owner, look)?.ignores(object)) continue
      if (INVENTORIES.has(groupKind(object))) reached.set(idOfItem(object), object)
      else if (look.judge(object).state !== 'ready') workloads.push(object)
    }
  }
  return (await Promise.all(workloads.map((workload) => look.podsOf(workload)))).flat()
}
