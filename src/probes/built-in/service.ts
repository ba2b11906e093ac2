import {endpointsIn, judgeEndpoints, ownSlices, selectorOf} from '../../kinds/built-in/network.js'
import {hasFinished} from '../../kinds/built-in/pod.js'
import {desiredOf} from '../../kinds/built-in/replicas.js'
import {notSeen, type CauseFinder, type InspectContext, type Inspector} from '../../kinds/kind.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {recordAt, recordsAt, textAt} from '../../model/fields.js'
import {asAdvisory, finding, objectFinding, subjectOf, withParts, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {refOf, titleOf, type KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {besideOwnReason, isUnready, leafOn} from './leaves.js'
import {inspectNamed} from './named.js'
import {PODS, workloadsMaking} from './related.js'
import {unreadyAmong, unreadyPods} from './workload.js'

const SERVICES = {group: '', kind: 'Service'}

function isIdle(workload: KubeObject, context: InspectContext): boolean {
  // Only a DaemonSet's status can tell that it wants no pod.
  return desiredOf(workload) === 0 && (workload.kind !== 'DaemonSet' || context.judge(workload).state === 'ready')
}

async function scaledToZero(service: KubeObject, context: InspectContext): Promise<Verdict | undefined> {
  const workloads = await attempt(workloadsMaking(selectorOf(service), service.metadata.namespace, context.read))
  // That it has no ready endpoint was seen; only the excuse was not.
  if (workloads instanceof ReadFault) return undefined
  if (workloads.length === 0 || !workloads.every((workload) => isIdle(workload, context))) return undefined
  const names = listed(workloads.map(refOf).map(titleOf))
  const advisory = {reason: 'ScaledToZero', message: `no endpoint, with ${names} scaled to 0`}
  return ready(advisory.reason, advisory.message, {advisories: [advisory]})
}

async function judgeBackends(service: KubeObject, context: InspectContext): Promise<Verdict | undefined> {
  const {namespace, name} = service.metadata
  const labels = `kubernetes.io/service-name=${name}`
  const listing = await context.read.list({group: 'discovery.k8s.io', kind: 'EndpointSlice', namespace, labels})
  if (listing === 'not-served' && !context.read.live) return undefined
  const slices = listing === 'not-served' ? [] : ownSlices(service, listing)
  const verdict = judgeEndpoints(service, slices)
  if (verdict.state === 'ready' || endpointsIn(slices).length > 0) return verdict
  return (await scaledToZero(service, context)) ?? verdict
}

/** A Service is ready when traffic to it reaches something. */
export const inspectService: Inspector = async (service, context) => {
  const own = context.judge(service)
  const alone = objectFinding(service, own)
  if (own.state !== 'ready' || own.reason === 'ExternalName') return alone
  const backends = await judgeBackends(service, context)
  if (!backends) return withParts(alone, [notSeen(alone, 'EndpointSlice')])
  const hasAddress = backends.state === 'ready' && own.reason === 'AddressAssigned'
  return objectFinding(service, hasAddress ? {...backends, message: `${backends.message}, ${own.message}`} : backends)
}

async function whyNoEndpoints(service: KubeObject, context: InspectContext, found: Finding): Promise<Finding[]> {
  const {namespace} = service.metadata
  const labels = selectorOf(service)
  if (!labels) return []
  const pods = await context.read.list({...PODS, namespace, labels})
  const live = pods === 'not-served' ? [] : pods.filter((pod) => !hasFinished(pod))
  if (live.length > 0) return unreadyPods(found, Promise.resolve(live), context)

  const workloads = await workloadsMaking(labels, namespace, context.read)
  const wanting = workloads.filter((workload) => !isIdle(workload, context))
  if (wanting.length > 0) return unreadyAmong(wanting, context)
  const idle = pending('ScaledToZero', 'scaled to 0, so its Service has no endpoint')
  if (workloads.length > 0) return workloads.map((each) => finding(subjectOf(refOf(each)), idle))
  if (pods === 'not-served') return []
  const hint = kubectl(['get', 'pods', '--show-labels'], namespace)
  return [{...leafOn(found, 'NoMatchingPods', `no pod matches the selector ${labels}`), hint}]
}

export const serviceCauses: CauseFinder = async (service, context, found) => {
  if (found.reason === 'NoReadyEndpoints') return whyNoEndpoints(service, context, found)
  if (found.reason !== 'NoAddress' || (await judgeBackends(service, context))?.reason !== 'NoReadyEndpoints') return []
  return besideOwnReason(found, await whyNoEndpoints(service, context, found))
}

async function unreadyBackends(ingress: KubeObject, context: InspectContext): Promise<Finding[]> {
  const paths = recordsAt(ingress, 'spec.rules').flatMap((rule) => recordsAt(rule, 'http.paths'))
  const backends = [recordAt(ingress, 'spec.defaultBackend'), ...paths.map((path) => path.backend)]
  const names = new Set(backends.flatMap((backend) => textAt(backend, 'service.name') ?? []))
  const {namespace} = ingress.metadata
  const services = await Promise.all([...names].map((name) => inspectNamed({...SERVICES, namespace, name}, context)))
  return services.flat().filter(isUnready)
}

/** An Ingress with an address routes all that it can, so a backend that is down is an advisory. */
export const inspectIngress: Inspector = async (ingress, context) => {
  const found = objectFinding(ingress, context.judge(ingress))
  if (isUnready(found)) return found
  // The verdict does not rest on these reads, so their faults are not the Ingress's.
  const backends = (await unreadyBackends(ingress, context)).map((backend) => ({...backend, fault: undefined}))
  return withParts(found, backends.map(asAdvisory))
}

export const ingressCauses: CauseFinder = async (ingress, context, found) =>
  found.reason === 'NoAddress' ? besideOwnReason(found, await unreadyBackends(ingress, context)) : []

export const apiServiceCauses: CauseFinder = async (apiService, context) => {
  const namespace = textAt(apiService, 'spec.service.namespace')
  const name = textAt(apiService, 'spec.service.name')
  if (!name) return []
  // Being scaled to 0 excuses a Service, but not the API that it serves.
  const excused = pending('NoReadyEndpoints', 'no ready endpoint')
  return (await inspectNamed({...SERVICES, namespace, name}, context))
    .map((found) => (found.object && found.reason === 'ScaledToZero' ? objectFinding(found.object, excused) : found))
    .filter(isUnready)
}
