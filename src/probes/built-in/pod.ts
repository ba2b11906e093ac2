import {containerTroubles} from '../../kinds/built-in/containers.js'
import {hasFinished} from '../../kinds/built-in/pod.js'
import type {CauseFinder, InspectContext} from '../../kinds/kind.js'
import {textAt} from '../../model/fields.js'
import {asAdvisory, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {claimNamesOf} from './claim.js'
import {isUnready} from './leaves.js'
import {inspectNamed} from './named.js'
import {pullSecretsOf, requiredBy, type Reference} from './pod-references.js'
import {PODS, selectedBy} from './related.js'
import {unreadyPods} from './workload.js'

export async function unreadyNodeOf(pod: KubeObject, context: InspectContext): Promise<Finding[]> {
  const name = textAt(pod, 'spec.nodeName')
  if (!name || hasFinished(pod)) return []
  const nodes = (await inspectNamed({group: '', kind: 'Node', name}, context)).filter(isUnready)
  // Only a Node that is known to be down outweighs what its pod says.
  return nodes.map((node) => (node.state === 'missing' || node.reason === 'NoStatus' ? asAdvisory(node) : node))
}

async function absentAmong(references: Reference[], pod: KubeObject, context: InspectContext): Promise<Finding[]> {
  const {namespace} = pod.metadata
  const found = await Promise.all(
    references.map((reference) => inspectNamed({group: '', ...reference, namespace}, context)),
  )
  return found.flat().filter(({state}) => state === 'missing' || state === 'unknown')
}

async function unreadyClaims(pod: KubeObject, context: InspectContext): Promise<Finding[]> {
  const {namespace} = pod.metadata
  const found = await Promise.all(
    claimNamesOf(pod).map((name) => inspectNamed({group: '', kind: 'PersistentVolumeClaim', namespace, name}, context)),
  )
  // A claim that waits for this pod is an effect, not a cause.
  return found.flat().filter((claim) => isUnready(claim) && claim.reason !== 'WaitingForPod')
}

/** What lies outside the pod. A reference is followed only at the stage where it can hold the pod up. */
export const podCauses: CauseFinder = async (pod, context, {reason}) => {
  if (hasFinished(pod)) return []
  const sorts = new Set(containerTroubles(pod).map(({sort}) => sort))
  const isStarting = reason === 'Pending' || sorts.has('creating')
  const causes = await Promise.all([
    unreadyNodeOf(pod, context),
    isStarting || reason === 'Unschedulable' ? unreadyClaims(pod, context) : [],
    isStarting || sorts.has('config') ? absentAmong(requiredBy(pod), pod, context) : [],
    // The kubelet tries a pull without a missing pull Secret, so that may or may not be why it failed.
    sorts.has('pull') ? absentAmong(pullSecretsOf(pod), pod, context).then((absent) => absent.map(asAdvisory)) : [],
  ])
  return causes.flat()
}

export const disruptionBudgetCauses: CauseFinder = (budget, context, found) =>
  found.reason === 'InsufficientPods'
    ? unreadyPods(found, selectedBy(budget, PODS, context.read), context)
    : Promise.resolve([])
