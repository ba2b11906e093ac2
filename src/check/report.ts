import type {Blocker, CommandName, Report} from '../model/report.js'
import {rootCausesOf} from '../model/root-causes.js'
import type {State} from '../model/state.js'
import {counted} from '../model/words.js'
import {everythingSentence, sentenceFor} from '../output/sentence.js'
import type {Pass} from '../retry/pass.js'
import type {Comparison} from './baseline/changes.js'
import {advisoriesOf, blockersOf} from './blockers.js'
import {reportFindings, type FindingOptions} from './report-findings.js'

export interface Heading extends FindingOptions {
  command: CommandName
  context: string
  server?: string
  everything?: true
  /** With `--baseline`. */
  changes?: Comparison
}

export function holdingMessage(
  holding: string | undefined,
  {resets, lastBreak}: Pick<Pass, 'resets' | 'lastBreak'>,
): string {
  return lastBreak ? `${holding}, after ${counted(resets, 'restart')} (the last: ${lastBreak})` : `${holding}`
}

function notStable(pass: Pass): Blocker {
  return {
    id: 'stability',
    title: 'Stability',
    state: 'pending',
    reason: 'NotStable',
    message: holdingMessage(pass.holding, pass),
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
  const causes = rootCausesOf(findings)
  const sentence = (heading.everything ? everythingSentence : sentenceFor)(findings, causes)
  return {
    schemaVersion: 1,
    command: heading.command,
    context: heading.context,
    ready: state === 'ready',
    state,
    elapsedSeconds: Math.round(elapsedMs) / 1000,
    message: unstable ? `${unstable.message}; for now, ${sentence}` : sentence,
    server: heading.server,
    everything: heading.everything,
    baseline: heading.changes?.among(findings, heading.context),
    summary,
    blockers: unstable ? [unstable] : blockersOf(findings, heading.destination, causes),
    advisories: advisoriesOf(findings, heading.destination),
    findings: reportFindings(findings, heading),
  }
}
