import {conditionsOf, type Condition} from '../model/conditions.js'
import type {Finding} from '../model/finding.js'
import {placeBelow, type Whereabouts} from '../model/hint.js'
import type {KubeObject} from '../model/object.js'
import type {ReportFinding} from '../model/report.js'
import {commandFor, type Destination} from '../output/command.js'

/** Indentation makes the text of a tree grow with the square of its depth. */
const DEEPEST_LEVEL = 32
/** A finding that many parents share is written out again under each, until a report holds this many repeats. */
const MOST_REPEATS = 1000
/** After that, of the repeats under one parent. */
const SAMPLE_OF_REPEATS = 3

export interface FindingOptions {
  /** For hints. */
  destination?: Destination
  /** `--show-conditions`. */
  showsConditions?: (object: KubeObject) => boolean
}

function shownConditions(object: KubeObject): Condition[] {
  // Cluster API's v1beta1 keeps its new-style conditions beside the old ones.
  const current = conditionsOf(object)
  const added = conditionsOf(object, 'status.v1beta2.conditions')
  return [...current, ...added.filter(({type}) => !current.some((condition) => condition.type === type))]
}

/** Copies fields by name, so that the object behind a finding, perhaps a Secret, can never reach a report. */
export function reportFindings(findings: readonly Finding[], options: FindingOptions): ReportFinding[] {
  const seen = new Set<string>()
  let repeats = 0

  function copyAll(list: readonly Finding[], above: Whereabouts, level: number): readonly ReportFinding[] {
    if (list.length === 0 || level > DEEPEST_LEVEL) return []
    let sampled = 0
    return list.flatMap((found) => {
      const place = placeBelow(above, found)
      const identity = (place.context ?? place.cluster) ? `${place.context} ${place.cluster} ${found.id}` : found.id
      const isCut = seen.has(identity) && ++repeats > MOST_REPEATS
      seen.add(identity)
      if (!isCut) return copy(found, place, level)
      return sampled++ < SAMPLE_OF_REPEATS ? copy(found, place, DEEPEST_LEVEL) : []
    })
  }

  function copy(found: Finding, place: Whereabouts, level: number): ReportFinding {
    const {id, title, ref, state, reason, message, since, advisory, object} = found
    const {basis, severity, replicas, role, container, cluster, logs} = found
    const hint = found.hint && commandFor(found.hint, options.destination ?? {}, place)
    const conditions = object && options.showsConditions?.(object) ? shownConditions(object) : undefined
    const parts = copyAll(found.parts, place, level + 1)
    const causes = copyAll(found.causes, place, level + 1)
    const omitted = found.parts.length + found.causes.length - parts.length - causes.length || undefined
    // prettier-ignore
    return {
      id, title, ref, state, reason, message, since, advisory,
      basis, severity, replicas, role, container, cluster, hint, logs, conditions, omitted, parts, causes,
    }
  }

  return findings.map((found) => copy(found, placeBelow({}, found), 1))
}
