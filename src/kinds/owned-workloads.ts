import {attempt} from '../model/attempt.js'
import {ReadFault} from '../model/errors.js'
import {faultFinding} from '../model/finding.js'
import type {KubeObject} from '../model/object.js'
import type {KindName, Reader} from '../model/reader.js'
import {hasFinished} from './built-in/containers.js'
import {isBuiltIn} from './built-in/plain.js'
import {JOBS, ownedBy, PODS, REPLICA_SETS, ROLLING_KINDS} from './built-in/related.js'
import type {CauseFinder, Kind} from './kind.js'
import {besideOwnReason, unreadyAmong} from './leaves.js'
import {inspects, type Read} from './reads.js'

/** The workloads of a custom resource, and the faults of the kinds that could not be read. */
async function workloadsOwnedBy(
  owner: KubeObject,
  read: Reader,
): Promise<{workloads: KubeObject[]; faults: ReadFault[]}> {
  const lists = await Promise.all(ownableKinds(owner).map((kind) => attempt(ownedBy(owner, kind, read))))
  return {
    workloads: lists.flatMap((list) => (list instanceof ReadFault ? [] : list)),
    faults: lists.filter((list) => list instanceof ReadFault),
  }
}

export const ownedCauses: CauseFinder = async (owner, look, found) => {
  const {workloads, faults} = await workloadsOwnedBy(owner, look.read)
  // Operators keep their finished pods, as workloads do. Those explain a failure, but not a wait.
  const current = workloads.filter((each) => found.state === 'failed' || each.kind !== 'Pod' || !hasFinished(each))
  const unready = await unreadyAmong(current, look)
  // A Job that failed may be an old backup as well as the migration that it waits for.
  const mayBeUnrelated = found.state !== 'pending' || unready.some(({state}) => state === 'failed')
  const ownReasonStands = mayBeUnrelated || found.fact === 'paused' || found.fact === 'stale'
  return [
    ...(ownReasonStands ? besideOwnReason(found, unready) : unready),
    ...faults.map((f) => faultFinding(found, f)),
  ]
}

/** Any custom resource may be explained by the workloads that it owns. */
export const workloadOwnerKind: Kind = {
  match: '*',
  when: (object) => !isBuiltIn(object),
  causes: ownedCauses,
  reads: {causes: ownedReads, pods: ownedReads},
  async pods(owner, look) {
    if (look.judge(owner).fact === 'paused') return []
    const {workloads} = await workloadsOwnedBy(owner, look.read)
    return (await Promise.all(workloads.map((workload) => look.podsOf(workload)))).flat()
  },
}

function ownableKinds(owner: KubeObject): KindName[] {
  // A cluster-scoped owner's could be in any namespace, and all pods of a cluster are too many to list on a guess.
  return [...ROLLING_KINDS, JOBS, ...(owner.metadata.namespace ? [REPLICA_SETS, PODS] : [])]
}

export function ownedReads(owner: KubeObject): Read[] {
  return ownableKinds(owner).map((kind) => inspects(kind))
}
