import {recordsAt, textAt} from '../../model/fields.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {Query} from '../../model/reader.js'
import {pending} from '../../model/verdict.js'
import {isCritical} from '../../rules/cluster/critical.js'
import {componentOf} from '../../rules/cluster/static-pods.js'
import type {InspectContext} from '../inspection.js'

/** The one list of pods that all checks share. No selector reaches a priority class, so the rest go on arrival. */
export const SYSTEM_PODS: Query = {
  group: '',
  kind: 'Pod',
  keep: {name: 'system', test: (pod) => isCritical(pod) || componentOf(pod) !== undefined},
}

export function nodeNameOf(pod: KubeObject): string {
  return textAt(pod, 'spec.nodeName') ?? ''
}

/** A cluster mends itself as nodes arrive, even after a controller has given up, so that must not end a wait. */
export function mendable(found: Finding): Finding {
  return found.state === 'failed' ? {...found, state: 'pending'} : found
}

/** Nothing for a ready pod, of which there may be tens of thousands. */
export function troubleWith(pod: KubeObject, context: InspectContext): Promise<Finding> | Finding | undefined {
  const verdict = context.judge(pod)
  if (verdict.state === 'failed') return mendable(objectFinding(pod, verdict))
  // Inspecting applies --fail-after.
  if (verdict.state !== 'ready') return context.inspect(pod)
  // kOps goes by the containers, of which the pod's own condition may not know yet.
  const unready = recordsAt(pod, 'status.containerStatuses').find(
    ({ready, state}) => !ready && !textAt(state, 'terminated.reason'),
  )
  return (
    unready && objectFinding(pod, pending('ContainersNotReady', `container ${textAt(unready, 'name')} is not ready`))
  )
}
