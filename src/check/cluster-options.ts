import type {DeclaredGroup} from '../probes/cluster/instance-groups.js'
import {CHECK_IDS, type CheckId, type ClusterOptions} from '../probes/cluster/options.js'
import type {CheckSpec, SpecKey} from './spec/schema.js'
import {refuse, SpecError} from './spec/spec-error.js'

const CHECK_OF_OPTION = [
  ['minNodes', 'nodes'],
  ['minControlPlane', 'nodes'],
  ['instanceGroups', 'node-groups'],
  ['group', 'node-groups'],
] as const

function itemsOf(lists: readonly string[] = []): string[] {
  return lists.flatMap((list) => list.split(',')).map((item) => item.trim())
}

function checksNamed(key: SpecKey, lists?: readonly string[]): CheckId[] {
  return itemsOf(lists).map((word) => {
    const id = CHECK_IDS.find((candidate) => candidate === word.toLowerCase().replace(' ', '-'))
    if (id) return id
    throw new SpecError(key, `: there is no check "${word}"; the checks are ${CHECK_IDS.join(', ')}`)
  })
}

export function chosenChecks(spec: CheckSpec): CheckId[] {
  const only = spec.only ? checksNamed('only', spec.only) : CHECK_IDS
  const skipped = checksNamed('skip', spec.skip)
  const checks = CHECK_IDS.filter((id) => only.includes(id) && !skipped.includes(id))
  if (checks.length === 0) throw new SpecError('skip', 'leaves no check to run')
  for (const [key, check] of CHECK_OF_OPTION) {
    if (checks.includes(check)) continue
    refuse(spec, [key], (name) => `needs the ${check} check, which ${name('only')} or ${name('skip')} leaves out`)
  }
  return checks
}

async function readInstanceGroups(path: string, signal?: AbortSignal): Promise<DeclaredGroup[]> {
  const {nameOf} = await import('../sources/files/content.js')
  const {readDocuments} = await import('../sources/files/documents.js')
  const {parseInstanceGroups} = await import('../probes/cluster/instance-groups.js')
  return parseInstanceGroups(await readDocuments(path, signal), nameOf(path))
}

/** `--group` replaces the size that the file gives. */
async function declaredGroups(spec: CheckSpec, signal?: AbortSignal): Promise<DeclaredGroup[]> {
  const sizes = itemsOf(spec.group).map((item) => {
    const [, name, size] = /^([^=\s]+)=(\d+)$/.exec(item) ?? []
    if (name) return {name, size: Number(size)}
    throw new SpecError('group', `: "${item}" is not NAME=N, as in nodes-a=3`)
  })
  const path = spec.instanceGroups
  const inFile = path === undefined ? [] : await readInstanceGroups(path, signal)
  const groups = new Map(inFile.map((group) => [group.name, group]))
  for (const {name, size} of sizes) groups.set(name, {name, role: groups.get(name)?.role, size})
  return [...groups.values()]
}

/** The signal ends the wait for `--instance-groups -`. */
export async function clusterOptionsFrom(spec: CheckSpec, signal?: AbortSignal): Promise<ClusterOptions> {
  return {
    checks: chosenChecks(spec),
    minNodes: spec.minNodes ?? 0,
    minControlPlane: spec.minControlPlane ?? 0,
    maxUnreadyNodes: spec.maxUnreadyNodes ?? 0,
    groups: await declaredGroups(spec, signal),
  }
}
