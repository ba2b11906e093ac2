import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import type {Advisory} from '../../model/verdict.js'
import {counted} from '../../model/words.js'

export function updatesOnDelete(workload: KubeObject): boolean {
  return textAt(workload, 'spec.updateStrategy.type') === 'OnDelete'
}

export function oldRevision(outdated: number): Advisory[] {
  const message = `${counted(outdated, 'pod')} of an old revision, which OnDelete replaces only when deleted`
  return outdated > 0 ? [{reason: 'OldRevision', message}] : []
}

/** Is this a pod of an old template that its StatefulSet or DaemonSet will replace unasked, ready or not? */
export function awaitsReplacement(pod: KubeObject, workload: KubeObject): boolean {
  if (updatesOnDelete(workload)) return false
  const differs = (label: string, current: string | undefined): boolean => {
    const own = pod.metadata.labels?.[label]
    return own !== undefined && current !== undefined && own !== current
  }
  if (workload.kind === 'DaemonSet') {
    return differs(
      'pod-template-generation',
      workload.metadata.annotations?.['deprecated.daemonset.template.generation'],
    )
  }
  // An ordered StatefulSet waits for a broken pod for ever, even once its template is mended.
  if (textAt(workload, 'spec.podManagementPolicy') !== 'Parallel') return false
  return differs('controller-revision-hash', textAt(workload, 'status.updateRevision'))
}
