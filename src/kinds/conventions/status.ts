import {isRecord, recordsAt, valueAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {conditionEvidence} from './conditions.js'
import {counterEvidence} from './counters.js'
import {weigh, WEIGHT, type Evidence, type Scope} from './evidence.js'
import {revisionEvidence} from './revisions.js'
import {fieldEvidence, PERHAPS_PAST} from './status-fields.js'
import {wordsOf} from './vocabulary.js'

const DEEPEST = 4
const FINITE_KIND =
  /(Run|Job(Set)?|Workflow|(Backup|Restore)(Session|Action)?|Snapshot|Migration|Build|Experiment|Task|Execution|Promotion|Scan|OpsRequest)$/
const ENDLESS_KIND = /Scaled|Session.|Stream/
const SCHEDULE_KIND = /Cron[A-Z]|^Scheduled|Schedule$/

/** Records that are not about this object's health: the past, or a copy of some spec. */
const SKIPPED = /\b(conditions|history|events|previous|spec|template|config|metadata|labels|annotations|selector)$/

/** Health, and how far a change has come, speak for the whole even from one level down. */
const OF_THE_WHOLE = /^status\.(\w+\.)?(health\b|(transition|rollout)(Status|State|Phase)$)/

/** So do missing members or replicas, and a part that is being replaced: Ready stays True through an upgrade. */
const MEMBERS = /^status\.(members|replicas|instances)\.\w+$|\.(ready|available)Replicas$/
const REPLACING = /^(Rolling)?(Upgrade|Upgrading|Update|Updating|Restarting)$/

function speaksForWhole({weight, verdict: {basis = '', reason}}: Evidence): boolean {
  return weight === WEIGHT.summary && (OF_THE_WHOLE.test(basis) || MEMBERS.test(basis) || REPLACING.test(reason))
}

export function isSchedule({kind}: KubeObject): boolean {
  return SCHEDULE_KIND.test(kind)
}

export function scopeOf(object: KubeObject, fields: Fields): Scope {
  const endless = ENDLESS_KIND.test(object.kind) || isSchedule(object) || Boolean(valueAt(object, 'spec.schedule'))
  return {object, path: 'status', fields, finite: FINITE_KIND.test(object.kind) && !endless}
}

function recordsUnder(scope: Scope, key: string, value: unknown): Scope[] {
  const path = `${scope.path}.${key}`
  if (isRecord(value)) return [{...scope, path, fields: value}]
  if (!Array.isArray(value)) return []
  return value.flatMap((item: unknown, at) => (isRecord(item) ? {...scope, path: `${path}[${at}]`, fields: item} : []))
}

// A part that is not ready outweighs a good phase, but not the controller's own summary. It never fails the whole.
function nestedEvidence(scope: Scope, depth: number): Evidence[] {
  // Beside conditions, a list is often of what the object depends on, which is good before the object is.
  const hasConditions = recordsAt(scope.fields, 'conditions').length > 0
  return Object.entries(scope.fields).flatMap(([key, value]) => {
    const name = wordsOf(key).join(' ')
    if (SKIPPED.test(name)) return []
    return recordsUnder(scope, key, value).flatMap((part): Evidence[] => {
      const found = weigh(evidenceIn(part, depth + 1))
      if (!found || found.verdict.state === 'unknown') return []
      if (found.verdict.state === 'ready')
        return hasConditions && Array.isArray(value) ? [] : [{...found, weight: WEIGHT.hint}]
      const light = found.weight === WEIGHT.hint || PERHAPS_PAST.test(name)
      const sums = speaksForWhole(found)
      return [
        {
          ...found,
          weight: light ? WEIGHT.hint : sums ? WEIGHT.summary : WEIGHT.detail,
          verdict: {...found.verdict, state: 'pending'},
        },
      ]
    })
  })
}

/** All that a status, and the records nested in it, say about readiness. */
export function evidenceIn(scope: Scope, depth = 0): Evidence[] {
  const nested = depth < DEEPEST ? nestedEvidence(scope, depth) : []
  return conditionEvidence(scope).concat(fieldEvidence(scope), counterEvidence(scope), revisionEvidence(scope), nested)
}
