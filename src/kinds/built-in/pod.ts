import {conditionOf} from '../../model/conditions.js'
import {asList, asText} from '../../model/fields.js'
import {asAdvisory, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {isUnready} from '../leaves.js'
import {inspectNamed} from '../named.js'
import {inspects, lists} from '../reads.js'
import {containerTroubles, hasFinished} from './containers.js'
import {podAdvisories} from './pod-advisories.js'
import {readPodWarning, withContainers} from './pod-detail.js'
import {claimNamesOf, pullSecretsOf, requiredBy, type PodReference} from './pod-references.js'
import type {Pod} from './types.js'

function whyFailed(pod: Pod): [reason: string, message: string] {
  const reason = asText(pod.status?.reason)
  if (reason) return [reasonFrom(reason, 'Failed'), asText(pod.status?.message) ?? 'the pod has failed']
  const crash = containerTroubles(pod).find(({sort}) => sort === 'crash')
  return crash ? [crash.reason, crash.message] : ['Failed', asText(pod.status?.message) ?? 'the pod has failed']
}

function whyUnscheduled(pod: Pod): Verdict | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.status !== 'False') return undefined
  const {reason, message, since} = scheduled
  if (reason === 'SchedulingGated') {
    const gates = asList(pod.spec?.schedulingGates).flatMap((gate) => asText(gate.name) ?? [])
    return pending(reason, `held back by the scheduling gate ${listed(gates)}`, {since})
  }
  // The scheduler goes on to say why evicting others would not help either, at twice the length.
  const why = message?.replace(/\.?(?: no new claims to deallocate,)? preemption: .*$/s, '') ?? 'no node fits'
  return pending(reasonFrom(reason, 'Unschedulable'), `cannot be scheduled: ${why}`, {since, fact: 'unschedulable'})
}

function whyNotStarted(pod: Pod): string {
  if (asText(pod.spec?.nodeName)) return 'its node has not started it yet'
  const scheduler = asText(pod.spec?.schedulerName) ?? 'default-scheduler'
  return scheduler === 'default-scheduler' ? 'not scheduled yet' : `not scheduled yet by its scheduler, ${scheduler}`
}

function whyGated(pod: Pod): string | undefined {
  for (const gate of asList(pod.spec?.readinessGates)) {
    const type = asText(gate.conditionType) ?? ''
    const condition = conditionOf(pod, type)
    if (condition?.status === 'True') continue
    const detail = condition?.message ? `: ${condition.message}` : ''
    return `readiness gate ${type} is ${condition?.status ?? 'not set'}${detail}`
  }
  return undefined
}

/** For a status without a Ready condition, as in a trimmed dump. kOps goes by the containers alone too. */
function reportsEveryContainer(pod: Pod): boolean {
  const ready = asList(pod.status?.containerStatuses).filter((status) => status.ready === true)
  return ready.length > 0 && ready.length >= asList(pod.spec?.containers).length
}

/** Ready when it runs with every container and readiness gate ready, or has run to success. */
function judgePod(pod: Pod, now: number): Verdict {
  const phase = asText(pod.status?.phase)
  const readiness = conditionOf(pod, 'Ready')
  const since = readiness?.since ?? pod.metadata.creationTimestamp
  if (phase === 'Succeeded') return ready('Succeeded', 'ran to completion', {since})
  if (phase === 'Failed') return failed(...whyFailed(pod), {since})
  const isStopping = phase === 'Running' && pod.metadata.deletionTimestamp
  if (isStopping) return pending('Terminating', 'it still runs', {fact: 'deleting'})
  const unscheduled = whyUnscheduled(pod)
  if (unscheduled) return unscheduled

  const troubles = containerTroubles(pod)
  const [first] = troubles
  if (first) {
    const fact = first.sort === 'creating' ? 'unexplained' : undefined
    return pending(first.reason, troubles.map(({message}) => message).join('; '), {since, fact})
  }
  if (phase === 'Unknown') return pending('NodeLost', 'its node has stopped reporting on it', {since})
  if (phase !== 'Running') return pending('Pending', whyNotStarted(pod), {since, fact: 'unexplained'})
  const gated = whyGated(pod)
  if (gated) return pending('ReadinessGatesNotReady', gated, {since})
  const isReady = readiness ? readiness.status === 'True' : reportsEveryContainer(pod)
  if (!isReady) {
    const fact = asList(pod.status?.containerStatuses).length === 0 ? 'unexplained' : undefined
    return pending('NotReady', readiness?.message ?? 'not marked ready', {since, fact})
  }
  const disruption = conditionOf(pod, 'DisruptionTarget')
  if (disruption?.status === 'True') {
    const message = `about to be removed: ${disruption.message ?? disruption.reason ?? 'disrupted'}`
    return pending('DisruptionTarget', message, {since: disruption.since})
  }
  return ready('Running', 'running and ready', {since, advisories: podAdvisories(pod, now)})
}

async function unreadyNodeOf(pod: Pod, look: Look): Promise<Finding[]> {
  const name = asText(pod.spec?.nodeName)
  if (!name || hasFinished(pod)) return []
  const nodes = (await inspectNamed({group: '', kind: 'Node', name}, look)).filter(isUnready)
  // Only a Node that is known to be down outweighs what its pod says.
  return nodes.map((node) => (node.state === 'missing' || node.fact === 'noStatus' ? asAdvisory(node) : node))
}

async function absentAmong(references: PodReference[], pod: Pod, look: Look): Promise<Finding[]> {
  const {namespace} = pod.metadata
  const found = await Promise.all(
    references.map((reference) => inspectNamed({group: '', ...reference, namespace}, look)),
  )
  return found.flat().filter(({state}) => state === 'missing' || state === 'unknown')
}

async function unreadyClaims(pod: Pod, look: Look): Promise<Finding[]> {
  const {namespace} = pod.metadata
  const found = await Promise.all(
    claimNamesOf(pod).map((name) => inspectNamed({group: '', kind: 'PersistentVolumeClaim', namespace, name}, look)),
  )
  // A claim that waits for this pod is an effect, not a cause.
  return found.flat().filter((claim) => isUnready(claim) && claim.fact !== 'awaitsPod')
}

/** What lies outside the pod. A reference is followed only at the stage where it can hold the pod up. */
const podCauses: CauseFinder<Pod> = async (pod, look, {fact}) => {
  if (hasFinished(pod)) return []
  const sorts = new Set(containerTroubles(pod).map(({sort}) => sort))
  const isStarting = fact === 'unexplained' && (sorts.has('creating') || pod.status?.phase !== 'Running')
  const causes = await Promise.all([
    unreadyNodeOf(pod, look),
    isStarting || fact === 'unschedulable' ? unreadyClaims(pod, look) : [],
    isStarting || sorts.has('config') ? absentAmong(requiredBy(pod), pod, look) : [],
    // The kubelet tries a pull without a missing pull Secret, so that may or may not be why it failed.
    sorts.has('pull') ? absentAmong(pullSecretsOf(pod), pod, look).then((absent) => absent.map(asAdvisory)) : [],
  ])
  return causes.flat()
}

export const podKind: Kind<Pod> = {
  match: 'Pod',
  judge: judgePod,
  causes: podCauses,
  deletionCauses: unreadyNodeOf,
  reads: {
    pods: [],
    causes: [
      inspects('Node'),
      inspects('PersistentVolumeClaim'),
      ...['ConfigMap', 'Secret', 'ServiceAccount'].map((kind) => lists(kind)),
    ],
  },
  readWarning: readPodWarning,
  detail: withContainers,
  pods: (pod) => Promise.resolve([pod]),
  finished: hasFinished,
  hint: ({fact}, {name, namespace}) =>
    fact === 'unschedulable' ? kubectl(['describe', 'pod', name], namespace) : undefined,
}
