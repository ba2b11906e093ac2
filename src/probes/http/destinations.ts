// Which targets take the requests of `--http`, and where those go.

import type {Look} from '../../kinds/kind.js'
import {known} from '../../kinds/registry.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, type Finding, type Subject} from '../../model/finding.js'
import type {Frontend, Frontends, HttpRequest} from '../../model/http.js'
import {pending} from '../../model/verdict.js'
import {isHost, type HttpAddress} from './syntax.js'

export type HttpDestination = Omit<HttpRequest, 'path'>

function subjectUnder({id, title, ref}: Finding): Subject {
  return {id: `${id}#http`, title, ref}
}

function nowhere(target: Finding, why: string): Finding {
  return finding(subjectUnder(target), pending('NoHttpAddress', `there is nowhere to send the request: ${why}`))
}

function redirected(frontend: Frontend, to?: HttpAddress): Frontend {
  if (!to) return frontend
  const secure = to.secure ?? frontend.secure
  const port = to.port ?? (secure === frontend.secure ? frontend.port : secure ? 443 : 80)
  // The server still expects the published name, but no client would have sent it an IPv6 address without brackets.
  const host = frontend.host ?? (frontend.address?.includes(':') ? undefined : frontend.address)
  return {secure, port, host, address: to.address}
}

function destinationsOf(
  target: Finding,
  frontends: Frontends | ReadFault,
  {read}: Look,
  to?: HttpAddress,
): HttpDestination[] | Finding {
  if (frontends instanceof ReadFault) return faultFinding(subjectUnder(target), frontends)
  if ('lack' in frontends) return nowhere(target, frontends.lack)
  const destinations = []
  for (const frontend of frontends.map((each) => redirected(each, to))) {
    const {address, host, internal} = frontend
    if (internal && !read.inCluster)
      return nowhere(target, 'it is reachable only inside the cluster; forward a port, and give --http-address')
    if (!address) return nowhere(target, 'no address is published; --http-address can give one')
    const unusable = [address, host ?? address].find((each) => !isHost(each))
    if (unusable) return nowhere(target, `${JSON.stringify(unusable)} is no host name or IP address`)
    destinations.push({...frontend, address})
  }
  return destinations
}

function isPublic(frontends: Frontends | ReadFault): boolean {
  return frontends instanceof ReadFault || [frontends].flat().some(({internal}) => !internal)
}

/**
 * For each target that takes requests, where they go or the finding on why they cannot. Outside its cluster, an internal
 * Service takes none if another target is public. Undefined if no target is of a kind that takes any.
 */
export async function destinationsAmong(
  targets: readonly Finding[],
  look: Look,
  to?: HttpAddress,
): Promise<Map<Finding, HttpDestination[] | Finding> | undefined> {
  const locating = targets.flatMap((target) => {
    const {ref, object} = target
    const locate = ref && known('frontends', ref)
    if (!locate || !(object || blocks(target))) return []
    return attempt(Promise.resolve(object ? locate(object, look) : [])).then((frontends) => ({target, frontends}))
  })
  const all = await Promise.all(locating)
  if (all.length === 0) return undefined
  const published = all.filter(({frontends}) => isPublic(frontends))
  const asked = look.read.inCluster || published.length === 0 ? all : published
  // While a target is not ready, a bad answer would be only a symptom.
  const due = asked.filter(({target}) => target.state === 'ready')
  return new Map(due.map(({target, frontends}) => [target, destinationsOf(target, frontends, look, to)]))
}
