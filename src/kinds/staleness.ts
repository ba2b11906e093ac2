import type {Condition} from '../model/conditions.js'
import {numberAt, textAt} from '../model/fields.js'
import type {KubeObject} from '../model/object.js'
import {pending, type Verdict} from '../model/verdict.js'

function lagging(
  object: KubeObject,
  observed: number | undefined,
  subject: string,
  basis: string,
): Verdict | undefined {
  const generation = numberAt(object, 'metadata.generation')
  if (generation === undefined || observed === undefined || observed >= generation) return undefined
  const message =
    observed > 0
      ? `${subject} describes generation ${observed}, and its controller has not yet seen generation ${generation}`
      : `its controller has not yet seen generation ${generation}`
  return pending('StaleGeneration', message, {basis, fact: 'stale'})
}

/** `pending` if the status was written for an older spec. Some write the generation as text: "3", or "3-9f8e7d". */
export function staleStatus(object: KubeObject, path = 'status.observedGeneration'): Verdict | undefined {
  const digits = /^\d+(?=-|$)/.exec(textAt(object, path) ?? '')?.[0]
  return lagging(object, digits ? Number(digits) : numberAt(object, path), 'the status', path)
}

/** `pending` if the condition was written for an older spec. */
export function staleCondition(object: KubeObject, condition: Condition | undefined): Verdict | undefined {
  if (!condition) return undefined
  const {type, status, observedGeneration} = condition
  return lagging(object, observedGeneration, `${type}=${status}`, `observedGeneration of condition ${type}`)
}
