import {advisoryOn, objectFinding, withParts} from '../../model/finding.js'
import {judgeStatefulPods} from '../../rules/built-in/stateful-set.js'
import {countOf, desiredOf} from '../../rules/built-in/replicas.js'
import {notSeen, type Inspector} from '../inspection.js'
import {unlessForbidden} from '../attempt.js'
import {membersOf, PODS} from './related.js'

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
