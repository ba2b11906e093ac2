import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asText} from '../../model/fields.js'
import {finding, objectFinding, subjectOf, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {refOf, titleOf, type KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {besideOwnReason, leafOn, notSeen, unreadyAmong} from '../leaves.js'
import {inspects, lists} from '../reads.js'
import {hasFinished} from './containers.js'
import {countServing, endpointsIn, judgeEndpoints, selectorOf, slicesOf} from './endpoints.js'
import {serviceFrontends} from './frontends.js'
import {judgeAddress} from './load-balancer.js'
import {POD_MAKERS, PODS, SLICES, workloadsMaking} from './related.js'
import {desiredOf} from './replicas.js'
import type {Service, Workload} from './types.js'
import {unreadyPods} from './workload.js'

/** The Service alone. `judgeEndpoints` says whether anything is behind it. */
function judgeService(service: Service): Verdict {
  const type = asText(service.spec?.type)
  if (type === 'ExternalName') return ready(type, `an alias of ${asText(service.spec?.externalName) ?? 'nothing'}`)
  return type === 'LoadBalancer'
    ? judgeAddress(service, 'its load balancer has no address yet')
    : ready('Exists', 'exists')
}

function isIdle(workload: Workload, look: Look): boolean {
  // Only a DaemonSet's status can tell that it wants no pod.
  return desiredOf(workload) === 0 && (workload.kind !== 'DaemonSet' || look.judge(workload).state === 'ready')
}

async function scaledToZero(service: Service, look: Look): Promise<Verdict | undefined> {
  const workloads = await attempt(workloadsMaking(selectorOf(service), service.metadata.namespace, look.read))
  // That it has no ready endpoint was seen; only the excuse was not.
  if (workloads instanceof ReadFault) return undefined
  if (workloads.length === 0 || !workloads.every((workload) => isIdle(workload, look))) return undefined
  const names = listed(workloads.map(refOf).map(titleOf))
  const advisory = {reason: 'ScaledToZero', message: `no endpoint, with ${names} scaled to 0`}
  return ready(advisory.reason, advisory.message, {fact: 'scaledToZero', advisories: [advisory]})
}

async function endpointsVerdict(service: Service, look: Look): Promise<Verdict | undefined> {
  const slices = await slicesOf(service, look.read)
  if (!slices) return undefined
  const verdict = judgeEndpoints(service, slices)
  if (verdict.state === 'ready' || endpointsIn(slices).length > 0) return verdict
  return (await scaledToZero(service, look)) ?? verdict
}

/** A Service is ready when traffic to it reaches something. */
async function inspectService(service: Service, look: Look, alone: Finding): Promise<Finding> {
  if (alone.state !== 'ready' || service.spec?.type === 'ExternalName') return alone
  const backends = await endpointsVerdict(service, look)
  if (!backends) return withParts(alone, [notSeen(alone, 'EndpointSlice')])
  const hasAddress = backends.state === 'ready' && service.spec?.type === 'LoadBalancer'
  return objectFinding(service, hasAddress ? {...backends, message: `${backends.message}, ${alone.message}`} : backends)
}

async function whyNoEndpoints(service: Service, look: Look, found: Finding): Promise<Finding[]> {
  const {namespace} = service.metadata
  const labels = selectorOf(service)
  if (!labels) return []
  const pods = await look.read.list({...PODS, namespace, labels})
  const live = pods === 'not-served' ? [] : pods.filter((pod) => !hasFinished(pod))
  if (live.length > 0) return unreadyPods(found, Promise.resolve(live), look)

  const workloads = await workloadsMaking(labels, namespace, look.read)
  const wanting = workloads.filter((workload) => !isIdle(workload, look))
  if (wanting.length > 0) return unreadyAmong(wanting, look)
  const idle = pending('ScaledToZero', 'scaled to 0, so its Service has no endpoint')
  if (workloads.length > 0) return workloads.map((each) => finding(subjectOf(refOf(each)), idle))
  if (pods === 'not-served') return []
  const hint = kubectl(['get', 'pods', '--show-labels'], namespace)
  return [{...leafOn(found, 'NoMatchingPods', `no pod matches the selector ${labels}`), hint}]
}

/** While nothing serves it: the pods that are meant to, without those of a revision that is being replaced. */
async function awaitedPods(service: Service, look: Look): Promise<readonly KubeObject[]> {
  const {namespace} = service.metadata
  const labels = selectorOf(service)
  if (!labels || countServing((await slicesOf(service, look.read)) ?? []) > 0) return []
  const workloads = await workloadsMaking(labels, namespace, look.read)
  if (workloads.length === 0) return listOrNone(look.read, {...PODS, namespace, labels})
  const current = workloads.filter((workload) => look.judge(workload).fact !== 'stale')
  return (await Promise.all(current.map((workload) => look.podsOf(workload)))).flat()
}

const serviceCauses: CauseFinder<Service> = async (service, look, found) => {
  if (found.fact === 'noEndpoints') return whyNoEndpoints(service, look, found)
  // Failing by --fail-after clears the fact.
  if (!found.fact && look.options.failAfter !== undefined) return unreadyAmong(await awaitedPods(service, look), look)
  if (found.fact !== 'unexplained' || (await endpointsVerdict(service, look))?.fact !== 'noEndpoints') return []
  return besideOwnReason(found, await whyNoEndpoints(service, look, found))
}

export const serviceKind: Kind<Service> = {
  match: 'Service',
  judge: judgeService,
  inspect: inspectService,
  frontends: serviceFrontends,
  causes: serviceCauses,
  pods: awaitedPods,
  reads: {
    inspect: [SLICES, ...POD_MAKERS].map((kind) => lists(kind)),
    pods: [PODS, ...POD_MAKERS].map((kind) => lists(kind)),
    causes: [lists(SLICES), ...[PODS, ...POD_MAKERS].map((kind) => inspects(kind))],
  },
}
