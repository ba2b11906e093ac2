import {conditionOf} from '../model/conditions.js'
import {textAt, textsAt} from '../model/fields.js'
import {groupKind, type KubeObject} from '../model/object.js'
import {pending, type Rule, type RuleTable, type Verdict} from '../model/verdict.js'
import {listed} from '../model/words.js'
import {builtInRules} from './built-in/index.js'
import {certManagerRules} from './cert-manager/index.js'
import {clusterApiRules} from './cluster-api/index.js'
import {readStatus, type Definition} from './general/index.js'
import {staleCondition, staleStatus} from './staleness.js'

export interface JudgeOptions {
  /** From `--rules`. They replace ours. */
  userRules?: RuleTable
  /** What the cluster says about a custom kind. */
  definition?: Definition
}

function lookUp(table: RuleTable | undefined, key: string): Rule | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined
}

/** The rule that is written for this object's kind, if there is one. */
export function ruleFor(object: KubeObject, userRules?: RuleTable): Rule | undefined {
  const key = groupKind(object)
  return (
    lookUp(userRules, key) ?? lookUp(builtInRules, key) ?? lookUp(clusterApiRules, key) ?? lookUp(certManagerRules, key)
  )
}

/** `pending` once deletion has begun. */
export function terminating(object: KubeObject): Verdict | undefined {
  const since = textAt(object, 'metadata.deletionTimestamp')
  if (!since) return undefined
  const finalizers = textsAt(object, 'metadata.finalizers')
  const held = finalizers.length
    ? `, held by finalizer${finalizers.length > 1 ? 's' : ''} ${listed(finalizers, 5)}`
    : ''
  return pending('Terminating', `being deleted${held}`, {since})
}

/** What holds for every kind: an object that is going away, or whose status is out of date, is not ready. */
export function withLifecycle(object: KubeObject, own: Verdict): Verdict {
  const counts = own.replicas && {replicas: own.replicas}
  const deletion = terminating(object)
  // A family may have its own word for it, as EKS has.
  if (deletion) return {...deletion, ...counts, ...(/^deleting$/i.test(own.reason) && {reason: own.reason})}

  const stale = staleStatus(object) ?? staleCondition(object, conditionOf(object, 'Ready'))
  // A paused controller never catches up, so the pause is the better answer.
  const paused = own.state === 'pending' && /^(paused|suspended)$/i.test(own.reason)
  return stale && !paused ? {...stale, ...counts} : own
}

/** The verdict on one object alone. */
export function judge(object: KubeObject, now: number, {userRules, definition}: JudgeOptions = {}): Verdict {
  const rule = ruleFor(object, userRules)
  return withLifecycle(object, rule ? rule(object, now) : readStatus(object, now, definition))
}
