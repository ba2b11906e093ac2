import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import type {Backend} from './backend.js'
import {deadlockOf} from './bootstrap.js'
import {unchecked} from './secret-access.js'
import {serverOf, type Server} from './server.js'
import {wiringOf} from './wiring.js'

const SERVING_CERTIFICATE = {id: 'serving-certificate', title: 'Serving certificate'}

function withServer(wiring: Finding, server: Server): Finding {
  const {secret, surelyServed} = server
  const repeatsBundle = secret?.fact === 'badBundle' && wiring.parts.some(({fact}) => fact === 'badBundle')
  if (!secret || repeatsBundle) return wiring
  if (secret.fact !== 'unfilled') return withParts(wiring, [secret], byMessages)
  if (blocks(wiring)) {
    const deadlock = deadlockOf(server)
    // It comes first, since all else that is wrong follows from it.
    return deadlock
      ? withParts({...wiring, state: 'ready', parts: []}, [deadlock, ...wiring.parts], byMessages)
      : wiring
  }
  // A pod can be ready before it has a certificate. But one that is running keeps the files of a deleted Secret.
  return surelyServed ? withParts(wiring, [{...secret, advisory: secret.state === 'missing'}], byMessages) : wiring
}

/** The wiring, and the serving certificate where the user may read it. */
export async function backendFinding(owner: KubeObject, backend: Backend, pass: ProbeContext): Promise<Finding> {
  const [wiring, server] = await Promise.all([wiringOf(owner, backend, pass), attempt(serverOf(owner, backend, pass))])
  if (!(server instanceof ReadFault)) return withServer(wiring, server)
  if (server.reason !== 'Forbidden') throw server
  // Explaining names the missing right under a webhook that blocks.
  return blocks(wiring) ? wiring : withParts(wiring, [unchecked(SERVING_CERTIFICATE, server)], byMessages)
}
