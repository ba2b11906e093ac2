// Where the clients of an Ingress or a Service send their requests, for `--http`.

import {asList, asText, numberAt, textsAt} from '../../model/fields.js'
import type {Frontend, Frontends} from '../../model/http.js'
import type {Ingress, Json, Service} from './types.js'

const ALB = 'alb.ingress.kubernetes.io'

type PublishedAddress = Json<{ip: string; hostname: string}>
type ServicePort = NonNullable<NonNullable<Service['spec']>['ports']>[number]

/** The first, but IPv6 last, since many clients have no route to it. */
export function firstAddress(addresses: readonly string[]): string | undefined {
  return addresses.find((address) => !address.includes(':')) ?? addresses[0]
}

function publishedAddress({status}: Service | Ingress): string | undefined {
  const published = asList<PublishedAddress>(status?.loadBalancer?.ingress)
  return firstAddress(published.flatMap(({ip, hostname}) => asText(ip) ?? asText(hostname) ?? []))
}

export function coversHost(pattern: string, host: string): boolean {
  return pattern === host || (pattern.startsWith('*.') && host.endsWith(pattern.slice(1)))
}

/** A wildcard is asked, under a name that it covers, only if there is no other host. With no host at all, the address is. */
export function hostsToAsk(hosts: readonly string[]): (string | undefined)[] {
  const named = hosts.filter((host) => !host.startsWith('*'))
  const asked = named.length > 0 ? named : hosts.map((host) => host.replace('*', 'readiness'))
  return asked.length > 0 ? [...new Set(asked)] : [undefined]
}

/**
 * The AWS Load Balancer Controller takes its listeners from annotations.
 * https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/pkg/ingress/model_build_listener.go
 */
function albListener({metadata: {annotations}}: Ingress): Pick<Frontend, 'secure' | 'port'> | undefined {
  const written = annotations?.[`${ALB}/listen-ports`]
  if (!written) return annotations?.[`${ALB}/certificate-arn`] ? {secure: true, port: 443} : undefined
  try {
    const entries = JSON.parse(written) as unknown[]
    const [https, http] = ['HTTPS', 'HTTP'].map((key) => entries.map((each) => numberAt(each, key)).find(Boolean))
    const port = https ?? http
    return port ? {secure: !!https, port} : undefined
  } catch {
    // The controller refuses it too, and leaves its listeners as they were.
    return undefined
  }
}

export function ingressFrontends(ingress: Ingress): Frontend[] {
  const tls = asList(ingress.spec?.tls).map((entry) => textsAt(entry, 'hosts'))
  const ruled = asList(ingress.spec?.rules).flatMap(({host}) => asText(host) ?? [])
  return hostsToAsk(ruled.length > 0 ? ruled : tls.flat()).map((host) => {
    const secure = tls.some((hosts) => hosts.length === 0 || hosts.some((each) => coversHost(each, host ?? '')))
    return {host, address: publishedAddress(ingress), secure, port: secure ? 443 : 80, ...albListener(ingress)}
  })
}

function schemeOf({appProtocol, name, port}: ServicePort): string | undefined {
  const declared = /^https?\b/i.exec(asText(appProtocol) ?? asText(name) ?? '')?.[0].toLowerCase()
  return declared ?? {80: 'http', 8080: 'http', 443: 'https', 8443: 'https'}[port ?? 0]
}

/** Plain HTTP comes first, since a Service does not say which name its certificate has. */
function webPortOf({spec}: Service): ServicePort | undefined {
  const ports = asList(spec?.ports).filter(({protocol = 'TCP'}) => protocol === 'TCP')
  const speaking = (scheme?: string) => ports.filter((port) => schemeOf(port) === scheme)
  // A name such as http-metrics says HTTP too, but not that the application is there.
  const isMetrics = ({name}: ServicePort): boolean => !!name?.includes('metrics')
  const ranked = [...speaking('http'), ...speaking('https'), ...speaking(undefined)]
  return ranked.find((port) => !isMetrics(port)) ?? ranked[0]
}

export function serviceFrontends(service: Service): Frontends {
  const {type, clusterIP, externalName} = service.spec ?? {}
  const chosen = webPortOf(service) ?? (type === 'ExternalName' ? {port: 80} : undefined)
  if (!chosen?.port) return {lack: 'it has no TCP port', internal: type !== 'LoadBalancer'}
  const listener = {secure: schemeOf(chosen) === 'https', port: chosen.port}
  if (type === 'LoadBalancer') return [{...listener, address: publishedAddress(service)}]
  if (type === 'ExternalName') return [{...listener, address: asText(externalName), internal: true}]
  const host = `${service.metadata.name}.${service.metadata.namespace}.svc`
  if (clusterIP !== 'None') return [{...listener, host, address: asText(clusterIP), internal: true}]
  // A headless Service's name leads straight to its pods, so nothing translates the port.
  return [{...listener, host, address: host, port: numberAt(chosen, 'targetPort') ?? chosen.port, internal: true}]
}
