import {isBuiltIn} from '../../kinds/built-in/plain.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {parseApiVersion, type KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {JOBS, ownedBy, PODS, REPLICA_SETS, ROLLING_KINDS} from './related.js'

// Their objects run nothing in the cluster that holds them, so looking would only cost requests.
const GROUPS_WITHOUT_WORKLOADS = /(^|\.)(cluster\.x-k8s\.io|cert-manager\.io)$/

export function mayOwnWorkloads(object: KubeObject): boolean {
  return !isBuiltIn(object) && !GROUPS_WITHOUT_WORKLOADS.test(parseApiVersion(object.apiVersion).group)
}

/** The workloads of a custom resource, and the faults of the kinds that could not be read. */
export async function workloadsOwnedBy(
  owner: KubeObject,
  read: Reader,
): Promise<{workloads: KubeObject[]; faults: ReadFault[]}> {
  // A cluster-scoped owner's could be in any namespace, and all pods of a cluster are too many to list on a guess.
  const kinds = [...ROLLING_KINDS, JOBS, ...(owner.metadata.namespace ? [REPLICA_SETS, PODS] : [])]
  const lists = await Promise.all(kinds.map((kind) => attempt(ownedBy(owner, kind, read))))
  return {
    workloads: lists.flatMap((list) => (list instanceof ReadFault ? [] : list)),
    faults: lists.filter((list) => list instanceof ReadFault),
  }
}
