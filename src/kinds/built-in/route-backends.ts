// The Services behind an Ingress or a Gateway API route.

import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asList, asText} from '../../model/fields.js'
import {
  asAdvisory,
  blocks,
  failedAsPending,
  finding,
  objectFinding,
  subjectOf,
  type Finding,
  type Subject,
} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {refOf} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import type {Look} from '../kind.js'
import {failLastingFaults} from '../lasting-faults.js'
import {notSeen, unlessRefused} from '../leaves.js'
import {notFound} from '../named.js'
import {lists, type Read} from '../reads.js'
import {carries, countServing, slicesOf} from './endpoints.js'
import {SERVICES, SLICES} from './related.js'
import type {Service} from './types.js'

export interface ServiceBackend {
  namespace?: string
  name: string
  /** A number or a name of one of the Service's ports. */
  port?: number | string
}

function subjectFor(namespace: string, name: string): Subject {
  return subjectOf({apiVersion: 'v1', kind: 'Service', namespace: namespace || undefined, name})
}

function portFault(service: Service, port: string, reason: string, message: string): Finding {
  const subject = subjectOf(refOf(service))
  const {name, namespace} = service.metadata
  const hint = kubectl(['describe', 'service', name], namespace)
  return {...finding({...subject, id: `${subject.id}#port-${port}`}, pending(reason, message)), hint}
}

/**
 * Can traffic for this port reach something? That differs from the Service's own readiness: a load balancer's address
 * does not matter, and having no selector or being scaled to 0 is no excuse.
 */
async function reach(service: Service, wanted: string, look: Look): Promise<Finding> {
  if (service.metadata.deletionTimestamp || service.spec?.type === 'ExternalName')
    return objectFinding(service, look.judge(service))
  const ports = asList(service.spec?.ports)
  const port = ports.find((each) => String(each.port) === wanted || each.name === wanted)
  if (wanted && !port) {
    const others = listed(ports.map(({name, port}) => (name ? `${port} (${name})` : String(port))))
    return portFault(service, wanted, 'ServicePortNotFound', `it has no port ${wanted}${others && `, only ${others}`}`)
  }
  const slices = await slicesOf(service, look.read)
  if (!slices)
    return withParts(objectFinding(service, ready('Exists', 'exists')), [
      notSeen(subjectOf(refOf(service)), 'EndpointSlice'),
    ])
  if (countServing(slices) === 0)
    return objectFinding(service, pending('NoReadyEndpoints', 'no ready endpoint', {fact: 'noEndpoints'}))
  const serving = countServing(port ? slices.filter((slice) => carries(slice, asText(port.name))) : slices)
  if (serving > 0) return objectFinding(service, ready('EndpointsReady', counted(serving, 'ready endpoint')))
  const target = typeof port?.targetPort === 'string' ? `: no ready pod has a port named ${port.targetPort}` : ''
  return portFault(service, wanted, 'TargetPortNotFound', `no ready endpoint for port ${wanted}${target}`)
}

const backendFinding = oncePerPass(async (look: Look, namespace = '', name = '', port = ''): Promise<Finding> => {
  const subject = subjectFor(namespace, name)
  const services = await attempt(look.read.list({...SERVICES, namespace: namespace || undefined, name}))
  if (services instanceof ReadFault) return unlessRefused(subject, services)
  if (services === 'not-served') return notSeen(subject, 'Service')
  if (!services[0]) return notFound(subject, look.read)
  const found = await attempt(reach(services[0], port, look))
  if (found instanceof ReadFault) return unlessRefused(subject, found)
  const {failAfter} = look.options
  return failAfter === undefined ? found : failLastingFaults(found, failAfter, look)
})

/** A finding for each Service, or for each of its ports that does not work. One that is out of sight is an advisory. */
export async function inspectBackends(backends: readonly ServiceBackend[], look: Look): Promise<Finding[]> {
  const found = await Promise.all(
    backends.map(({namespace = '', name, port = ''}) => backendFinding(look, namespace, name, String(port))),
  )
  const distinct = [...new Map(found.map((each) => [each.id, each])).values()]
  // One backend is enough, so none fails the route while another may yet work.
  return distinct.every(({state}) => state === 'failed') ? distinct : distinct.map(failedAsPending)
}

/** For alternatives: they block only if none of them works. One that is out of sight may be the one that does. */
export function anyOf(found: readonly Finding[], hasOthers = false): readonly Finding[] {
  const forgiven = (each: Finding): Finding => (blocks(each) ? {...asAdvisory(each), fault: undefined} : each)
  if (hasOthers || !found.every(blocks)) return found.map(forgiven)
  return found.some(({fault}) => fault) ? found.map((each) => (each.fault ? each : forgiven(each))) : found
}

export function backendReads(namespace?: string): Read[] {
  return [{...lists(SERVICES, {namespace}), steps: ['pods', 'causes']}, lists(SLICES, {namespace})]
}
