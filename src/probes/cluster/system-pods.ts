import type {Look} from '../../kinds/kind.js'
import {textAt} from '../../model/fields.js'
import {blocks, failedAsPending, objectFinding, type Finding} from '../../model/finding.js'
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

/** Nothing for a ready pod, of which there may be tens of thousands. */
export async function troubleWith(pod: KubeObject, look: Look): Promise<Finding | undefined> {
  const verdict = look.judge(pod)
  if (verdict.state === 'ready') return undefined
  // Inspecting applies --fail-after. A cluster mends itself as nodes arrive, so no other failure may end a wait.
  return verdict.state === 'failed' ? failedAsPending(objectFinding(pod, verdict)) : look.inspect(pod)
}

/** Adds the first few pods that block to a count, since their own messages do not name them. */
export function namingPods(count: string, parts: readonly Finding[]): string {
  const names = parts.filter(blocks).flatMap(({ref}) => (ref?.kind === 'Pod' ? `${ref.namespace}/${ref.name}` : []))
  return names.length > 0 ? `${count}, waiting for ${listed(names, 2)}` : count
}
