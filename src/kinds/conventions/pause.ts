import {booleanAt, recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Verdict} from '../../model/verdict.js'

const SWITCHES = ['spec.paused', 'spec.pause', 'spec.suspend', 'spec.suspended']
const PAUSE_ANNOTATION = /\/pause(d|-\w+)$/

/** `pending` if the controller was told to leave the object alone: its status is then no longer kept true. */
export function paused(object: KubeObject): Verdict | undefined {
  const fact = 'paused'
  const path = SWITCHES.find((each) => booleanAt(object, each))
  if (path?.includes('suspend')) return pending('Suspended', `suspended by ${path}`, {basis: path, fact})
  if (path) return pending('Paused', `paused by ${path}`, {basis: path, fact})

  const annotations = Object.entries(recordAt(object, 'metadata.annotations') ?? {})
  const [key] = annotations.find(([name, value]) => value === 'true' && PAUSE_ANNOTATION.test(name)) ?? []
  return key ? pending('Paused', `paused by the annotation ${key}`, {basis: `annotation ${key}`, fact}) : undefined
}
