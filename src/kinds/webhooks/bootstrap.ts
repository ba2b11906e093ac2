// Explains a webhook's first start, stage by stage: the serving Secret is filled, the server loads it, and the CA
// bundle is injected.

import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, subjectOf, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {refOf, type KubeObject} from '../../model/object.js'
import {pending} from '../../model/verdict.js'
import type {Look} from '../kind.js'
import {backendsOf} from './backend.js'
import {injectionCauses} from './injection.js'
import {restartsOf, type Restarts} from './restarts.js'
import {serverOf, type Server} from './server.js'
import {backendId} from './wiring.js'

interface Restarting extends Restarts {
  pod: KubeObject
}

function restartingIn({pods}: Server): Restarting | undefined {
  const restarting = pods.flatMap((pod) => {
    const restarts = restartsOf(pod)
    return restarts ? {pod, ...restarts} : []
  })
  return restarting.find(({pattern}) => pattern === 'crash-loop') ?? restarting[0]
}

function restartFinding({pod, container}: Restarting, reason: string, message: string): Finding {
  const subject = subjectOf(refOf(pod))
  return {...finding({...subject, id: `${subject.id}#${reason}`}, pending(reason, message)), container}
}

export function deadlockOf(server: Server): Finding | undefined {
  const {secret} = server
  const restarting = restartingIn(server)
  if (restarting?.pattern !== 'crash-loop' || !secret || secret.fact !== 'unfilled') return undefined
  const {pod, container} = restarting
  const message = `bootstrap deadlock: container ${container} keeps crashing while ${secret.title} is still ${secret.state === 'missing' ? 'absent' : 'empty'}; it needs a certificate to start, and does not run long enough to write one`
  const hint = kubectl(['logs', pod.metadata.name, '-c', container, '--previous'], pod.metadata.namespace)
  return {...restartFinding(restarting, 'BootstrapDeadlock', message), fact: 'deadlocked', hint}
}

/** What is among the parts already, such as a deadlock or a wrong certificate, is not said again. */
function stagesOf(server: Server, wiring: Finding): Finding[] {
  const {secret} = server
  if (!secret || wiring.parts.some(({fact}) => fact === 'deadlocked')) return []
  if (secret.fact === 'unfilled') return wiring.parts.some(({id}) => id === secret.id) ? [] : [secret]
  const restarting = restartingIn(server)
  if (secret.state !== 'ready' || restarting?.pattern !== 'planned') return []
  const message = `container ${restarting.container} exited once with code 0, which is normal: it restarts to load its certificate`
  return [restartFinding(restarting, 'LoadingCertificate', message)]
}

export async function bootstrapCauses(owner: KubeObject, look: Look, found: Finding): Promise<Finding[]> {
  const broken = backendsOf(owner).flatMap((backend) => {
    const wiring = found.parts.find(({id}) => id === backendId(owner, backend))
    return wiring && blocks(wiring) ? {backend, wiring} : []
  })
  const lacksBundle = broken.some(({wiring}) => wiring.parts.some((part) => blocks(part) && part.fact === 'badBundle'))
  const looks = broken.map(async ({backend, wiring}) => stagesOf(await serverOf(owner, backend, look), wiring))
  if (lacksBundle) looks.push(injectionCauses(owner, look))
  // One look that is forbidden must not cost the others.
  const causes = (await Promise.all(looks.map(attempt))).map((outcome, index) =>
    outcome instanceof ReadFault ? faultFinding({...found, id: `${found.id}#unseen-${index}`}, outcome) : outcome,
  )
  return [...new Map(causes.flat().map((cause) => [cause.id, cause])).values()]
}
