// An owner that calls itself ready may own something that is not. This tells that from what it has only left behind.

import {containerTroubles, hasFinished, isFault} from '../../kinds/built-in/containers.js'
import {isBuiltIn} from '../../kinds/built-in/plain.js'
import type {Look} from '../../kinds/kind.js'
import {isFinished} from '../../kinds/registry.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asAdvisory, blocks, type Finding} from '../../model/finding.js'
import {groupKind, parseApiVersion, type KubeObject} from '../../model/object.js'
import type {Ownership} from '../resources/nest-owned.js'

// The status of each counts its pods, and what it does not count is a leftover.
const COUNTS_ITS_PODS = /^((Deployment|StatefulSet|DaemonSet|ReplicaSet)\.apps|Job\.batch|ReplicationController|Pod)$/

function isLeftBehind({object, state}: Finding): boolean {
  if (!object || object.metadata.deletionTimestamp || isFinished(object)) return true
  // A built-in kind that has failed without finishing, such as a Deployment, is still wanted.
  return state === 'failed' && !isBuiltIn(object)
}

/** A Job that an owner has started is doing its work, unless a pod of it cannot run. */
async function isMerelyRunning(job: KubeObject, look: Look): Promise<boolean> {
  if (groupKind(job) !== 'Job.batch') return false
  const pods = await attempt(look.podsOf(job))
  const isStuck = (pod: KubeObject): boolean =>
    !hasFinished(pod) && (containerTroubles(pod).some(isFault) || look.judge(pod).fact === 'unschedulable')
  return pods instanceof ReadFault || !pods.some(isStuck)
}

/** An operator's summary allows for its own kinds, such as a superseded revision or a request to renew. */
function isOfSameOperator(child: KubeObject, owner: KubeObject): boolean {
  const [own, other] = [owner, child].map(({apiVersion}) => `.${parseApiVersion(apiVersion).group}`)
  return !isBuiltIn(child) && !isBuiltIn(owner) && !!other?.endsWith(own ?? '')
}

/** The findings on what is unready under an owner, at any depth. Those that its summary allows for are advisories. */
export async function unreadyUnder(owner: KubeObject, ownership: Ownership, look: Look): Promise<Finding[]> {
  const unready: Finding[] = []
  // Level by level, since a chain of owners can be of any length.
  for (let owners = [owner]; owners.length > 0;) {
    const pairs = owners.flatMap((parent) =>
      COUNTS_ITS_PODS.test(groupKind(parent)) ? [] : ownership.ownedBy(parent).map((child) => ({parent, child})),
    )
    const next = await Promise.all(
      pairs.map(async ({parent, child}) => {
        const found = await look.inspect(child)
        if (isLeftBehind(found)) return {}
        if (found.state === 'unknown' || (blocks(found) && isOfSameOperator(child, parent)))
          return {child, found: asAdvisory(found)}
        if (!blocks(found)) return {child}
        return (await isMerelyRunning(child, look)) ? {} : {found}
      }),
    )
    for (const {found} of next) if (found) unready.push(found)
    owners = next.flatMap(({child}) => child ?? [])
  }
  return unready
}
