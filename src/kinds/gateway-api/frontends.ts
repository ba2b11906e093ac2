// Where the clients of an HTTPRoute send their requests, for `--http`.

import {numberAt, recordAt, recordsAt, textAt, textsAt, type Fields} from '../../model/fields.js'
import type {Frontend, Frontends} from '../../model/http.js'
import type {KubeObject} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {coversHost, firstAddress, hostsToAsk} from '../built-in/frontends.js'
import type {Kind, Look} from '../kind.js'
import {isGateway, listenersFor, parentReads} from './attachment.js'
import {parentRefFrom, parentsOf, type ParentRef} from './parent-ref.js'
import {GATEWAY_API} from './status.js'

function find({group, kind, namespace, name}: ParentRef, {read}: Look): Promise<KubeObject | undefined> {
  return findObject(read, {group, kind, namespace, name})
}

/** A ListenerSet is served at the address of its Gateway. Other types of address mean something only to a controller. */
async function addressOf(parent: KubeObject, look: Look): Promise<string | undefined> {
  const above = recordAt(parent, 'spec.parentRef')
  const gateway = above ? await find(parentRefFrom(parent, above), look) : parent
  const dialled = recordsAt(gateway, 'status.addresses').filter(
    ({type = 'IPAddress'}) => type === 'IPAddress' || type === 'Hostname',
  )
  return firstAddress(dialled.flatMap((each) => textAt(each, 'value') ?? []))
}

/** Of each pair that meets, the narrower. */
function sharedHosts(route: KubeObject, listener: Fields): string[] {
  const [own, hosts] = [textAt(listener, 'hostname'), textsAt(route, 'spec.hostnames')]
  if (!own) return hosts
  if (hosts.length === 0) return [own]
  return hosts.flatMap((host) => (coversHost(own, host) ? host : coversHost(host, own) ? own : []))
}

async function frontendsAt(route: KubeObject, parent: ParentRef, look: Look): Promise<Frontend[]> {
  const gateway = await find(parent, look)
  if (!gateway) return []
  const address = await addressOf(gateway, look)
  return listenersFor(route, parent, gateway).flatMap((listener) => {
    const [protocol, port] = [textAt(listener, 'protocol'), numberAt(listener, 'port')]
    const hosts = sharedHosts(route, listener)
    const meets = hosts.length > 0 || !textAt(listener, 'hostname')
    if (!port || !meets || (protocol !== 'HTTP' && protocol !== 'HTTPS')) return []
    return hostsToAsk(hosts).map((host) => ({secure: protocol === 'HTTPS', address, port, host}))
  })
}

/** One for each host at each address: over HTTPS if it is served so, since plain HTTP then often only redirects. */
async function routeFrontends(route: KubeObject, look: Look): Promise<Frontends> {
  const parents = parentsOf(route).filter(isGateway)
  const all = (await Promise.all(parents.map((parent) => frontendsAt(route, parent, look)))).flat()
  const chosen = new Map<string, Frontend>()
  for (const frontend of all.toSorted((a, b) => Number(b.secure) - Number(a.secure))) {
    const key = `${frontend.address} ${frontend.host}`
    if (!chosen.has(key)) chosen.set(key, frontend)
  }
  return chosen.size > 0 ? [...chosen.values()] : {lack: 'it is attached to no HTTP or HTTPS listener of a Gateway'}
}

export const httpRouteKind: Kind = {
  match: `HTTPRoute.${GATEWAY_API}`,
  frontends: routeFrontends,
  reads: {named: 'its Gateways', frontends: (route) => parentReads(route).map((read) => ({...read, steps: []}))},
}
