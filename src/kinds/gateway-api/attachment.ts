// Whether the Gateway that a route names, and the listeners that it uses there, work.

import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {recordAt, recordsAt, textAt, textsAt, type Fields} from '../../model/fields.js'
import {blocks, subjectOf, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import {coversHost} from '../built-in/frontends.js'
import {anyOf} from '../built-in/route-backends.js'
import type {Look} from '../kind.js'
import {leafOn, notSeen, unlessRefused} from '../leaves.js'
import {notFound} from '../named.js'
import {ANYWHERE, inspects, lists, type Read} from '../reads.js'
import {gatewayKind, narrowedTo} from './gateway.js'
import {parentRefFrom, parentsOf, type ParentRef} from './parent-ref.js'
import {GATEWAY_API} from './status.js'

const PROTOCOLS: Readonly<Record<string, RegExp>> = {
  HTTPRoute: /^HTTPS?$/,
  GRPCRoute: /^HTTPS?$/,
  TLSRoute: /^TLS$/,
  TCPRoute: /^(TCP|TLS)$/,
  UDPRoute: /^UDP$/,
}

function admits(listener: Fields, route: KubeObject, {namespace}: ParentRef): boolean {
  const host = textAt(listener, 'hostname')
  const hosts = textsAt(route, 'spec.hostnames')
  const from = textAt(listener, 'allowedRoutes.namespaces.from') ?? 'Same'
  return (
    (PROTOCOLS[route.kind]?.test(textAt(listener, 'protocol') ?? '') ?? true) &&
    (from !== 'Same' || namespace === route.metadata.namespace) &&
    (!host || hosts.length === 0 || hosts.some((each) => coversHost(host, each) || coversHost(each, host)))
  )
}

/** The listeners that take the route's traffic. Whether any does is for its controller to say. */
export function listenersFor(route: KubeObject, parent: ParentRef, gateway: KubeObject): Fields[] {
  const named = recordsAt(gateway, 'spec.listeners').filter(
    ({name, port}) => (parent.sectionName ?? name) === name && (parent.port ?? port) === port,
  )
  const admitting = named.filter((listener) => admits(listener, route, parent))
  return admitting.length > 0 ? admitting : named
}

const narrowed = new WeakMap<KubeObject, Map<string | undefined, KubeObject>>()

/** Each view of a Gateway is made once, so that all its routes share one look at it. */
function inspectListener(gateway: KubeObject, name: string | undefined, look: Look): Promise<Finding> {
  const views = narrowed.get(gateway) ?? new Map<string | undefined, KubeObject>()
  const view = views.get(name) ?? narrowedTo(gateway, name)
  narrowed.set(gateway, views.set(name, view))
  return look.inspect(view)
}

/** The object, or else the finding on why it is not to be had. */
const lookUp = oncePerPass(
  async (look: Look, group = '', kind = '', within, name = ''): Promise<{object: KubeObject} | {lack: Finding}> => {
    const namespace = within || undefined
    const subject = subjectOf({apiVersion: `${group}/v1`, kind, namespace, name})
    const objects = await attempt(look.read.list({group, kind, namespace, name}))
    if (objects instanceof ReadFault) return {lack: unlessRefused(subject, objects)}
    if (objects === 'not-served' && !look.read.live) return {lack: notSeen(subject, kind)}
    const [object] = objects === 'not-served' ? [] : objects
    return object ? {object} : {lack: notFound(subject, look.read)}
  },
)

function findParent({group, kind, namespace = '', name}: ParentRef, look: Look): ReturnType<typeof lookUp> {
  return lookUp(look, group, kind, namespace, name)
}

async function listenerFindings(
  route: KubeObject,
  parent: ParentRef,
  gateway: KubeObject,
  look: Look,
): Promise<readonly Finding[]> {
  const names = listenersFor(route, parent, gateway).flatMap((listener) => textAt(listener, 'name') ?? [])
  const whole = await inspectListener(gateway, undefined, look)
  const wanted = [parent.sectionName, parent.port && `on port ${parent.port}`].filter(Boolean).join(' ')
  if (names.length === 0 && wanted) {
    const lack = leafOn(whole, 'ListenerNotFound', `it has no listener ${wanted}`)
    return [{...lack, id: `${lack.id}/${wanted}`}]
  }
  const listeners = await Promise.all(
    names.map(async (name) => ({...(await inspectListener(gateway, name, look)), id: `${whole.id}#listener-${name}`})),
  )
  // A fault of the whole Gateway is told once, unless a listener's certificate may be what causes it.
  if (listeners.length === 0 || (blocks(whole) && !listeners.some(({parts}) => parts.some(blocks)))) return [whole]
  return anyOf(listeners)
}

export function isGateway({kind, group}: ParentRef): boolean {
  return [gatewayKind.match].flat().includes(`${kind}.${group}`)
}

/** None for a parent that is no Gateway, such as the Service of a mesh. */
export async function inspectParent(route: KubeObject, parent: ParentRef, look: Look): Promise<readonly Finding[]> {
  if (!isGateway(parent)) return []
  const found = await findParent(parent, look)
  if ('lack' in found) return [found.lack]
  const listeners = await listenerFindings(route, parent, found.object, look)
  const above = recordAt(found.object, 'spec.parentRef')
  if (!above) return listeners
  // A ListenerSet adds its listeners to a Gateway.
  const host = await findParent(parentRefFrom(found.object, above), look)
  return [...listeners, 'lack' in host ? host.lack : await inspectListener(host.object, undefined, look)]
}

export function parentReads(route: KubeObject): Read[] {
  const gateways = `Gateway.${GATEWAY_API}`
  // A Gateway is often in another namespace, and only the route says which.
  if (!route.spec) return [inspects(gateways), {...inspects(gateways, ANYWHERE), steps: ['inspect']}]
  return parentsOf(route)
    .filter(isGateway)
    .flatMap((parent) => [inspects(parent), ...(parent.kind === 'Gateway' ? [] : [lists(gateways, ANYWHERE)])])
}
