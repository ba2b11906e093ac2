import {recordAt, textAt, valueAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {staleStatus} from '../staleness.js'
import {fromField, fromVerdict, type Evidence, type Section} from './evidence.js'

const CURRENT = /^(current|observed)\w*(Revision|Version)$/
const GENERATION = /^(last|(last)?(observed|reconciled|processed|synced|applied))Generation$/i

/** How many of these replicas the update strategy means to leave as they are. */
export function oldReplicasKept(object: KubeObject, replicas: number): number {
  const strategy = recordAt(object, 'spec.updateStrategy')
  if (textAt(strategy, 'type') === 'OnDelete') return replicas
  const partition = valueAt(strategy, 'partition') ?? valueAt(strategy, 'rollingUpdate.partition')
  if (typeof partition === 'string') return Math.ceil((replicas * parseFloat(partition)) / 100) || 0
  return typeof partition === 'number' ? partition : 0
}

function unreached(key: string, {object, fields}: Section): Evidence[] {
  const current = textAt(fields, key)
  const goals = ['target', 'desired', 'update'].map((goal) => textAt(fields, key.replace(/^(current|observed)/, goal)))
  const wanted = goals.find(Boolean)
  if (!current || !wanted || current === wanted || oldReplicasKept(object, 1) > 0) return []
  const quote = `${key} is ${current}, not yet ${wanted}`
  // A target of 8.0 may be met by 8.0.32, and an `updateVersion` may be only on offer.
  const certain =
    key.endsWith('Version') && wanted !== goals[2] && !current.includes(wanted) && !wanted.includes(current)
  return [fromField(certain ? 'badSummary' : 'badDetail', 'RollingOut', quote, `status.${key}`)]
}

/** Signs that the status is still that of an earlier spec: a version not yet reached, or an older generation. */
export function revisionEvidence(section: Section): Evidence[] {
  if (section.path !== 'status') return []
  return Object.keys(section.fields).flatMap((key) => {
    if (CURRENT.test(key)) return unreached(key, section)
    // The usual name is checked for every kind, after any rule.
    const stale = key !== 'observedGeneration' && GENERATION.test(key) && staleStatus(section.object, `status.${key}`)
    return stale ? fromVerdict('badSummary', stale) : []
  })
}
