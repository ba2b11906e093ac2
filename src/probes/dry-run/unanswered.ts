import {orUnknown, type Finding, type Subject} from '../../model/finding.js'
import type {Reader} from '../../model/reader.js'
import {pending} from '../../model/verdict.js'

const HANGS = pending(
  'AdmissionTimeout',
  'the API server is up, but did not answer the dry run in time: a webhook probably hangs, and can take 30s to time out',
)

/** `orUnknown` for dry runs. A deadline often comes before the API server gives up on a webhook, and that is no outage. */
export async function orUnanswered(subject: Subject, read: Reader, look: () => Promise<Finding>): Promise<Finding> {
  const isUp = read.get('/version').then(
    () => true,
    () => false,
  )
  const found = await orUnknown(subject, look)
  // The fault stays, so that the loop still discards a pass that the deadline merely cut short.
  return found.fault?.reason === 'NoAnswer' && (await isUp) ? {...found, ...HANGS} : found
}
