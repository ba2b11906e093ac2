import {objectFinding} from '../../model/finding.js'
import {judgeStatefulPods} from '../../rules/built-in/stateful-set.js'
import {countOf, desiredOf} from '../../rules/built-in/replicas.js'
import type {Inspector} from '../inspection.js'
import {unlessForbidden} from '../attempt.js'
import {membersOf, PODS} from './related.js'

/** Its status is enough once every pod is updated. Short of that, the pods are checked too where the role may read them. */
export const inspectStatefulSet: Inspector = async (set, context) => {
  const verdict = context.judge(set)
  if (verdict.state !== 'ready' || countOf(set, 'updatedReplicas') >= desiredOf(set)) return objectFinding(set, verdict)
  const pods = await unlessForbidden(membersOf(set, PODS, context.read))
  const lag = pods && judgeStatefulPods(set, pods)
  return objectFinding(set, lag ? {...lag, replicas: verdict.replicas} : verdict)
}
