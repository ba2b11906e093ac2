import {conditionOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'

/** It may be new, or the controller may be down. */
export function notPickedUp(): Verdict {
  return pending('NoStatus', 'cert-manager has not reported on it yet', {fact: 'noStatus'})
}

/** The whole rule for issuers, which cert-manager retries for ever, and the start of the others. */
export function judgeReadyCondition(object: KubeObject): Verdict {
  const condition = conditionOf(object, 'Ready')
  if (!condition) return notPickedUp()
  const {status, reason, since} = condition
  const message = condition.message?.trim() ?? `Ready is ${status}`
  return status === 'True'
    ? ready(reasonFrom(reason, 'Ready'), message, {since})
    : pending(reasonFrom(reason, 'NotReady'), message, {
        since,
        fact: reason === 'Expired' ? 'unattended' : reason === 'Pending' ? 'unexplained' : undefined,
      })
}
