import {conditionOf, conditionsOf, type Condition} from '../model/conditions.js'
import {numberAt, textAt} from '../model/fields.js'
import {parseApiVersion, type KubeObject} from '../model/object.js'
import {pending, reasonFrom, type Verdict} from '../model/verdict.js'

/** How far a controller is with the current generation. `perhaps`: its conditions name no generation. */
type Uptake = 'seen' | 'perhaps' | 'unseen'

// Cluster API, CAPA and Flux raise status.observedGeneration only after a reconcile that succeeds, but write their
// conditions after each one. Kubernetes' own controllers write both together.
// https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047/core/reconcilers/machinedeployment/machinedeployment_controller.go#L209
function uptakeOf(object: KubeObject): Uptake {
  if (!parseApiVersion(object.apiVersion).group.includes('.')) return 'unseen'
  const conditions = [...conditionsOf(object), ...conditionsOf(object, 'status.v1beta2.conditions')]
  const generations = conditions.flatMap(({observedGeneration}) => observedGeneration || [])
  if (generations.some((each) => each >= (object.metadata.generation ?? 0))) return 'seen'
  return generations.length === 0 && conditions.length > 0 ? 'perhaps' : 'unseen'
}

function lagging(
  object: KubeObject,
  observed: number | undefined,
  subject: string,
  basis: string,
): Verdict | undefined {
  const generation = numberAt(object, 'metadata.generation')
  if (generation === undefined || observed === undefined || observed >= generation) return undefined
  const lag = `its controller has not ${uptakeOf(object) === 'unseen' ? 'yet seen' : 'finished with'} generation ${generation}`
  const message = observed > 0 ? `${subject} describes generation ${observed}, and ${lag}` : lag
  return pending('StaleGeneration', message, {basis, fact: 'stale'})
}

function readyObjection(object: KubeObject): Verdict | undefined {
  const {status, reason, message, since, severity} = conditionOf(object, 'Ready') ?? {}
  if (status !== 'False') return undefined
  return pending(reasonFrom(reason, 'NotReady'), message ?? reason ?? 'Ready is False', {since, severity})
}

/** Keeps the error that may be why the status stays behind. It may also be an older spec's, so it is never `failed`. */
function withObjection(object: KubeObject, stale: Verdict, own = readyObjection(object)): Verdict {
  const uptake = uptakeOf(object)
  if (!own || uptake === 'unseen' || staleCondition(object, conditionOf(object, 'Ready'))) return stale
  if (own.state === 'ready') return uptake === 'seen' ? {...stale, advisories: own.advisories} : stale
  if (own.state === 'unknown' || own.fact === 'noStatus' || own.fact === 'stale') return stale
  const {reason, since, severity} = own
  const isCurrent = uptake === 'seen' || severity !== undefined
  return {...stale, ...(isCurrent && {reason, since, severity}), message: `${own.message}; ${stale.message}`}
}

/** `pending` if the status was written for an older spec. `own` is the verdict on that status, if there is one. */
export function staleStatus(
  object: KubeObject,
  path = 'status.observedGeneration',
  own?: Verdict,
): Verdict | undefined {
  // Some write the generation as text: "3", or "3-9f8e7d".
  const digits = /^\d+(?=-|$)/.exec(textAt(object, path) ?? '')?.[0]
  const stale = lagging(object, digits ? Number(digits) : numberAt(object, path), 'the status', path)
  return stale && withObjection(object, stale, own)
}

/** `pending` if the condition was written for an older spec. */
export function staleCondition(object: KubeObject, condition: Condition | undefined): Verdict | undefined {
  if (!condition) return undefined
  const {type, status, observedGeneration} = condition
  return lagging(object, observedGeneration, `${type}=${status}`, `observedGeneration of condition ${type}`)
}
