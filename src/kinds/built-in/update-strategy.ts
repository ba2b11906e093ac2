import {asText} from '../../model/fields.js'
import type {Advisory} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Pod, Workload} from './types.js'

export function updatesOnDelete(workload: Workload): boolean {
  return workload.spec?.updateStrategy?.type === 'OnDelete'
}

export function oldRevision(outdated: number): Advisory[] {
  const message = `${counted(outdated, 'pod')} of an old revision, which OnDelete replaces only when deleted`
  return outdated > 0 ? [{reason: 'OldRevision', message}] : []
}

/** Is this pod of an earlier template of its StatefulSet or DaemonSet? */
export function isOutdated(pod: Pod, workload: Workload): boolean {
  const [label, current] =
    workload.kind === 'DaemonSet'
      ? ['pod-template-generation', workload.metadata.annotations?.['deprecated.daemonset.template.generation']]
      : ['controller-revision-hash', asText(workload.status?.updateRevision)]
  const own = pod.metadata.labels?.[label]
  return own !== undefined && current !== undefined && own !== current
}

/** Will its controller replace this pod unasked, ready or not? An ordered StatefulSet waits for a broken one for ever. */
export function awaitsReplacement(pod: Pod, workload: Workload): boolean {
  const isOrdered = workload.kind === 'StatefulSet' && workload.spec?.podManagementPolicy !== 'Parallel'
  return !isOrdered && !updatesOnDelete(workload) && isOutdated(pod, workload)
}
