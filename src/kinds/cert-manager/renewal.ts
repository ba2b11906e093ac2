import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {asTime, timeAt} from '../../model/fields.js'
import type {Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {joinBlocking} from '../../model/roll-up.js'
import type {Advisory} from '../../model/verdict.js'
import type {Look} from '../kind.js'
import {ACME, issuerStep, ownedStep} from './chain.js'
import {currentRequest} from './requests.js'

// An ACME challenge can take minutes.
const LONGEST_RENEWAL_MS = 3_600_000

/** The deepest of the open request, its Order and its Challenges that blocks. */
async function openLink(certificate: KubeObject, look: Look): Promise<Finding | undefined> {
  let [link] = await currentRequest(certificate, look)
  for (const kind of ['Order', 'Challenge']) {
    const [next] = link?.object ? await ownedStep({group: ACME, kind})(link.object, look) : []
    link = next ?? link
  }
  return link
}

async function obstacleTo(certificate: KubeObject, look: Look, isLate: boolean): Promise<Finding | undefined> {
  const [[issuer], link] = await Promise.all([issuerStep(certificate, look), openLink(certificate, look)])
  if (issuer && issuer.state !== 'unknown') return issuer
  return isLate || link?.state === 'failed' ? link : undefined
}

/** For a certificate that is still valid: a renewal that cannot go on, or that is an hour late. */
export async function stuckRenewal(certificate: KubeObject, look: Look): Promise<Advisory | undefined> {
  const issuing = conditionOf(certificate, 'Issuing')
  // After a failure Issuing is False, and the rule says so.
  if (issuing && issuing.status !== 'True') return undefined
  const due = issuing ? asTime(issuing.since) : timeAt(certificate, 'status.renewalTime')
  const isLate = due !== undefined && look.now - due > LONGEST_RENEWAL_MS
  const obstacle = issuing && (await attempt(obstacleTo(certificate, look, isLate)))
  if (obstacle && !(obstacle instanceof ReadFault)) {
    const why = obstacle.object ? joinBlocking([obstacle]) : obstacle.message
    return {reason: 'RenewalStuck', message: `still valid, but its renewal is stuck: ${why}`}
  }
  if (!isLate) return undefined
  return {
    reason: 'RenewalStuck',
    message: `still valid, but its renewal has not ${issuing ? 'finished' : 'begun'} within an hour`,
  }
}
