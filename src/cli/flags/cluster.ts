import {Flags, type Interfaces} from '@oclif/core'

import {UsageError} from '../../model/errors.js'
import type {DeclaredGroup} from '../../probes/cluster/instance-groups.js'
import {CHECK_IDS, type CheckId, type ClusterOptions} from '../../probes/cluster/options.js'

const helpGroup = 'WHOLE CLUSTER'
const repeatable = {helpGroup, multiple: true, multipleNonGreedy: true} as const
const count = {helpGroup, helpValue: 'N', min: 0}

export const clusterFlags = {
  only: Flags.string({...repeatable, helpValue: 'CHECKS', summary: `Run only these of: ${CHECK_IDS.join(', ')}.`}),
  skip: Flags.string({...repeatable, helpValue: 'CHECKS', summary: 'Leave these checks out.'}),
  'min-nodes': Flags.integer({...count, summary: 'Need at least this many ready nodes, of any role.'}),
  'min-control-plane': Flags.integer({...count, summary: 'Need at least this many ready control-plane nodes.'}),
  'max-unready-nodes': Flags.integer({
    ...count,
    summary: 'Forgive unready or unjoined workers, and their pods, if there are at most this many.',
  }),
  'instance-groups': Flags.string({
    helpGroup,
    helpValue: 'FILE|-',
    summary: 'Expect the node groups that `kops get ig -o yaml` prints.',
  }),
  group: Flags.string({...repeatable, helpValue: 'NAME=N', summary: 'Expect at least N nodes in this node group.'}),
}

export type ClusterFlags = Partial<Interfaces.InferredFlags<typeof clusterFlags>>

const CHECK_OF_FLAG = [
  ['min-nodes', 'nodes'],
  ['min-control-plane', 'nodes'],
  ['instance-groups', 'node-groups'],
  ['group', 'node-groups'],
] as const

function itemsOf(lists: readonly string[] = []): string[] {
  return lists.flatMap((list) => list.split(',')).map((item) => item.trim())
}

function checksNamed(flag: string, lists?: readonly string[]): CheckId[] {
  return itemsOf(lists).map((word) => {
    const id = CHECK_IDS.find((candidate) => candidate === word.toLowerCase().replace(' ', '-'))
    if (id) return id
    throw new UsageError(`--${flag}: there is no check "${word}"; the checks are ${CHECK_IDS.join(', ')}`)
  })
}

function chosenChecks(flags: ClusterFlags): CheckId[] {
  const only = flags.only ? checksNamed('only', flags.only) : CHECK_IDS
  const skipped = checksNamed('skip', flags.skip)
  const checks = CHECK_IDS.filter((id) => only.includes(id) && !skipped.includes(id))
  if (checks.length === 0) throw new UsageError('--skip leaves no check to run')
  for (const [flag, check] of CHECK_OF_FLAG) {
    if (flags[flag] === undefined || checks.includes(check)) continue
    throw new UsageError(`--${flag} needs the ${check} check, which --only or --skip leaves out`)
  }
  return checks
}

async function readInstanceGroups(path: string, signal?: AbortSignal): Promise<DeclaredGroup[]> {
  const {nameOf} = await import('../../sources/files/content.js')
  const {readDocuments} = await import('../../sources/files/documents.js')
  const {parseInstanceGroups} = await import('../../probes/cluster/instance-groups.js')
  return parseInstanceGroups(await readDocuments(path, signal), nameOf(path))
}

/** `--group` replaces the size that the file gives. */
async function declaredGroups(flags: ClusterFlags, signal?: AbortSignal): Promise<DeclaredGroup[]> {
  const sizes = itemsOf(flags.group).map((item) => {
    const [, name, size] = /^([^=\s]+)=(\d+)$/.exec(item) ?? []
    if (name) return {name, size: Number(size)}
    throw new UsageError(`--group: "${item}" is not NAME=N, as in --group nodes-a=3`)
  })
  const path = flags['instance-groups']
  const inFile = path === undefined ? [] : await readInstanceGroups(path, signal)
  const groups = new Map(inFile.map((group) => [group.name, group]))
  for (const {name, size} of sizes) groups.set(name, {name, role: groups.get(name)?.role, size})
  return [...groups.values()]
}

/** The signal ends the wait for `--instance-groups -`. */
export async function clusterOptionsFrom(flags: ClusterFlags, signal?: AbortSignal): Promise<ClusterOptions> {
  return {
    checks: chosenChecks(flags),
    minNodes: flags['min-nodes'] ?? 0,
    minControlPlane: flags['min-control-plane'] ?? 0,
    maxUnreadyNodes: flags['max-unready-nodes'] ?? 0,
    groups: await declaredGroups(flags, signal),
  }
}
