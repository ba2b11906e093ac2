import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asAdvisory, blocks, finding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {unknown} from '../../model/verdict.js'
import type {Backend} from './backend.js'
import {deadlockOf} from './bootstrap.js'
import {serverOf, type Server} from './server.js'
import {wiringOf} from './wiring.js'

/** It names no webhook or namespace, so that the advisories of many merge into one. */
function unchecked({right}: ReadFault): Finding {
  const message = `not checked, since the user may not list ${right?.resource ?? 'Pods and Secrets'}`
  const subject = {id: 'serving-certificate', title: 'Serving certificate'}
  return asAdvisory(finding(subject, unknown('Forbidden', message)))
}

function withServer(wiring: Finding, server: Server): Finding {
  const {secret, surelyServed} = server
  if (!secret) return wiring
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
export async function backendFinding(owner: KubeObject, backend: Backend, context: ProbeContext): Promise<Finding> {
  const [wiring, server] = await Promise.all([
    wiringOf(owner, backend, context),
    attempt(serverOf(owner, backend, context)),
  ])
  if (!(server instanceof ReadFault)) return withServer(wiring, server)
  if (server.reason !== 'Forbidden') throw server
  // Explaining names the missing right under a webhook that blocks.
  return blocks(wiring) ? wiring : withParts(wiring, [unchecked(server)], byMessages)
}
