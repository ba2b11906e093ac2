import {setMaxListeners} from 'node:events'

import {finding} from '../model/finding.js'
import type {Probe, Source} from '../model/reader.js'
import type {Outcome, Progress, Report} from '../model/report.js'
import {limit} from '../model/timing.js'
import {unknown} from '../model/verdict.js'
import {deadlineOf, type Policy} from '../retry/policy.js'
import {run, type Pass} from '../retry/run.js'
import {Explaining, type Explain} from './explaining.js'
import {LastObservation} from './last-observation.js'
import {Narrator} from './narrator.js'
import {reportOn, type Heading} from './report.js'

export interface Check extends Heading {
  probe: Probe
  /** The check closes it. */
  source: Source
  policy: Policy
  createExplainer: () => Promise<Explain>
  /** Explain a ready answer too. */
  thorough: boolean
}

export interface RunOptions {
  /** Aborting it ends the check with the outcome `interrupted`. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

const LONGEST_EXPLAINING_MS = 10_000
// At the deadline the watches already hold what explains it, so this is seldom used up.
const SHORTEST_EXPLAINING_MS = 250
const FIRST_WORD_MS = 2000

function nothingYet(): Pass {
  const waiting = finding({id: 'check', title: 'API server'}, unknown('NoAnswer', 'waiting for its first answer'))
  return {findings: [waiting], state: 'unknown', fresh: false, resets: 0}
}

/** Runs a probe under a policy, explains what it finds, and gives the report. */
export async function runCheck(check: Check, {signal, onProgress}: RunOptions = {}): Promise<Report> {
  const {source, policy} = check
  const interrupted = signal ?? new AbortController().signal
  setMaxListeners(0, interrupted)
  const startedAt = performance.now()
  const elapsedMs = (): number => performance.now() - startedAt
  const explaining = new Explaining(check.createExplainer)
  const observation = new LastObservation()

  async function explained(pass: Pass, budget: AbortSignal): Promise<Pass> {
    if (pass.state === 'ready' && !check.thorough) return pass
    return {...pass, findings: await explaining.explain(pass.findings, source, budget)}
  }

  function tell(pass: Pass): void {
    onProgress?.({
      ...reportOn(pass, check, elapsedMs()),
      timeoutSeconds: policy.timeoutMs / 1000,
      holding: pass.holding,
    })
  }

  async function conclude(pass: Pass, outcome: Outcome): Promise<Report> {
    const leftMs = outcome === 'interrupted' ? 0 : deadlineOf(policy) - elapsedMs()
    const budgetMs = Math.min(Math.max(leftMs, SHORTEST_EXPLAINING_MS), LONGEST_EXPLAINING_MS)
    const budget = limit(budgetMs, interrupted.aborted ? undefined : interrupted)
    const last = await explained(pass, budget.signal).finally(budget.end)
    const {schemaVersion, command, context, ready, state, ...rest} = reportOn(last, check, elapsedMs())
    return observation.addTo({schemaVersion, command, context, ready, state, outcome, ...rest}, last)
  }

  const narrator = new Narrator(explained, (pass) => {
    observation.record(pass)
    tell(pass)
  })
  const waits = policy.timeoutMs > 0
  const firstWord = waits ? setTimeout(() => tell(nothingYet()), FIRST_WORD_MS) : undefined
  try {
    for await (const pass of run(check.probe, source, policy, interrupted)) {
      clearTimeout(firstWord)
      if (pass.outcome) {
        narrator.stop()
        return await conclude(pass, pass.outcome)
      }
      if (waits) narrator.offer(pass)
    }
    throw new Error('the loop ended without an outcome')
  } finally {
    clearTimeout(firstWord)
    narrator.stop()
    source.close()
  }
}
