import {textAt, timeAt} from '../model/fields.js'
import {groupBy} from '../model/group-by.js'
import type {KubeObject} from '../model/object.js'
import {oncePerPass} from '../model/once-per-pass.js'
import type {ProbeContext} from '../model/probe.js'
import {listOrNone, type Reader} from '../model/reader.js'
import {reasonFrom} from '../model/verdict.js'
import type {Warning} from './kind.js'

// Controllers back off for up to 17 minutes between tries, so a fault that lasts is told at least this often.
const RECENT_MS = 30 * 60_000
const TIME_FIELDS = ['series.lastObservedTime', 'lastTimestamp', 'eventTime', 'metadata.creationTimestamp']

const eventsByName = oncePerPass(async (read: Reader, namespace) =>
  groupBy(
    await listOrNone(read, {group: '', kind: 'Event', namespace, fields: 'type=Warning'}),
    (event) => `${textAt(event, 'involvedObject.kind')}/${textAt(event, 'involvedObject.name')}`,
  ),
)

/** Takes out what differs between the pods of one workload, so that their warnings merge. */
function impersonal(message: string, object: KubeObject): string {
  if (object.kind !== 'Pod') return message
  const address = textAt(object, 'status.podIP')
  const {name, namespace, uid} = object.metadata
  const text = message
    .replaceAll(`${name}_${namespace}(${uid})`, 'POD')
    .replaceAll(`${namespace}/${name}`, 'POD')
    .replace(/sandbox "[0-9a-f]{64}"/, 'sandbox')
  return address ? text.replaceAll(`${address}:`, 'POD_IP:') : text
}

/** When the Event last happened. */
export function timeOf(event: KubeObject): number {
  return TIME_FIELDS.map((field) => timeAt(event, field)).find((time) => time !== undefined) ?? 0
}

function warningFrom(event: KubeObject, object: KubeObject): Warning {
  const reason = reasonFrom(textAt(event, 'reason'), 'Warning')
  const message = (textAt(event, 'message') ?? reason).replace('(combined from similar events): ', '').trim()
  return {
    reason,
    message: impersonal(message, object),
    at: timeOf(event),
    container: /\{(.+)\}$/.exec(textAt(event, 'involvedObject.fieldPath') ?? '')?.[1],
  }
}

/** The recent warnings about this very object, newest first. All of a dump's count as recent. */
export async function warningsOn(object: KubeObject, {read, now}: ProbeContext): Promise<Warning[]> {
  // Events about cluster-scoped objects are kept in `default`.
  const {namespace = 'default', name, uid} = object.metadata
  const namesakes = (await eventsByName(read, namespace)).get(`${object.kind}/${name}`) ?? []
  return namesakes
    .filter((event) => textAt(event, 'involvedObject.uid') === uid)
    .map((event) => warningFrom(event, object))
    .filter(({at}) => !read.live || now - at <= RECENT_MS)
    .sort((a, b) => b.at - a.at)
}
