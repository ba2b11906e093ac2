import {messageOf, ReadFault, UsageError} from '../model/errors.js'
import {faultFinding, finding, type Finding} from '../model/finding.js'
import type {Probe, ProbeContext} from '../model/probe.js'
import type {Review, Tracker} from '../model/reader.js'
import {joinBlocking, stateOf} from '../model/roll-up.js'
import {unknown} from '../model/verdict.js'

export interface ReviewedLook extends Pick<Review, 'span' | 'outdated'> {
  findings: readonly Finding[]
  /** A watch has delivered something newer that is not ready, and the findings are about that. */
  contradicted?: boolean
  /** Why readiness may not have held since the last pass. */
  interruption?: string
}

export async function findingsOf(probe: Probe, context: ProbeContext): Promise<readonly Finding[]> {
  const subject = {id: 'check', title: 'Check'}
  try {
    return await probe(context)
  } catch (error) {
    if (error instanceof UsageError) throw error
    if (error instanceof ReadFault) return [faultFinding(subject, error)]
    return [finding(subject, unknown('InternalError', `kubectl readiness has a bug: ${messageOf(error)}`))]
  }
}

/**
 * Runs the probe. If all is ready, it runs it again on what the watches delivered during the reads, and with
 * `sinceLastPass` on the versions that came and went before them. So the probe alone decides which changes matter.
 */
export async function reviewedLook(
  probe: Probe,
  context: ProbeContext,
  tracker: Tracker,
  sinceLastPass: boolean,
): Promise<ReviewedLook> {
  const findings = await findingsOf(probe, context)
  return reviewed(findings, probe, context, tracker.review(), sinceLastPass)
}

/** Its second half, for probes that share a reader and so one review. */
export async function reviewed(
  findings: readonly Finding[],
  probe: Probe,
  context: ProbeContext,
  {span, outdated, lostChanges, latest, skipped = []}: Review,
  sinceLastPass: boolean,
): Promise<ReviewedLook> {
  const look = {findings, span, outdated}
  if (stateOf(findings) !== 'ready') return look

  const newer = latest && (await findingsOf(probe, {...context, read: latest()}))
  if (newer && stateOf(newer) !== 'ready') return {...look, findings: newer, contradicted: true}
  if (lostChanges) return {...look, interruption: 'a watch broke or missed a change'}
  for (const read of sinceLastPass ? skipped : []) {
    const between = await findingsOf(probe, {...context, read: read()})
    if (stateOf(between) !== 'ready') return {...look, interruption: joinBlocking(between)}
  }
  return look
}
