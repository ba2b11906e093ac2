import {booleanAt, recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import {isOwnedBy, type KubeObject} from '../../model/object.js'
import {formatLabels} from '../../model/selector.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'

function byAddress(object: KubeObject, lack: string): Verdict {
  const addresses = recordsAt(object, 'status.loadBalancer.ingress').flatMap(
    (entry) => textAt(entry, 'ip') ?? textAt(entry, 'hostname') ?? [],
  )
  if (addresses.length > 0) return ready('AddressAssigned', `at ${listed(addresses)}`)
  return pending('NoAddress', lack, {since: object.metadata.creationTimestamp})
}

export function judgeIngress(ingress: KubeObject): Verdict {
  return byAddress(ingress, 'no ingress controller has given it an address yet')
}

/** The Service alone. `judgeEndpoints` says whether anything is behind it. */
export function judgeService(service: KubeObject): Verdict {
  const type = textAt(service, 'spec.type')
  if (type === 'ExternalName') return ready(type, `an alias of ${textAt(service, 'spec.externalName') ?? 'nothing'}`)
  return type === 'LoadBalancer'
    ? byAddress(service, 'its load balancer has no address yet')
    : ready('Exists', 'exists')
}

/** Empty if something other than Kubernetes keeps its endpoints. */
export function selectorOf(service: KubeObject): string {
  return formatLabels(recordAt(service, 'spec.selector'))
}

/** `publishNotReadyAddresses` forces `ready` to true, and only `serving` still tells. Unset means true for both. */
function serves(endpoint: Fields): boolean {
  return booleanAt(endpoint, 'conditions.ready') !== false && booleanAt(endpoint, 'conditions.serving') !== false
}

/** The endpoints that are not shutting down. A pod of a dual-stack Service is in two slices, and counts once. */
export function endpointsIn(slices: readonly KubeObject[]): Fields[] {
  const staying = slices
    .flatMap((slice) => recordsAt(slice, 'endpoints'))
    .filter((endpoint) => !booleanAt(endpoint, 'conditions.terminating'))
  return [...new Map(staying.map((endpoint) => [textAt(endpoint, 'targetRef.name') ?? endpoint, endpoint])).values()]
}

/** Without the slices that an earlier Service of the same name left behind. */
export function ownSlices(service: KubeObject, slices: readonly KubeObject[]): KubeObject[] {
  return slices.filter(
    (slice) => !slice.metadata.ownerReferences?.some(({kind}) => kind === 'Service') || isOwnedBy(slice, service),
  )
}

/** The controller lists a pod as ready even if it has no port of the name that the Service targets. */
function unresolvedPorts(service: KubeObject, slices: readonly KubeObject[]): string[] {
  const byController = (slice: KubeObject): boolean =>
    slice.metadata.labels?.['endpointslice.kubernetes.io/managed-by'] === 'endpointslice-controller.k8s.io'
  if (!slices.every(byController)) return []
  const serving = slices.filter((slice) => endpointsIn([slice]).some(serves))
  const carried = new Set(serving.flatMap((slice) => recordsAt(slice, 'ports')).map((port) => textAt(port, 'name')))
  return recordsAt(service, 'spec.ports').flatMap((port) =>
    carried.has(textAt(port, 'name')) ? [] : (textAt(port, 'targetPort') ?? []),
  )
}

/** Ready with at least one endpoint that takes traffic. */
export function judgeEndpoints(service: KubeObject, slices: readonly KubeObject[]): Verdict {
  const endpoints = endpointsIn(slices)
  const serving = endpoints.filter(serves).length
  if (endpoints.length === 0 && !selectorOf(service)) {
    const advisories = [{reason: 'NoEndpoints', message: 'it has no selector, and nothing has given it endpoints'}]
    return ready('NoSelector', 'it has no selector', {advisories})
  }
  if (serving === 0) return pending('NoReadyEndpoints', 'no ready endpoint')
  const unresolved = unresolvedPorts(service, slices)
  const lack = {reason: 'TargetPortNotFound', message: `no ready pod has a port named ${listed(unresolved)}`}
  if (unresolved.length > 0 && unresolved.length === recordsAt(service, 'spec.ports').length) {
    return pending(lack.reason, lack.message)
  }
  return ready('EndpointsReady', counted(serving, 'ready endpoint'), {advisories: unresolved.length > 0 ? [lack] : []})
}
