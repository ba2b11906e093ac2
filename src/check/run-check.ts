import {setMaxListeners} from 'node:events'

import {finding} from '../model/finding.js'
import type {JournalEntry} from '../model/journal.js'
import type {CommandName, Outcome, Progress, Report} from '../model/report.js'
import {limit} from '../model/timing.js'
import {unknown} from '../model/verdict.js'
import type {Pass} from '../retry/pass.js'
import {run} from '../retry/run.js'
import {Journal} from './journal.js'
import {LastObservation} from './last-observation.js'
import {Narrator, type TimedPass} from './narrator.js'
import {prepare, unreadCheck, type PreparedCheck} from './prepare.js'
import {reportOn} from './report.js'
import type {Session} from './session.js'
import type {CheckSpec} from './spec/schema.js'
import {Timeline} from './timeline.js'

export interface RunOptions {
  command: CommandName
  /** Explain a ready answer too. */
  thorough?: boolean
  /** Sees the spec of each stage of a plan before anything is dialled, and may refuse it. */
  vetStage?: (spec: CheckSpec) => void
  onProgress?: (progress: Progress) => void
  /** Every pass since the last call that changed anything, and the last of them explained. */
  onJournal?: (entries: readonly JournalEntry[], progress: Progress) => void
}

const LONGEST_EXPLAINING_MS = 10_000
// At the deadline the watches already hold what explains it, so this is seldom used up.
const SHORTEST_EXPLAINING_MS = 250
const FIRST_WORD_MS = 2000

function nothingYet({sendsHttp}: PreparedCheck): Pass {
  const title = sendsHttp ? 'API server or route' : 'API server'
  const waiting = finding({id: 'check', title}, unknown('NoAnswer', 'waiting for its first answer'))
  return {findings: [waiting], state: 'unknown', fresh: false, resets: 0}
}

async function runPrepared(
  check: PreparedCheck,
  session: Session,
  options: RunOptions,
  hasTimeline: boolean,
): Promise<Report> {
  const {signal} = session
  const {policy} = check
  const heading = {...check, command: options.command}
  const observation = new LastObservation()
  const journal = new Journal(options.onJournal && ((pass) => progressOf({...pass, elapsedMs: 0})))
  const timeline = hasTimeline ? new Timeline() : undefined

  function progressOf(pass: TimedPass): Progress {
    return {...reportOn(pass, heading, pass.elapsedMs), timeoutSeconds: policy.timeoutMs / 1000, holding: pass.holding}
  }

  function recorded(pass: Pass): TimedPass {
    const {elapsedMs} = session
    timeline?.add(journal.record(pass, elapsedMs))
    return {...pass, elapsedMs}
  }

  async function explained(pass: TimedPass, budget: AbortSignal): Promise<TimedPass> {
    const [findings] = await Promise.all([
      check.explain(pass.findings, budget),
      check.changes?.confirm(pass.findings, check.context, budget),
    ])
    timeline?.explain(findings, Math.round(pass.elapsedMs) / 1000)
    return {...pass, findings}
  }

  function tell(pass: TimedPass): void {
    if (!options.onProgress && !options.onJournal) return
    const progress = progressOf(pass)
    options.onJournal?.(journal.take(progress), progress)
    if (!pass.outcome) options.onProgress?.({...progress, elapsedSeconds: Math.round(session.elapsedMs) / 1000})
  }

  async function conclude(pass: TimedPass, outcome: Outcome): Promise<Report> {
    // A stage's timeout leaves time on the session's clock, but a server that hangs must not use it up.
    const leftMs = outcome === 'interrupted' ? 0 : Math.min(session.leftMs, outcome === 'timeout' ? 1000 : Infinity)
    const budgetMs = Math.min(Math.max(leftMs, SHORTEST_EXPLAINING_MS), LONGEST_EXPLAINING_MS)
    const budget = limit(budgetMs, signal.aborted ? undefined : signal)
    const last = await explained(pass, budget.signal).finally(budget.end)
    if (options.onJournal && journal.passes > 1) tell(last)
    const {schemaVersion, command, context, ready, state, ...rest} = reportOn(last, heading, session.elapsedMs)
    const report = {schemaVersion, command, context, ready, state, outcome, ...rest}
    return {...observation.addTo(report, last), ...timeline?.until(report.elapsedSeconds)}
  }

  const narrator = new Narrator(explained, (pass) => {
    observation.record(pass)
    tell(pass)
  })
  const waits = policy.timeoutMs > 0
  const firstWord = waits ? setTimeout(() => tell(recorded(nothingYet(check))), FIRST_WORD_MS) : undefined
  const running = limit(Infinity, signal)
  check.overdue?.addEventListener('abort', running.end)
  setMaxListeners(0, running.signal)
  session.start()
  try {
    for await (const pass of run(check.probe, check.source, policy, running.signal)) {
      clearTimeout(firstWord)
      const isOverdue = pass.outcome === 'interrupted' && !signal.aborted
      const outcome = isOverdue ? 'timeout' : (pass.outcome ?? check.outcome?.())
      if (outcome) {
        narrator.stop()
        return await conclude(recorded({...pass, outcome}), outcome)
      }
      if (waits) narrator.offer(recorded(pass))
    }
    throw new Error('the loop ended without an outcome')
  } finally {
    clearTimeout(firstWord)
    narrator.stop()
    running.end()
    check.source.close()
  }
}

/** Reads the input, runs the check under the session's policy, explains what it finds, and closes the session. */
export async function runCheck(spec: CheckSpec, session: Session, options: RunOptions): Promise<Report> {
  setMaxListeners(0, session.signal)
  try {
    const preparing =
      spec.plan === undefined
        ? prepare(spec, session, !!options.thorough)
        : (await import('./plan/prepare-plan.js')).preparePlan(spec.plan, spec, session, options)
    const check = await preparing.catch((error: unknown) => {
      if (session.signal.aborted) return unreadCheck()
      throw error
    })
    const isWait = options.command === 'wait' || check.policy.timeoutMs > 0
    return await runPrepared(check, session, options, isWait || !!spec.timeline)
  } finally {
    session.close()
  }
}
