import {setMaxListeners} from 'node:events'

import {finding} from '../model/finding.js'
import type {JournalEntry} from '../model/journal.js'
import type {CommandName, Outcome, Progress, Report} from '../model/report.js'
import {limit} from '../model/timing.js'
import {unknown} from '../model/verdict.js'
import {ONE_LOOK, type Policy} from '../retry/policy.js'
import {run, type Pass} from '../retry/run.js'
import {Explaining} from './explaining.js'
import {Journal} from './journal.js'
import {LastObservation} from './last-observation.js'
import {Narrator, type TimedPass} from './narrator.js'
import {prepare, unreadCheck, type PreparedCheck} from './prepare.js'
import {reportOn} from './report.js'
import type {Session} from './session.js'
import type {CheckSpec} from './spec/schema.js'

export interface RunOptions {
  command: CommandName
  /** Explain a ready answer too. */
  thorough?: boolean
  onProgress?: (progress: Progress) => void
  /** Every pass since the last call that changed anything, and the last of them explained. */
  onJournal?: (entries: readonly JournalEntry[], progress: Progress) => void
}

const LONGEST_EXPLAINING_MS = 10_000
// At the deadline the watches already hold what explains it, so this is seldom used up.
const SHORTEST_EXPLAINING_MS = 250
const FIRST_WORD_MS = 2000

function nothingYet(): Pass {
  const waiting = finding({id: 'check', title: 'API server'}, unknown('NoAnswer', 'waiting for its first answer'))
  return {findings: [waiting], state: 'unknown', fresh: false, resets: 0}
}

async function runPrepared(
  check: PreparedCheck,
  policy: Policy,
  session: Session,
  options: RunOptions,
): Promise<Report> {
  const {signal} = session
  const heading = {...check, command: options.command}
  const explaining = new Explaining(check.createExplainer)
  const observation = new LastObservation()
  const journal = new Journal((pass) => progressOf({...pass, elapsedMs: 0}))

  function progressOf(pass: TimedPass): Progress {
    return {...reportOn(pass, heading, pass.elapsedMs), timeoutSeconds: policy.timeoutMs / 1000, holding: pass.holding}
  }

  function recorded(pass: Pass): TimedPass {
    const {elapsedMs} = session
    if (options.onJournal) journal.record(pass, elapsedMs)
    return {...pass, elapsedMs}
  }

  async function explained(pass: TimedPass, budget: AbortSignal): Promise<TimedPass> {
    if (pass.state === 'ready' && !options.thorough) return pass
    return {...pass, findings: await explaining.explain(pass.findings, check.source, budget)}
  }

  function tell(pass: TimedPass): void {
    if (!options.onProgress && !options.onJournal) return
    const progress = progressOf(pass)
    options.onJournal?.(journal.take(progress), progress)
    if (!pass.outcome) options.onProgress?.({...progress, elapsedSeconds: Math.round(session.elapsedMs) / 1000})
  }

  async function conclude(pass: TimedPass, outcome: Outcome): Promise<Report> {
    const leftMs = outcome === 'interrupted' ? 0 : session.leftMs
    const budgetMs = Math.min(Math.max(leftMs, SHORTEST_EXPLAINING_MS), LONGEST_EXPLAINING_MS)
    const budget = limit(budgetMs, signal.aborted ? undefined : signal)
    const last = await explained(pass, budget.signal).finally(budget.end)
    if (options.onJournal && journal.passes > 1) tell(last)
    const {schemaVersion, command, context, ready, state, ...rest} = reportOn(last, heading, session.elapsedMs)
    return observation.addTo({schemaVersion, command, context, ready, state, outcome, ...rest}, last)
  }

  const narrator = new Narrator(explained, (pass) => {
    observation.record(pass)
    tell(pass)
  })
  const waits = policy.timeoutMs > 0
  const firstWord = waits ? setTimeout(() => tell(recorded(nothingYet())), FIRST_WORD_MS) : undefined
  session.start()
  try {
    for await (const pass of run(check.probe, check.source, policy, signal)) {
      clearTimeout(firstWord)
      if (pass.outcome) {
        narrator.stop()
        return await conclude(recorded(pass), pass.outcome)
      }
      if (waits) narrator.offer(recorded(pass))
    }
    throw new Error('the loop ended without an outcome')
  } finally {
    clearTimeout(firstWord)
    narrator.stop()
  }
}

/** Reads the input, runs the check under the session's policy, explains what it finds, and closes the session. */
export async function runCheck(spec: CheckSpec, session: Session, options: RunOptions): Promise<Report> {
  setMaxListeners(0, session.signal)
  try {
    const check = await prepare(spec, session, !!options.thorough).catch((error: unknown) => {
      if (session.signal.aborted) return unreadCheck()
      throw error
    })
    // Files never change, so there is nothing to wait for. Their objects nest under their owners, ready or not.
    if (spec.local) return await runPrepared(check, ONE_LOOK, session, {...options, thorough: true})
    return await runPrepared(check, session.policy, session, options)
  } finally {
    session.close()
  }
}
