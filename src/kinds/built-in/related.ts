// Reads of the objects around a built-in one.

import {indexBy} from '../../model/group-by.js'
import {ObjectSet} from '../../model/object-set.js'
import {controllerOf, isOwnedBy, titleOf, type KubeObject} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import {listOrNone, type KindName, type Reader} from '../../model/reader.js'
import {formatLabels, formatLabelSelector} from '../../model/selector.js'
import {countOf} from './replicas.js'
import type {Workload} from './types.js'

export const PODS: KindName = {group: '', kind: 'Pod'}
export const SERVICES: KindName = {group: '', kind: 'Service'}
export const SLICES: KindName = {group: 'discovery.k8s.io', kind: 'EndpointSlice'}
export const JOBS: KindName = {group: 'batch', kind: 'Job'}
export const REPLICA_SETS: KindName = {group: 'apps', kind: 'ReplicaSet'}
export const ROLLING_KINDS: readonly KindName[] = ['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) => ({
  group: 'apps',
  kind,
}))
export const POD_MAKERS: readonly KindName[] = [
  ...ROLLING_KINDS,
  REPLICA_SETS,
  {group: '', kind: 'ReplicationController'},
]

const POD_COUNTS = ['replicas', 'currentNumberScheduled', 'active', 'failed'] as const

export function newestFirst(objects: readonly KubeObject[]): KubeObject[] {
  const createdAt = ({metadata}: KubeObject): string => metadata.creationTimestamp ?? ''
  return objects.toSorted((a, b) => Number(createdAt(a) < createdAt(b)) - Number(createdAt(a) > createdAt(b)))
}

/**
 * The workloads that a pod comes from, as `Kind/name`, by its owner's name alone: a Deployment's ReplicaSets have its
 * name and a hash, and a CronJob's Jobs its name and a time.
 */
export function makersOf(pod: KubeObject): string[] {
  const owner = controllerOf(pod)
  if (!owner) return []
  const [, stem, suffix = ''] = /^(.+)-([^-]+)$/.exec(owner.name) ?? []
  if (stem && owner.kind === 'ReplicaSet') return [titleOf(owner), `Deployment/${stem}`]
  return owner.kind === 'Job' && /^\d{8,}$/.test(suffix) ? [titleOf(owner), `CronJob/${stem}`] : [titleOf(owner)]
}

const byOwnerName = oncePerPass(async (read: Reader, group = '', kind = '', namespace) =>
  indexBy(await listOrNone(read, {group, kind, namespace: namespace || undefined}), ({metadata}) =>
    (metadata.ownerReferences ?? []).map(({name}) => name),
  ),
)

/** For owners without a selector: it lists the owner's namespace. */
export async function ownedBy(owner: KubeObject, {group, kind}: KindName, read: Reader): Promise<KubeObject[]> {
  const {namespace = '', name} = owner.metadata
  const named = (await byOwnerName(read, group, kind, namespace)).get(name) ?? []
  return named.filter((object) => isOwnedBy(object, owner))
}

function labelsSelectedBy(workload: Workload): string {
  const selector = workload.spec?.selector
  return workload.kind === 'ReplicationController' ? formatLabels(selector) : formatLabelSelector(selector)
}

export function selectedBy(workload: Workload, kind: KindName, read: Reader): Promise<readonly KubeObject[]> {
  const labels = labelsSelectedBy(workload) || undefined
  return listOrNone(read, {...kind, namespace: workload.metadata.namespace, labels})
}

/** The objects that a workload owns. Its selector keeps the read narrow, unless that finds none of the pods it counts. */
export async function membersOf(workload: Workload, kind: KindName, read: Reader): Promise<KubeObject[]> {
  if (!labelsSelectedBy(workload)) return ownedBy(workload, kind, read)
  const members = (await selectedBy(workload, kind, read)).filter((object) => isOwnedBy(object, workload))
  const countsPods = POD_COUNTS.some((field) => countOf(workload, field) > 0)
  return members.length === 0 && countsPods ? ownedBy(workload, kind, read) : members
}

const byTemplateLabels = oncePerPass(async (read: Reader, namespace) => {
  const lists = await Promise.all(
    POD_MAKERS.map((kind) => listOrNone(read, {...kind, namespace: namespace || undefined})),
  )
  const workloads = lists.flat().filter((workload) => controllerOf(workload)?.kind !== 'Deployment')
  return new ObjectSet(
    workloads.map((workload: Workload) => {
      const labels = workload.spec?.template?.metadata?.labels as KubeObject['metadata']['labels']
      return {...workload, metadata: {name: workload.metadata.name, labels}, workload}
    }),
  )
})

/** The workloads whose pods would have these labels, whether or not they have any. */
export async function workloadsMaking(labels: string, namespace = '', read: Reader): Promise<KubeObject[]> {
  return (await byTemplateLabels(read, namespace)).select({labels}).map(({workload}) => workload as KubeObject)
}
