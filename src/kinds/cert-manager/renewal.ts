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

async function obstaclesTo(certificate: KubeObject, look: Look): Promise<{issuer?: Finding; link?: Finding}> {
  const [issuers, link] = await Promise.all([issuerStep(certificate, look), openLink(certificate, look)])
  return {issuer: issuers.find(({state}) => state !== 'unknown'), link}
}

/** For a certificate that is still valid: what its renewal waits for, and whether it is stuck. */
export async function renewalAdvisory(certificate: KubeObject, look: Look): Promise<Advisory | undefined> {
  const issuing = conditionOf(certificate, 'Issuing')
  // After a failure Issuing is False, and the rule says so.
  if (issuing && issuing.status !== 'True') return undefined
  const due = issuing ? asTime(issuing.since) : timeAt(certificate, 'status.renewalTime')
  const isLate = due !== undefined && look.now - due > LONGEST_RENEWAL_MS
  const found = issuing ? await attempt(obstaclesTo(certificate, look)) : {}
  const {issuer, link} = found instanceof ReadFault ? {} : found
  const obstacle = issuer ?? link
  const why = obstacle && (obstacle.object ? joinBlocking([obstacle]) : obstacle.message)
  if (issuer || isLate || link?.state === 'failed') {
    const late = `it has not ${issuing ? 'finished' : 'begun'} within an hour`
    return {reason: 'RenewalStuck', message: `still valid, but its renewal is stuck: ${why ?? late}`}
  }
  if (found instanceof ReadFault)
    return {reason: 'NotChecked', message: `still valid, but its renewal was not checked: ${found.message}`}
  return why ? {reason: 'RenewalPending', message: `still valid, and its renewal waits for ${why}`} : undefined
}
