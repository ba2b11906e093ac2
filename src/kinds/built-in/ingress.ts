import {asList, asNumber, asText} from '../../model/fields.js'
import {asAdvisory, type Finding} from '../../model/finding.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {gatedBy, isUnready} from '../leaves.js'
import {inspectNamed} from '../named.js'
import {lists} from '../reads.js'
import {ingressFrontends} from './frontends.js'
import {judgeAddress} from './load-balancer.js'
import {anyOf, backendReads, inspectBackends} from './route-backends.js'
import {inspectTlsSecrets, tlsReads} from './route-tls.js'
import type {Ingress} from './types.js'

// With this port, the name is that of an action in an annotation of the AWS Load Balancer Controller.
const ACTION_PORT = 'use-annotation'

async function backendsOf({metadata: {namespace}, spec}: Ingress, look: Look): Promise<readonly Finding[]> {
  const paths = asList(spec?.rules).flatMap((rule) => asList(rule.http?.paths))
  const backends = [spec?.defaultBackend, ...paths.map((path) => path.backend)].flatMap((backend) => backend ?? [])
  const services = backends.flatMap(({service}) => {
    const name = asText(service?.name)
    const port = asText(service?.port?.name) ?? asNumber(service?.port?.number)
    return name && port !== ACTION_PORT ? {namespace, name, port} : []
  })
  return anyOf(
    await inspectBackends(services, look),
    backends.some(({resource}) => resource),
  )
}

async function inspectIngress(ingress: Ingress, look: Look, own: Finding): Promise<Finding> {
  if (look.options.shallow || own.fact === 'deleting') return own
  const secrets = asList(ingress.spec?.tls).flatMap(({secretName, hosts}) => {
    const name = asText(secretName)
    return name ? {name, isIssuable: !!hosts?.length} : []
  })
  const parts = await Promise.all([backendsOf(ingress, look), inspectTlsSecrets(ingress, secrets, look)])
  return gatedBy(own, parts.flat())
}

/** Some controllers need no IngressClass, so its absence may or may not be why none has answered. */
const absentClass: CauseFinder<Ingress> = async (ingress, look, {fact}) => {
  const name = asText(ingress.spec?.ingressClassName)
  if (fact !== 'unexplained' || !name) return []
  return (await inspectNamed({group: 'networking.k8s.io', kind: 'IngressClass', name}, look))
    .filter(isUnready)
    .map(asAdvisory)
}

export const ingressKind: Kind<Ingress> = {
  match: 'Ingress.networking.k8s.io',
  judge: (ingress) => judgeAddress(ingress, 'no ingress controller has given it an address yet'),
  inspect: inspectIngress,
  frontends: ingressFrontends,
  causes: absentClass,
  reads: {
    inspect: (_, {shallow}) => (shallow ? [] : [...backendReads(), ...tlsReads()]),
    causes: [lists('IngressClass.networking.k8s.io')],
  },
}
