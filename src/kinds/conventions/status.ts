import {isRecord, recordsAt, textAt, valueAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {conditionEvidence} from './conditions.js'
import {counterEvidence} from './counters.js'
import {asHint, deciding, isHint, stateOf, type Evidence, type Section} from './evidence.js'
import {revisionEvidence} from './revisions.js'
import {fieldEvidence, PERHAPS_PAST} from './status-fields.js'
import {phraseOf} from './vocabulary.js'

const DEEPEST = 4
const FINITE_KIND =
  /(Run|Job(Set)?|Workflow|(Backup|Restore)(Session|Action)?|Snapshot|Migration|Build|Experiment|Task|Execution|Promotion|Scan|OpsRequest)$/
const SCHEDULE_KIND = /Cron[A-Z]|^Scheduled|Schedule$/

/** Records that are not about this object's health: the past, or a copy of some spec. */
const SKIPPED = /\b(conditions|history|events|previous|spec|template|config|metadata|labels|annotations|selector)$/

/** A record that holds a job's own state, and not that of one of its steps. */
const OWN_STATE = /^((job|application|run) )?(state|status)$/

/** Health, and missing replicas, speak for the whole even from one level down. */
const OF_THE_WHOLE = /^status\.(\w+\.)?health\b|^status\.members\.\w+$|\.(ready|available)Replicas$/

export function isSchedule({kind}: KubeObject): boolean {
  return SCHEDULE_KIND.test(kind)
}

export function statusSection(object: KubeObject, fields: Fields): Section {
  const endless = object.kind.includes('Stream') || isSchedule(object) || Boolean(valueAt(object, 'spec.schedule'))
  return {object, path: 'status', fields, finite: FINITE_KIND.test(object.kind) && !endless}
}

function recordsUnder(section: Section, key: string, value: unknown): Section[] {
  const path = `${section.path}.${key}`
  if (isRecord(value)) return [{...section, path, fields: value}]
  if (!Array.isArray(value)) return []
  return value.flatMap((item: unknown, at) =>
    isRecord(item) ? {...section, path: `${path}[${at}]`, fields: item} : [],
  )
}

// A part that is not ready outweighs a good phase, but not the controller's own summary.
function nestedEvidence(section: Section, depth: number): Evidence[] {
  // Beside conditions, a list is often of what the object depends on, which is good before the object is.
  const hasConditions = recordsAt(section.fields, 'conditions').length > 0
  return Object.entries(section.fields).flatMap(([key, value]) => {
    const name = phraseOf(key)
    if (SKIPPED.test(name)) return []
    return recordsUnder(section, key, value).flatMap((part): Evidence[] => {
      const found = deciding(evidenceIn(part, depth + 1))
      if (!found || stateOf(found) === 'unknown') return []
      const isList = Array.isArray(value)
      if (stateOf(found) === 'ready') {
        return hasConditions && isList ? [] : [{...asHint(found), weak: !found.condition && (found.weak ?? false)}]
      }
      if (found.rank === 'gaveUp' && section.finite && depth === 0 && !isList && OWN_STATE.test(name)) return [found]
      if (found.fact === 'paused' || isHint(found) || PERHAPS_PAST.test(name)) return [asHint(found)]
      // Gateway API's policies and routes hold one entry for each controller.
      const controller = textAt(part.fields, 'controllerName')
      const quote = controller ? `${controller} says ${found.quote}` : found.quote
      const isWhole = found.rank === 'badSummary' && OF_THE_WHOLE.test(found.field ?? '')
      return [{...found, quote, rank: isWhole ? 'badSummary' : 'badDetail'}]
    })
  })
}

/** All that a status, and the records nested in it, say about readiness. */
export function evidenceIn(section: Section, depth = 0): Evidence[] {
  const own = [conditionEvidence, fieldEvidence, counterEvidence, revisionEvidence].flatMap((read) => read(section))
  return depth < DEEPEST ? own.concat(nestedEvidence(section, depth)) : own
}
