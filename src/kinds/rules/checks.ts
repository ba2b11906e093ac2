// One expression of a rule, and the words of its verdict.

import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {isSecret} from '../../model/secrets.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import type {Expression} from './cel.js'
import {decide, describeExpression} from './decision.js'

/** Each is plain text, or CEL that gives it. */
export interface RuleWording {
  reason?: Expression | string
  message?: Expression | string
  /** Follows the message after a colon, if the object has it. */
  detail?: Expression | string
}

export interface RuleCheck extends RuleWording {
  finding: keyof typeof VERDICTS
  test: Expression
}

const VERDICTS = {
  ready: ready('Current'),
  pending: pending('InProgress'),
  paused: pending('Paused', '', {fact: 'paused'}),
  stale: pending('StaleGeneration', '', {fact: 'stale'}),
  failed: failed('Failed'),
  advisory: ready('Advisory'),
}

// Annotations go too, since last-applied-configuration repeats the values.
function withoutValues({apiVersion, kind, type, metadata}: KubeObject): KubeObject {
  return {apiVersion, kind, type, metadata: {...metadata, annotations: {}}}
}

/** Words that cannot be evaluated give way to ours: they never change a state. */
export function worded(verdict: Verdict, wording: RuleWording, object: KubeObject, now: number): Verdict {
  const [reason, message = verdict.message, detail] = [wording.reason, wording.message, wording.detail].map((text) => {
    if (typeof text !== 'object') return text
    const evaluation = text.evaluate(isSecret(object) ? withoutValues(object) : object, now)
    return textAt(evaluation, 'value')
  })
  return {...verdict, reason: reasonFrom(reason, verdict.reason), message: detail ? `${message}: ${detail}` : message}
}

/** The verdict of a check that holds. `label` names the check, for when it has no message. */
export function verdictOfCheck(check: RuleCheck, object: KubeObject, now: number, label: string): Verdict {
  const message = describeExpression(check.test, object, label, true)
  return worded({...VERDICTS[check.finding], message, basis: check.test.field}, check, object, now)
}

/** Nothing if the check is false, or reads a field that is not there. */
export function tryCheck(check: RuleCheck, object: KubeObject, now: number): Verdict | undefined {
  const label = `the rule's check for "${check.finding}"`
  const holds = decide(check.test, object, now, label)
  if (holds === true) return verdictOfCheck(check, object, now, label)
  return holds && holds.state === 'unknown' ? holds : undefined
}
