import {asList, asText} from '../../model/fields.js'
import {isOwnedBy} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {formatLabels} from '../../model/selector.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import {SLICES} from './related.js'
import type {Endpoint, EndpointSlice, Service} from './types.js'

/** Empty if something other than Kubernetes keeps its endpoints. */
export function selectorOf(service: Service): string {
  return formatLabels(service.spec?.selector)
}

/** `publishNotReadyAddresses` forces `ready` to true, and only `serving` still tells. Unset means true for both. */
function serves({conditions}: Endpoint): boolean {
  return conditions?.ready !== false && conditions?.serving !== false
}

/** The endpoints that are not shutting down. A pod of a dual-stack Service is in two slices, and counts once. */
export function endpointsIn(slices: readonly EndpointSlice[]): Endpoint[] {
  const staying = slices
    .flatMap((slice) => asList(slice.endpoints))
    .filter((endpoint) => endpoint.conditions?.terminating !== true)
  return [...new Map(staying.map((endpoint) => [asText(endpoint.targetRef?.name) ?? endpoint, endpoint])).values()]
}

/** Without the slices that an earlier Service of the same name left behind. */
export function ownSlices(service: Service, slices: readonly EndpointSlice[]): EndpointSlice[] {
  return slices.filter(
    (slice) => !slice.metadata.ownerReferences?.some(({kind}) => kind === 'Service') || isOwnedBy(slice, service),
  )
}

/** Undefined if `--local` input holds no EndpointSlice. */
export async function slicesOf(service: Service, read: Reader): Promise<EndpointSlice[] | undefined> {
  const {namespace, name} = service.metadata
  const labels = `kubernetes.io/service-name=${name}`
  const slices = await read.list({...SLICES, namespace, labels})
  if (slices === 'not-served') return read.live ? [] : undefined
  return ownSlices(service, slices)
}

function isByController({metadata}: EndpointSlice): boolean {
  return metadata.labels?.['endpointslice.kubernetes.io/managed-by'] === 'endpointslice-controller.k8s.io'
}

/** The controller leaves the port out for pods that lack the named target port. A slice made by hand may list none. */
export function carries(slice: EndpointSlice, portName: string | undefined): boolean {
  const ports = asList(slice.ports)
  return ports.length > 0 ? ports.some(({name}) => asText(name) === portName) : !isByController(slice)
}

export function countServing(slices: readonly EndpointSlice[]): number {
  return endpointsIn(slices).filter(serves).length
}

/** The controller lists a pod as ready even if it has no port of the name that the Service targets. */
function unresolvedPorts(service: Service, slices: readonly EndpointSlice[]): string[] {
  if (!slices.every(isByController)) return []
  const serving = slices.filter((slice) => countServing([slice]) > 0)
  const carried = new Set(serving.flatMap((slice) => asList(slice.ports)).map((port) => asText(port.name)))
  return asList(service.spec?.ports).flatMap((port) =>
    carried.has(asText(port.name)) ? [] : typeof port.targetPort === 'string' ? (asText(port.targetPort) ?? []) : [],
  )
}

/** Ready with at least one endpoint that takes traffic. */
export function judgeEndpoints(service: Service, slices: readonly EndpointSlice[]): Verdict {
  const endpoints = endpointsIn(slices)
  const serving = endpoints.filter(serves).length
  if (endpoints.length === 0 && !selectorOf(service)) {
    const advisories = [{reason: 'NoEndpoints', message: 'it has no selector, and nothing has given it endpoints'}]
    return ready('NoSelector', 'it has no selector', {advisories})
  }
  if (serving === 0) return pending('NoReadyEndpoints', 'no ready endpoint', {fact: 'noEndpoints'})
  const unresolved = unresolvedPorts(service, slices)
  const lack = {reason: 'TargetPortNotFound', message: `no ready pod has a port named ${listed(unresolved)}`}
  if (unresolved.length > 0 && unresolved.length === asList(service.spec?.ports).length) {
    return pending(lack.reason, lack.message)
  }
  return ready('EndpointsReady', counted(serving, 'ready endpoint'), {advisories: unresolved.length > 0 ? [lack] : []})
}
