import {isRecord, recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import {formatApiVersion, type KubeObject} from '../../model/object.js'
import type {ListScope} from './scope.js'

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

// These work in place, on JSON that was parsed a moment ago and that nobody else has seen.
function drop(record: Fields | undefined, ...keys: string[]): void {
  if (!record) return
  for (const key of keys) if (key in record) (record as Record<string, unknown>)[key] = undefined
}

function prunePodSpec(spec: Fields | undefined): void {
  drop(spec, 'tolerations', 'affinity', 'securityContext')
  for (const container of [...recordsAt(spec, 'initContainers'), ...recordsAt(spec, 'containers')]) {
    drop(container, 'args', 'command', 'securityContext')
    const references = recordsAt(container, 'env').filter((variable) => variable.valueFrom)
    if (container.env) Object.assign(container, {env: references})
  }
}

function pruneBulk(object: KubeObject, group: string): void {
  if (object.metadata.annotations?.[LAST_APPLIED])
    delete (object.metadata.annotations as Record<string, string>)[LAST_APPLIED]
  if (group === 'apps' || group === 'batch') prunePodSpec(recordAt(object, 'spec.template.spec'))
  else if (group === '' && object.kind === 'Pod') prunePodSpec(recordAt(object, 'spec'))
  else if (group === '' && object.kind === 'Node') drop(recordAt(object, 'status'), 'images')
}

/** Makes an item of a list or watch into the object to hold, or nothing if the scope does not keep it. */
export function toStoredObject(item: unknown, {type, detail = 'pruned', keep}: ListScope): KubeObject | undefined {
  if (!isRecord(item) || !textAt(item, 'metadata.name')) return undefined
  // Items of built-in lists come without these two, and metadata-only ones with the wrong ones.
  const object = Object.assign(item, {apiVersion: formatApiVersion(type), kind: type.kind}) as unknown as KubeObject
  if (keep && !keep.test(object)) return undefined
  if (detail === 'whole') {
    delete (object.metadata as {managedFields?: unknown}).managedFields
  } else {
    drop(recordAt(object, 'metadata'), 'managedFields')
    pruneBulk(object, type.group)
  }
  return object
}
