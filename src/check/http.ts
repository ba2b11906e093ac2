import {X509Certificate} from 'node:crypto'

import type {InspectOptions} from '../kinds/kind.js'
import {messageOf, UsageError} from '../model/errors.js'
import type {Probe} from '../model/probe.js'
import {httpProbe} from '../probes/http/probe.js'
import {parseExpectation} from '../probes/http/syntax.js'
import {readNamedFile} from '../sources/connection/pem.js'
import {httpSender} from '../sources/connection/plain-request.js'
import {connectionOptionsOf} from './session.js'
import type {CheckSpec} from './spec/schema.js'
import {SpecError} from './spec/spec-error.js'

function parsedAs<T>(key: string, parse: () => T): T {
  try {
    return parse()
  } catch (error) {
    throw new SpecError(key, `: ${messageOf(error)}`)
  }
}

/** Node.js takes text that holds no certificate, and then trusts nothing. */
function readAuthority(path: string): string {
  const pem = readNamedFile(path, 'CA file')
  try {
    new X509Certificate(pem)
    return pem
  } catch {
    throw new UsageError(`${path} holds no certificate in PEM`)
  }
}

/** What adds the requests of `--http` to a probe. */
export function httpFrom(spec: CheckSpec): (probe: Probe, inspecting: InspectOptions) => Probe {
  const {http = [], httpAddress: address, httpCa, httpInsecure: insecure} = spec
  const expectations = parsedAs('http', () => http.map(parseExpectation))
  const ca = httpCa === undefined ? undefined : parsedAs('httpCa', () => readAuthority(httpCa))
  const send = httpSender({ca, insecure}, connectionOptionsOf(spec))
  return (probe, inspecting) => httpProbe(probe, {expectations, address, send}, inspecting)
}
