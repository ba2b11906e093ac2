import {numberAt, textAt, timeAt} from '../model/fields.js'
import type {KubeObject} from '../model/object.js'
import type {KindName} from '../model/reader.js'
import {pending, ready, type Verdict} from '../model/verdict.js'

export const LEADER_LEASES: KindName = {group: 'coordination.k8s.io', kind: 'Lease'}

const DEFAULT_DURATION_SECONDS = 15

/** A leader election's Lease, which its holder renews every few seconds. */
export function leaderLease(lease: KubeObject, now: number): Verdict {
  const {name} = lease.metadata
  const renewed = timeAt(lease, 'spec.renewTime') ?? timeAt(lease, 'spec.acquireTime')
  if (renewed === undefined) return pending('NoLeader', `${name} has no leader: its Lease was never acquired`)
  const seconds = numberAt(lease, 'spec.leaseDurationSeconds') ?? DEFAULT_DURATION_SECONDS
  if (now - renewed > seconds * 1000) {
    const since = new Date(renewed + seconds * 1000).toISOString()
    return pending('LeaseExpired', `${name} has no leader: its Lease has expired`, {since})
  }
  const holder = textAt(lease, 'spec.holderIdentity')
  if (!holder) return pending('NoLeader', `${name} has no leader: its Lease was given up`)
  return ready('LeaseHeld', `held by ${holder}`, {since: textAt(lease, 'spec.acquireTime')})
}
