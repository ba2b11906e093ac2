import {countOf, desiredOf} from '../../kinds/built-in/replicas.js'
import {holdsUpRollout, judgeStatefulPods} from '../../kinds/built-in/stateful-set.js'
import {notSeen, type CauseFinder, type Inspector} from '../../kinds/kind.js'
import {unlessForbidden} from '../../model/attempt.js'
import {advisoryOn, objectFinding, withParts} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {leafOn} from './leaves.js'
import {membersOf, PODS} from './related.js'
import {workloadCauses} from './workload.js'

const UNCHECKED = {
  reason: 'PodsNotChecked',
  message: 'judged by its counts alone: the right to list pods would show whether one is still to be replaced',
}

/** Its status is enough once every pod is updated. Short of that, the pods are checked too where the role may read them. */
export const inspectStatefulSet: Inspector = async (set, context) => {
  const {read} = context
  const verdict = context.judge(set)
  const alone = objectFinding(set, verdict)
  if (verdict.state !== 'ready' || countOf(set, 'updatedReplicas') >= desiredOf(set)) return alone
  if (!read.live && (await read.list(PODS)) === 'not-served') return withParts(alone, [notSeen(alone, 'Pod')])
  const pods = await unlessForbidden(membersOf(set, PODS, read))
  if (!pods) return withParts(alone, [advisoryOn(alone, UNCHECKED)])
  const lag = judgeStatefulPods(set, pods)
  return lag ? objectFinding(set, {...lag, replicas: verdict.replicas}) : alone
}

/** Mending the template does not mend the set, and the pod's own fault would send its owner back to the template. */
export const statefulSetCauses: CauseFinder = async (set, context, found) => {
  const causes = await workloadCauses(set, context, found)
  const stuck = causes.find(({object}) => object && holdsUpRollout(object, set))?.object
  if (!stuck) return causes
  const {name, namespace} = stuck.metadata
  const message = `Pod/${name} is of an old revision, and is not replaced until it is ready or deleted`
  const hint = kubectl(['delete', 'pod', name], namespace)
  return [{...leafOn(found, 'StuckOnOldRevision', message), hint}, ...causes]
}
