import {randomUUID} from 'node:crypto'

import type {InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {known} from '../../kinds/registry.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, type Finding, type Subject} from '../../model/finding.js'
import {originOf, type Frontend, type HttpOutcome, type HttpRequest, type SendHttp} from '../../model/http.js'
import type {Probe} from '../../model/probe.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {isHost, meets, type HttpAddress, type HttpExpectation} from './syntax.js'

export interface HttpOptions {
  expectations: readonly HttpExpectation[]
  address?: HttpAddress
  send: SendHttp
}

type Frontends = readonly Frontend[] | string | ReadFault

/** In one pass. Stated in docs/http.md. */
const MOST_REQUESTS = 200
const FLAG: Subject = {id: 'http', title: '--http'}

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

function verdictOn(outcome: HttpOutcome, expectation: HttpExpectation, request: HttpRequest): Verdict {
  if ('fault' in outcome) return pending(outcome.fault.reason, outcome.fault.message)
  const {status} = outcome
  const answer = `${originOf(request.address, request)} answered ${status}`
  if (meets(expectation, status)) return ready('Answered', answer)
  const redirect = status >= 300 && status < 400 ? '; redirects are not followed' : ''
  return pending('UnexpectedStatus', `${answer}, not ${expectation.status}${redirect}`)
}

/** A Service with no public address stands aside for a target that has one, unless this runs in its cluster. */
function isInternal(frontends: Frontends): boolean {
  return Array.isArray(frontends) && frontends.every(({internal}: Frontend) => internal)
}

/** Adds the requests of `--http` to the targets that take them, once those are otherwise ready. */
export function httpProbe(probe: Probe, {expectations, address, send}: HttpOptions, inspecting: InspectOptions): Probe {
  // Two stages of a plan may trust different authorities, so they share no answer.
  const owner = randomUUID()

  async function ask(request: HttpRequest, expectation: HttpExpectation, look: Look): Promise<Finding> {
    const {host, secure, path} = request
    const origin = originOf(request.address, request)
    const title = `GET ${host ? `${secure ? 'https' : 'http'}://${host}` : origin}${path}`
    const subject = {id: `http/${origin}/${host ?? ''}${path}=${expectation.status}`, title}
    const outcome = await look.read.poll(`${owner} ${JSON.stringify([request, expectation])}`, async (signal) => {
      const sent = await send(request, signal)
      return {...sent, passed: 'status' in sent && meets(expectation, sent.status)}
    })
    if (outcome) return finding(subject, verdictOn(outcome, expectation, request))
    // With a fault, the loop keeps the pass before if the deadline only happened to fall into this one.
    const fault = new ReadFault('NoAnswer', `no answer from ${origin} in time`)
    return {...faultFinding(subject, fault), state: 'pending'}
  }

  function requestsOf(target: Finding, frontends: Frontends, {read}: Look): Omit<HttpRequest, 'path'>[] | Finding {
    if (frontends instanceof ReadFault) return faultFinding(subjectUnder(target), frontends)
    if (typeof frontends === 'string') return nowhere(target, frontends)
    const requests = []
    for (const frontend of frontends.map((each) => redirected(each, address))) {
      const {address: at, host, internal} = frontend
      if (internal && !read.inCluster)
        return nowhere(target, 'it is reachable only inside the cluster; forward a port, and give --http-address')
      if (!at) return nowhere(target, 'no address is published; --http-address can give one')
      const unusable = [at, host ?? at].find((each) => !isHost(each))
      if (unusable) return nowhere(target, `${JSON.stringify(unusable)} is no host name or IP address`)
      requests.push({...frontend, address: at})
    }
    return requests
  }

  return async (pass) => {
    const findings = await probe(pass)
    const look = lookFor(pass, inspecting)
    const served = new Map<Finding, Frontends>()
    const located = findings.map(async (found) => {
      const locate = found.ref && known('frontends', found.ref)
      if (locate && found.object) served.set(found, await attempt(Promise.resolve(locate(found.object, look))))
      else if (locate && blocks(found)) served.set(found, [])
    })
    await Promise.all(located)
    const isPublic = (frontends: Frontends): boolean => !isInternal(frontends)
    if (!pass.read.inCluster && [...served.values()].some(isPublic))
      for (const [found, frontends] of served) if (!isPublic(frontends)) served.delete(found)

    if (served.size === 0) {
      const why = 'no Ingress, HTTPRoute or Service is among the targets, so there is nowhere to send the request'
      const lack = finding(FLAG, pending('NoHttpTarget', why))
      return findings.map((found) => (found.state === 'ready' ? withParts(found, [lack]) : found))
    }
    const planned = new Map(
      [...served].flatMap(([found, frontends]) =>
        found.state === 'ready' ? [[found, requestsOf(found, frontends, look)] as const] : [],
      ),
    )
    const distinct = new Set(
      [...planned.values()].flatMap((each) => (Array.isArray(each) ? each.map((one) => JSON.stringify(one)) : [])),
    )
    const count = distinct.size * expectations.length
    const tooMany = `${count} requests are more than the limit of ${MOST_REQUESTS}; narrow the targets`

    async function gated(found: Finding): Promise<Finding> {
      const requests = planned.get(found)
      if (!requests) return found
      if (!Array.isArray(requests)) return withParts(found, [requests])
      if (count > MOST_REQUESTS) return withParts(found, [finding(FLAG, unknown('TooManyRequests', tooMany))])
      const parts = requests.flatMap((request) =>
        expectations.map((expectation) => ask({...request, path: expectation.path}, expectation, look)),
      )
      return withParts(found, await Promise.all(parts))
    }
    return Promise.all(findings.map(gated))
  }
}
