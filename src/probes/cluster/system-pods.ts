import type {InspectContext} from '../../kinds/kind.js'
import {textAt} from '../../model/fields.js'
import {blocks, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {Query} from '../../model/reader.js'
import {listed} from '../../model/words.js'
import {isCritical} from './critical.js'
import {componentOf} from './static-pods.js'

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
export async function troubleWith(pod: KubeObject, context: InspectContext): Promise<Finding | undefined> {
  const verdict = context.judge(pod)
  if (verdict.state === 'ready') return undefined
  // Inspecting applies --fail-after.
  return verdict.state === 'failed' ? mendable(objectFinding(pod, verdict)) : context.inspect(pod)
}

/** Adds the first few pods that block to a count, since their own messages do not name them. */
export function namingPods(count: string, parts: readonly Finding[]): string {
  const names = parts.filter(blocks).flatMap(({ref}) => (ref?.kind === 'Pod' ? `${ref.namespace}/${ref.name}` : []))
  return names.length > 0 ? `${count}, waiting for ${listed(names, 2)}` : count
}
