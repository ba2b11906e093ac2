import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {asList, asNumber, asText} from '../../model/fields.js'
import {asAdvisory, blocks, faultFinding, objectFinding, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {failed, pending, ready, type Advisory, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {leafOn} from '../leaves.js'
import {inspects, judges, lists} from '../reads.js'
import {unmetNumber} from '../revision.js'
import {hasFinished} from './containers.js'
import {currentOf, currentPodsOf, podsByName, podsByRevision, revisionOf} from './deployment-revisions.js'
import {advisoriesOnPods, withPodAdvisories} from './ready-pods.js'
import {membersOf, PODS, REPLICA_SETS} from './related.js'
import {
  availabilityOf,
  countOf,
  desiredOf,
  hasReplicaFailure,
  isObserved,
  noStatus,
  SCALED_TO_ZERO,
  scalingDown,
} from './replicas.js'
import type {Deployment} from './types.js'
import {creationFailure, dependentPods, unreadyPods} from './workload.js'

const PAUSED: Advisory = {fact: 'paused', reason: 'Paused', message: 'paused, so later changes will not roll out'}

/**
 * While it is paused, its controller updates the counts but clears neither ProgressDeadlineExceeded nor ReplicaFailure.
 * https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/deployment/sync.go
 */
function isPaused(deployment: Deployment): boolean {
  return deployment.spec?.paused === true
}

/** Progressing stays True from one rollout to the next, so only its update time tells them apart. */
function lastChangeOf(deployment: Deployment): string | undefined {
  const availability = conditionOf(deployment, 'Available')
  if (availability?.status === 'False') return availability.since
  const progress = asList(deployment.status?.conditions).find(({type}) => type === 'Progressing')
  return [availability?.since, asText(progress?.lastUpdateTime)].filter(Boolean).sort().at(-1)
}

/** What the rollout still lacks. Old pods count as available too, so that count alone proves nothing. */
function shortfallOf(deployment: Deployment): [reason: string, message: string] | undefined {
  const desired = desiredOf(deployment)
  const running = countOf(deployment, 'replicas')
  const updated = countOf(deployment, 'updatedReplicas')
  const available = countOf(deployment, 'availableReplicas')
  const availability = availabilityOf(deployment, available)
  if (running > updated) {
    const down = running > available ? `, ${running - available} unavailable` : ''
    return ['RollingOut', `${updated} of ${desired} updated${down}, ${counted(running - updated, 'old pod')} left`]
  }
  if (running > desired) return scalingDown(running, desired)
  if (available < desired) {
    const rolledOut = conditionOf(deployment, 'Progressing')?.reason === 'NewReplicaSetAvailable'
    return [rolledOut ? (running < desired ? 'ScalingUp' : 'Unavailable') : 'RollingOut', availability]
  }
  if (updated < desired) return ['RollingOut', `${updated} of ${desired} updated`]
  if (hasReplicaFailure(deployment) && !isPaused(deployment)) return ['ReplicaFailure', availability]
  const isUnavailable = conditionOf(deployment, 'Available')?.status === 'False'
  return isUnavailable ? ['Unavailable', 'its Available condition is False'] : undefined
}

function advisoriesOn(deployment: Deployment): Advisory[] {
  const advisories = desiredOf(deployment) === 0 ? [SCALED_TO_ZERO] : []
  if (isPaused(deployment)) advisories.push(PAUSED)
  const terminating = countOf(deployment, 'terminatingReplicas')
  if (terminating > 0) {
    advisories.push({reason: 'PodsTerminating', message: `${counted(terminating, 'pod')} still shutting down`})
  }
  return advisories
}

/** The verdict as if there were no progress deadline. */
function judgeRollout(deployment: Deployment): Verdict {
  const desired = desiredOf(deployment)
  const available = countOf(deployment, 'availableReplicas')
  const details = {since: lastChangeOf(deployment), replicas: {ready: available, desired}}
  const shortfall = shortfallOf(deployment)
  if (shortfall && isPaused(deployment)) {
    return pending('Paused', `paused at ${shortfall[1]}`, {...details, fact: 'paused'})
  }
  if (!isObserved(deployment)) return {...noStatus(deployment), replicas: details.replicas}
  if (shortfall) return pending(...shortfall, details)
  return ready('Available', `${available} of ${desired} available`, {...details, advisories: advisoriesOn(deployment)})
}

/** Ready when every wanted pod is of the current template and available, and no other is left. */
function judgeDeployment(deployment: Deployment): Verdict {
  const rollout = judgeRollout(deployment)
  const progress = conditionOf(deployment, 'Progressing')
  const timedOut = progress?.reason === 'ProgressDeadlineExceeded' && progress.status === 'False'
  if (!timedOut || !isObserved(deployment) || desiredOf(deployment) === 0) return rollout
  if (isPaused(deployment) && rollout.state === 'ready') return rollout
  const seconds = asNumber(deployment.spec?.progressDeadlineSeconds) ?? 600
  return failed('ProgressDeadlineExceeded', `${rollout.message}, and no progress for ${seconds}s`, {
    since: progress.since,
    replicas: rollout.replicas,
  })
}

/** The controller keeps ProgressDeadlineExceeded until a new rollout makes progress, still naming the old ReplicaSet. */
async function withoutPastDeadline(deployment: Deployment, look: Look, own: Finding): Promise<Finding> {
  const name = /^ReplicaSet "(.+)"/.exec(conditionOf(deployment, 'Progressing')?.message ?? '')?.[1]
  const sets = name ? await attempt(membersOf(deployment, REPLICA_SETS, look.read)) : []
  if (sets instanceof ReadFault) return own
  const timedOut = sets.find(({metadata}) => metadata.name === name)
  const isLeftOver = timedOut && timedOut !== currentOf(deployment, sets)
  return isLeftOver ? objectFinding(deployment, judgeRollout(deployment)) : own
}

async function advisoriesOnRevisions(deployment: Deployment, look: Look): Promise<Finding[]> {
  const {current, old} = await podsByRevision(deployment, look.read)
  const running = old.filter((pod) => !hasFinished(pod) && !pod.metadata.deletionTimestamp)
  const outdated = pending('OldRevision', 'it is of an old revision, and still runs')
  return [
    ...running.map((pod) => asAdvisory(objectFinding(pod, outdated))),
    ...advisoriesOnPods([...old.filter(({metadata}) => metadata.deletionTimestamp), ...current], look),
  ]
}

async function inspectDeployment(deployment: Deployment, look: Look, alone: Finding): Promise<Finding> {
  const own = alone.state === 'failed' ? await withoutPastDeadline(deployment, look, alone) : alone
  return withPodAdvisories(own, look, () => advisoriesOnRevisions(deployment, look))
}

function revisionFailure(deployment: Deployment, found: Finding): Finding[] {
  const {reason, message} = conditionOf(deployment, 'Progressing') ?? {}
  return reason === 'ReplicaSetCreateError' ? [leafOn(found, reason, message ?? 'cannot create its ReplicaSet')] : []
}

const deploymentCauses: CauseFinder<Deployment> = async (deployment, look, found) => {
  const refused = revisionFailure(deployment, found)
  if (refused.length > 0 || found.fact === 'paused' || found.fact === 'stale') return refused
  const reading = await attempt(membersOf(deployment, REPLICA_SETS, look.read))
  const sets = reading instanceof ReadFault ? [] : reading
  const current = currentOf(deployment, sets)
  const unready = sets.map((set) => objectFinding(set, look.judge(set))).filter(blocks)
  const shown = unready.some(({object}) => object === current)
    ? unready.filter(({object}) => object === current)
    : unready
  return [
    // The Deployment's condition is a copy of its ReplicaSet's.
    ...(shown.some(({object}) => object && hasReplicaFailure(object)) ? [] : creationFailure(deployment, found)),
    // A ReplicaSet stops counting a pod once its deletion begins, but Recreate waits for it to go.
    ...(shown.length > 0 ? shown : await unreadyPods(found, podsByName(deployment, look.read), look)),
    ...(reading instanceof ReadFault ? [faultFinding(found, reading)] : []),
  ]
}

export const deploymentKind: Kind<Deployment> = {
  match: 'Deployment.apps',
  judge: judgeDeployment,
  inspect: inspectDeployment,
  causes: deploymentCauses,
  deletionCauses: dependentPods(podsByName),
  pods: currentPodsOf,
  reads: {
    inspect: (_, {thorough}) => [lists(REPLICA_SETS), ...(thorough ? [judges(PODS)] : [])],
    pods: [lists(REPLICA_SETS), lists(PODS)],
    causes: [judges(REPLICA_SETS), inspects(PODS)],
  },
  revision: {numbered: true, unmet: (deployment, wanted) => unmetNumber(revisionOf(deployment), wanted)},
  hint: ({fact}, {name, namespace}) =>
    fact === 'paused' ? kubectl(['rollout', 'resume', `deployment/${name}`], namespace) : undefined,
}
