import {isBuiltIn} from '../../kinds/built-in/plain.js'
import {hasFinished} from '../../kinds/built-in/pod.js'
import type {CauseFinder, CauseFinderTable} from '../../kinds/kind.js'
import {blocks, faultFinding, type Finding} from '../../model/finding.js'
import {groupKind, parseApiVersion, type KubeObject} from '../../model/object.js'
import {builtInCauses} from '../built-in/index.js'
import {besideOwnReason} from '../built-in/leaves.js'
import {mayOwnWorkloads, workloadsOwnedBy} from '../built-in/owned.js'
import {unreadyNodeOf} from '../built-in/pod.js'
import {unreadyAmong} from '../built-in/workload.js'
import {certManagerCauses} from '../cert-manager/index.js'
import {clusterApiCauses} from '../cluster-api/index.js'
import {webhookCauses} from '../webhooks/index.js'
import {finalizerCauses} from './finalizers.js'

function finderIn(tables: readonly CauseFinderTable[], object: KubeObject): CauseFinder | undefined {
  for (const key of [groupKind(object), `*.${parseApiVersion(object.apiVersion).group}`]) {
    const table = tables.find((candidate) => Object.hasOwn(candidate, key))
    if (table) return table[key]
  }
  return undefined
}

/** What `describe` shows under a ready object: a cluster's Machines, and a CronJob's latest run if it is not complete. */
export function finderWhenReady(object: KubeObject): CauseFinder | undefined {
  return finderIn([groupKind(object) === 'CronJob.batch' ? builtInCauses : clusterApiCauses], object)
}

const ownedCauses: CauseFinder = async (owner, context, found) => {
  const {workloads, faults} = await workloadsOwnedBy(owner, context.read)
  // Operators keep their finished pods, as workloads do. Those explain a failure, but not a wait.
  const current = workloads.filter((each) => found.state === 'failed' || each.kind !== 'Pod' || !hasFinished(each))
  const unready = await unreadyAmong(current, context)
  // A Job that failed may be an old backup as well as the migration that it waits for.
  const mayBeUnrelated = found.state !== 'pending' || unready.some(({state}) => state === 'failed')
  const ownReasonStands = mayBeUnrelated || /^(Paused|Suspended|StaleGeneration)$/.test(found.reason)
  return [
    ...(ownReasonStands ? besideOwnReason(found, unready) : unready),
    ...faults.map((f) => faultFinding(found, f)),
  ]
}

/** What keeps an object from going is not what kept it from being ready. */
const deletionCauses: CauseFinder = async (object, context, found) => {
  let own: readonly Finding[] = []
  if (groupKind(object) === 'Pod') own = await unreadyNodeOf(object, context)
  else if (!isBuiltIn(object)) own = (await finderIn([clusterApiCauses], object)?.(object, context, found)) ?? []
  if (own.some((cause) => blocks(cause) && !cause.fault)) return own
  return [...own, ...(await finalizerCauses(object, context, found))]
}

export function finderWhenUnready(object: KubeObject, {reason}: Finding): CauseFinder | undefined {
  if (object.metadata.deletionTimestamp) return deletionCauses
  if (reason === 'NotDeleted') return undefined
  const finder = finderIn([builtInCauses, clusterApiCauses, certManagerCauses, webhookCauses], object)
  return finder ?? (mayOwnWorkloads(object) ? ownedCauses : undefined)
}
