import {conditionsOf, type Condition} from '../model/conditions.js'
import type {Finding} from '../model/finding.js'
import {commandFor} from '../model/hint.js'
import type {KubeObject} from '../model/object.js'
import type {Blocker, CommandName, Report, ReportFinding} from '../model/report.js'
import type {State} from '../model/state.js'
import {counted} from '../model/words.js'
import {sentenceFor} from '../output/sentence.js'
import type {Pass} from '../retry/run.js'
import {advisoriesOf, blockersOf} from './blockers.js'

export interface Heading {
  command: CommandName
  context: string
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
function reportFinding(found: Finding, heading: Heading): ReportFinding {
  const {id, title, ref, state, reason, message, since, advisory, object} = found
  const {basis, severity, replicas, role, container, cluster, hint, logs} = found
  return {
    ...{id, title, ref, state, reason, message, since, advisory},
    ...{basis, severity, replicas, role, container, cluster, hint: hint && commandFor(hint), logs},
    conditions: object && heading.showsConditions?.(object) ? shownConditions(object) : undefined,
    parts: found.parts.map((part) => reportFinding(part, heading)),
    causes: found.causes.map((cause) => reportFinding(cause, heading)),
  }
}

function notStable({holding, resets, lastBreak}: Pass): Blocker {
  return {
    id: 'stability',
    title: 'Stability',
    state: 'pending',
    reason: 'NotStable',
    message: lastBreak ? `${holding}, after ${counted(resets, 'restart')} (the last: ${lastBreak})` : `${holding}`,
    count: 1,
    targets: [],
  }
}

/** All of a report but its outcome. */
export function reportOn(pass: Pass, heading: Heading, elapsedMs: number): Omit<Report, 'outcome'> {
  const {findings, holding} = pass
  const summary: Record<State, number> = {ready: 0, pending: 0, failed: 0, missing: 0, unknown: 0}
  for (const {state} of findings) summary[state]++
  // All being ready for now is not the answer while the policy asks for more.
  const state = holding ? 'pending' : pass.state
  const unstable = holding ? notStable(pass) : undefined
  return {
    schemaVersion: 1,
    command: heading.command,
    context: heading.context,
    ready: state === 'ready',
    state,
    elapsedSeconds: Math.round(elapsedMs) / 1000,
    message: unstable ? `${unstable.message}; for now, ${sentenceFor(findings)}` : sentenceFor(findings),
    summary,
    blockers: unstable ? [unstable] : blockersOf(findings),
    advisories: advisoriesOf(findings),
    findings: findings.map((found) => reportFinding(found, heading)),
  }
}
