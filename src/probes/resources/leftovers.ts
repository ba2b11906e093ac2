import {recordAt, textAt} from '../../model/fields.js'
import type {Finding} from '../../model/finding.js'
import {controllerOf, groupKind, type KubeObject} from '../../model/object.js'

/** The same for all pods of one workload, whichever revision made them. */
function workloadOf(object: KubeObject): string | undefined {
  const controller = controllerOf(object) ?? object.metadata.ownerReferences?.[0]
  if (!controller) return undefined
  const hash = object.metadata.labels?.['pod-template-hash']
  const name = hash ? controller.name.replace(`-${hash}`, '') : controller.name
  return `${object.metadata.namespace}/${controller.kind}/${name}`
}

/** The same for pods that can take each other's place. Those of a StatefulSet, or the steps of a workflow, cannot. */
function replacementKey(pod: KubeObject): string | undefined {
  const workload = workloadOf(pod)
  const kind = workload?.split('/')[1] ?? ''
  if (kind === 'DaemonSet') return `${workload}/${textAt(pod, 'spec.nodeName')}`
  return ['ReplicaSet', 'ReplicationController', 'Deployment', 'Job'].includes(kind) ? workload : undefined
}

function selects(workload: KubeObject, pod: KubeObject): boolean {
  const labels = Object.entries(recordAt(workload, 'spec.selector.matchLabels') ?? {})
  if (labels.length === 0 || workload.metadata.namespace !== pod.metadata.namespace) return false
  return labels.every(([key, value]) => pod.metadata.labels?.[key] === value)
}

function hasFailed(pod: KubeObject): boolean {
  return textAt(pod, 'status.phase') === 'Failed'
}

/**
 * Finds what a selection caught that has had its turn: a failed Pod that was replaced or whose workload speaks for it,
 * and a failed Job that its CronJob has run again. Given the findings on all targets, it returns the test.
 */
export function leftoverTest(findings: readonly Finding[]): (found: Finding) => boolean {
  const objects = findings.flatMap(({object}) => object ?? [])
  const workloads = objects.filter((object) => /\.(apps|batch)$/.test(groupKind(object)))
  const owners = new Set(objects.map(({kind, metadata}) => `${metadata.namespace}/${kind}/${metadata.name}`))
  const filled = new Set(
    objects.flatMap((each) => (groupKind(each) === 'Pod' && !hasFailed(each) && replacementKey(each)) || []),
  )
  const newestRun = new Map<string | undefined, string>()
  for (const job of workloads.filter((object) => object.kind === 'Job')) {
    const createdAt = job.metadata.creationTimestamp ?? ''
    if (createdAt > (newestRun.get(workloadOf(job)) ?? '')) newestRun.set(workloadOf(job), createdAt)
  }

  return ({object, state}) => {
    if (!object) return false
    const workload = workloadOf(object)
    if (groupKind(object) === 'Job.batch' && state === 'failed' && controllerOf(object)?.kind === 'CronJob') {
      return (object.metadata.creationTimestamp ?? '') < (newestRun.get(workload) ?? '')
    }
    if (groupKind(object) !== 'Pod' || !hasFailed(object)) return false
    if (workload && (filled.has(replacementKey(object) ?? '') || owners.has(workload))) return true
    return workloads.some((each) => selects(each, object))
  }
}
