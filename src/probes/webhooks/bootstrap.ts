// Explains a webhook's first start, stage by stage: the serving Secret is filled, the server loads it, and the CA
// bundle is injected.

import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, subjectOf, type Finding} from '../../model/finding.js'
import {kubectlCommand} from '../../model/hint.js'
import {refOf, type KubeObject} from '../../model/object.js'
import {pending} from '../../model/verdict.js'
import {backendsOf, type Backend} from '../../rules/webhooks/backend.js'
import {restartsOf} from '../../rules/webhooks/restarts.js'
import {isUnfilled} from '../../rules/webhooks/serving-certificate.js'
import {attempt} from '../built-in/attempt.js'
import type {InspectContext} from '../inspection.js'
import {injectionCauses} from './injection.js'
import {serverOf, type Server} from './server.js'
import {backendId} from './wiring.js'

function restartCause({pods, secret}: Server): Finding | undefined {
  const restarting = pods.flatMap((pod) => {
    const restarts = restartsOf(pod)
    return restarts ? {pod, ...restarts} : []
  })
  const looping = restarting.find(({pattern}) => pattern === 'crash-loop')
  const chosen = looping ?? restarting[0]
  if (!chosen || !secret) return undefined
  const {pod, container} = chosen
  const subject = subjectOf(refOf(pod))
  const about = (reason: string, message: string): Finding => ({
    ...finding({...subject, id: `${subject.id}#${reason}`}, pending(reason, message)),
    container,
  })

  if (!looping) {
    const message = `container ${container} exited once with code 0, which is normal: it restarts to load its certificate`
    return secret.state === 'ready' ? about('LoadingCertificate', message) : undefined
  }
  if (!isUnfilled(secret)) return undefined
  const message = `bootstrap deadlock: container ${container} keeps crashing while ${secret.title} is still ${secret.state === 'missing' ? 'absent' : 'empty'}; it needs a certificate to start, and does not run long enough to write one`
  const hint = kubectlCommand(['logs', pod.metadata.name, '-c', container, '--previous'], pod.metadata.namespace)
  return {...about('BootstrapDeadlock', message), hint}
}

async function stagesOf(
  owner: KubeObject,
  backend: Backend,
  wiring: Finding,
  context: InspectContext,
): Promise<Finding[]> {
  const server = await serverOf(owner, backend, context)
  const restart = restartCause(server)
  const {secret} = server
  // A deadlock names the Secret itself, and a wrong certificate may already be among the parts.
  const isTold = restart?.reason === 'BootstrapDeadlock' || wiring.parts.some(({id}) => id === secret?.id)
  return [...(restart ? [restart] : []), ...(secret && blocks(secret) && !isTold ? [secret] : [])]
}

export async function bootstrapCauses(owner: KubeObject, context: InspectContext, found: Finding): Promise<Finding[]> {
  const broken = backendsOf(owner).flatMap((backend) => {
    const wiring = found.parts.find(({id}) => id === backendId(owner, backend))
    return wiring && blocks(wiring) ? {backend, wiring} : []
  })
  const lacksBundle = broken.some(({wiring}) =>
    wiring.parts.some((part) => blocks(part) && part.reason.startsWith('CABundle')),
  )
  const looks = broken.map(({backend, wiring}) => stagesOf(owner, backend, wiring, context))
  if (lacksBundle) looks.push(injectionCauses(owner, context))
  // One look that is forbidden must not cost the others.
  const causes = (await Promise.all(looks.map(attempt))).map((outcome, index) =>
    outcome instanceof ReadFault ? faultFinding({...found, id: `${found.id}#unseen-${index}`}, outcome) : outcome,
  )
  return [...new Map(causes.flat().map((cause) => [cause.id, cause])).values()]
}
