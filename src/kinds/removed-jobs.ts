// A Job with a short time to live can be gone before anyone looks. Its Events outlast it, by an hour as a rule.
import {textAt, timeAt} from '../model/fields.js'
import {groupBy} from '../model/group-by.js'
import type {KubeObject, Ref} from '../model/object.js'
import {oncePerPass} from '../model/once-per-pass.js'
import {listOrNone, type Reader} from '../model/reader.js'
import {timeOf} from './events.js'

// The condition that each of the controller's last words stands for: see recordJobFinished in
// https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/job/job_controller.go
const CONDITIONS = new Map([
  ['Completed', 'Complete'],
  ['BackoffLimitExceeded', 'Failed'],
  ['DeadlineExceeded', 'Failed'],
  ['PodFailurePolicy', 'Failed'],
  ['FailedIndexes', 'Failed'],
  ['MaxFailedIndexesExceeded', 'Failed'],
])

const eventsByJob = oncePerPass(async (read: Reader, namespace) => {
  const events = await listOrNone(read, {group: '', kind: 'Event', namespace, fields: 'involvedObject.kind=Job'})
  const ofBatch = events.filter((event) => textAt(event, 'involvedObject.apiVersion')?.startsWith('batch/') ?? true)
  return groupBy(ofBatch, (event) => textAt(event, 'involvedObject.name'))
})

// Times are cut to the second.
function newestFirst(a: KubeObject, b: KubeObject): number {
  return timeOf(b) - timeOf(a) || Number(b.metadata.resourceVersion ?? 0) - Number(a.metadata.resourceVersion ?? 0)
}

/** The last Job of this name, as far as its Events tell. None unless they show that it finished. */
export async function jobFromEvents({namespace = 'default', name}: Ref, read: Reader): Promise<KubeObject | undefined> {
  const events = ((await eventsByJob(read, namespace)).get(name) ?? []).toSorted(newestFirst)
  const [newest] = events
  if (!newest) return undefined
  const uid = textAt(newest, 'involvedObject.uid')
  // A later run may have gone without leaving an Event.
  const isLater = (job: KubeObject): boolean =>
    job.metadata.uid !== uid && (timeAt(job, 'metadata.creationTimestamp') ?? 0) >= timeOf(newest)
  if (read.removed({group: 'batch', kind: 'Job', namespace, name}).some(isLater)) return undefined
  for (const event of events) {
    const reason = textAt(event, 'reason')
    const type = CONDITIONS.get(reason ?? '')
    if (!type || textAt(event, 'involvedObject.uid') !== uid) continue
    const lastTransitionTime = new Date(timeOf(event)).toISOString()
    const conditions = [{type, status: 'True', reason, message: textAt(event, 'message'), lastTransitionTime}]
    const status = {conditions, succeeded: type === 'Complete' ? 1 : 0}
    return {apiVersion: 'batch/v1', kind: 'Job', metadata: {namespace, name, uid}, status}
  }
  return undefined
}
