import {asList, asText} from '../../model/fields.js'
import {asAdvisory, type Finding} from '../../model/finding.js'
import {withParts} from '../../model/roll-up.js'
import type {Kind, Look} from '../kind.js'
import {besideOwnReason, isUnready} from '../leaves.js'
import {inspectNamed} from '../named.js'
import {judgeAddress} from './load-balancer.js'
import {SERVICES} from './related.js'
import type {Ingress} from './types.js'

async function unreadyBackends({metadata: {namespace}, spec}: Ingress, look: Look): Promise<Finding[]> {
  const paths = asList(spec?.rules).flatMap((rule) => asList(rule.http?.paths))
  const backends = [spec?.defaultBackend, ...paths.map((path) => path.backend)]
  const names = new Set(backends.flatMap((backend) => asText(backend?.service?.name) ?? []))
  const services = await Promise.all([...names].map((name) => inspectNamed({...SERVICES, namespace, name}, look)))
  return services.flat().filter(isUnready)
}

export const ingressKind: Kind<Ingress> = {
  match: 'Ingress.networking.k8s.io',
  judge: (ingress) => judgeAddress(ingress, 'no ingress controller has given it an address yet'),
  // With an address it routes all that it can, so a backend that is down is an advisory.
  async inspect(ingress, look, own) {
    if (isUnready(own)) return own
    // The verdict does not rest on these reads, so their faults are not the Ingress's.
    const backends = (await unreadyBackends(ingress, look)).map((backend) => ({...backend, fault: undefined}))
    return withParts(own, backends.map(asAdvisory))
  },
  causes: async (ingress, look, found) =>
    found.fact === 'unexplained' ? besideOwnReason(found, await unreadyBackends(ingress, look)) : [],
}
