import {textAt, valueAt} from '../../model/fields.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import {groupKind, type KubeObject} from '../../model/object.js'
import {conditionOf} from '../../model/conditions.js'
import type {InspectContext} from '../inspection.js'
import type {Located} from './locate.js'

// A Job with a short time to live can finish and vanish between two passes. Its outcome is the answer all the same.

function hasFinished(object: KubeObject): boolean {
  if (groupKind(object) === 'Pod') return ['Succeeded', 'Failed'].includes(textAt(object, 'status.phase') ?? '')
  return ['Complete', 'Failed'].some((type) => conditionOf(object, type)?.status === 'True')
}

function removesItself(object: KubeObject): boolean {
  return valueAt(object, 'spec.ttlSecondsAfterFinished') !== undefined
}

/** The finished Jobs and Pods that a wait saw removed, as they were just before. */
export function rememberedOutcomes(located: Located, context: InspectContext): Finding[] {
  let gone: readonly KubeObject[] = []
  if (located.is === 'absent' && located.query && !located.query.fields) {
    gone = context.read.removed(located.query).filter((object) => located.query?.name ?? removesItself(object))
  } else if (located.is === 'present' && located.object.metadata.deletionTimestamp) {
    const {apiVersion, kind, metadata} = located.object
    const group = apiVersion === 'batch/v1' ? 'batch' : ''
    gone = context.read
      .removed({group, kind, namespace: metadata.namespace, name: metadata.name})
      .filter((object) => object.metadata.uid === metadata.uid && (!located.selected || removesItself(object)))
  }
  return gone.filter(hasFinished).map((object) => {
    const verdict = context.judge(object)
    return objectFinding(object, {...verdict, message: `${verdict.message}; since removed`})
  })
}
