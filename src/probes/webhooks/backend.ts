import {blocks, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/reader.js'
import type {Backend} from '../../rules/webhooks/backend.js'
import {isUnfilled} from '../../rules/webhooks/serving-certificate.js'
import {deadlockOf} from './bootstrap.js'
import {unlessForbidden} from '../attempt.js'
import {serverOf} from './server.js'
import {wiringOf, withPlainParts} from './wiring.js'

/** The wiring, and the serving certificate where the user may read it. */
export async function backendFinding(owner: KubeObject, backend: Backend, context: ProbeContext): Promise<Finding> {
  const [wiring, server] = await Promise.all([
    wiringOf(owner, backend, context),
    unlessForbidden(serverOf(owner, backend, context)),
  ])
  if (!server?.secret) return wiring
  if (!isUnfilled(server.secret)) return withPlainParts(wiring, [server.secret])
  // An empty Secret alone proves nothing: the server may not use it.
  const deadlock = blocks(wiring) && deadlockOf(server)
  // It comes first, since all else that is wrong follows from it.
  return deadlock ? withPlainParts({...wiring, state: 'ready', parts: []}, [deadlock, ...wiring.parts]) : wiring
}
