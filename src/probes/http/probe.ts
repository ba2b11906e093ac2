import {randomUUID} from 'node:crypto'

import type {InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {ReadFault} from '../../model/errors.js'
import {faultFinding, finding, type Finding, type Subject} from '../../model/finding.js'
import {originOf, type HttpOutcome, type HttpRequest, type SendHttp} from '../../model/http.js'
import type {Probe} from '../../model/probe.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {destinationsAmong} from './destinations.js'
import {meets, type HttpAddress, type HttpExpectation} from './syntax.js'

export interface HttpOptions {
  expectations: readonly HttpExpectation[]
  address?: HttpAddress
  send: SendHttp
}

/** In one pass. Stated in docs/routes.md. */
const MOST_REQUESTS = 200
const FLAG: Subject = {id: 'http', title: '--http'}

function verdictOn(outcome: HttpOutcome, expectation: HttpExpectation, request: HttpRequest): Verdict {
  if ('fault' in outcome) return pending(outcome.fault.reason, outcome.fault.message)
  const {status} = outcome
  const answer = `${originOf(request.address, request)} answered ${status}`
  if (meets(expectation, status)) return ready('Answered', answer)
  const redirect = status >= 300 && status < 400 ? '; redirects are not followed' : ''
  return pending('UnexpectedStatus', `${answer}, not ${expectation.status}${redirect}`)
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

  return async (pass) => {
    const findings = await probe(pass)
    const look = lookFor(pass, inspecting)
    const planned = await destinationsAmong(findings, look, address)
    if (!planned) {
      const why = 'no Ingress, HTTPRoute or Service is among the targets, so there is nowhere to send the request'
      const lack = finding(FLAG, pending('NoHttpTarget', why))
      return findings.map((found) => (found.state === 'ready' ? withParts(found, [lack]) : found))
    }
    const distinct = new Set(
      [...planned.values()].flatMap((each) => (Array.isArray(each) ? each.map((one) => JSON.stringify(one)) : [])),
    )
    const count = distinct.size * expectations.length
    const tooMany = `${count} requests are more than the limit of ${MOST_REQUESTS}; narrow the targets`

    async function gated(found: Finding): Promise<Finding> {
      const requests = planned?.get(found)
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
