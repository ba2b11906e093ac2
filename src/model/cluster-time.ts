import {attempt} from './attempt.js'
import {ReadFault} from './errors.js'
import {timeAt} from './fields.js'
import type {ProbeContext} from './probe.js'
import type {ApiResponse} from './reader.js'

// The Date header is cut to the second and takes time to arrive, so a smaller difference means nothing.
const NOISE_MS = 2000

// Cached passes see one reply again and again, while time goes on.
const skews = new WeakMap<ApiResponse, number>()

/** The time by the API server's clock, to compare with the cluster's timestamps. This machine's, if it does not tell. */
export async function clusterTime({read, now}: ProbeContext): Promise<number> {
  if (!read.live) return now
  const reply = await attempt(read.get('/version'))
  if (reply instanceof ReadFault) return now
  const skew = skews.get(reply) ?? (timeAt(reply.headers, 'date') ?? now) - now
  skews.set(reply, skew)
  return Math.abs(skew) > NOISE_MS ? now + skew : now
}
