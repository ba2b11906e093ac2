// What the pods of a workload can say against its counts.

import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asAdvisory, blocks, objectFinding, type Finding} from '../../model/finding.js'
import {withParts} from '../../model/roll-up.js'
import type {Verdict} from '../../model/verdict.js'
import type {Kind, Look} from '../kind.js'
import {notChecked} from '../leaves.js'
import {hasFinished} from './containers.js'
import {membersOf, PODS} from './related.js'
import type {Pod, Workload} from './types.js'

/** A pod that is there to stay, and works. */
export function isServing(pod: Pod, look: Look): boolean {
  return !hasFinished(pod) && look.judge(pod).state === 'ready'
}

/** Whatever is amiss with these pods, as advisories. Finished ones have been replaced, and are no news. */
export function advisoriesOnPods(pods: readonly Pod[], look: Look): Finding[] {
  return pods
    .filter((pod) => !hasFinished(pod))
    .map((pod) => objectFinding(pod, look.judge(pod)))
    .flatMap((found) => (blocks(found) ? asAdvisory(found) : found.parts))
}

/** For the kinds whose counts are enough for a verdict. Their pods are read only by a thorough look. */
export async function withPodAdvisories(
  own: Finding,
  look: Look,
  findAdvisories: () => Promise<readonly Finding[]>,
): Promise<Finding> {
  if (own.state !== 'ready' || !look.options.thorough) return own
  const found = await attempt(findAdvisories())
  return withParts(own, found instanceof ReadFault ? [notChecked(own, found, 'PodsNotChecked')] : found)
}

/** The verdict that a workload's pods give it, if they contradict its counts. */
type PodCheck<T> = (workload: T, pods: readonly Pod[], look: Look) => Verdict | undefined

/** For the kinds whose counts can pass while their pods do not. */
export function checkedByPods<T extends Workload>(check: PodCheck<T>): NonNullable<Kind<T>['inspect']> {
  return async (workload, look, own) => {
    if (own.state !== 'ready') return own
    const pods = await attempt(membersOf(workload, PODS, look.read))
    if (pods instanceof ReadFault) {
      if (pods.reason !== 'Forbidden') throw pods
      return withParts(own, [notChecked(own, pods, 'PodsNotChecked')])
    }
    const objection = check(workload, pods, look)
    if (objection) return objectFinding(workload, {replicas: own.replicas, ...objection})
    return withParts(own, advisoriesOnPods(pods, look))
  }
}
