import {messageOf, ReadFault, UsageError} from '../model/errors.js'
import {faultFinding, finding, hasFault, type Finding} from '../model/finding.js'
import type {Probe, ProbeContext} from '../model/probe.js'
import type {Source} from '../model/reader.js'
import type {Outcome} from '../model/report.js'
import {stateOf} from '../model/roll-up.js'
import type {State} from '../model/state.js'
import {limit, pause} from '../model/timing.js'
import {unknown} from '../model/verdict.js'
import {Members} from './members.js'
import {deadlineOf, type Policy} from './policy.js'
import {Schedule} from './schedule.js'
import {Streak} from './streak.js'

export interface Pass {
  findings: readonly Finding[]
  state: State
  fresh: boolean
  /** Set while all is ready, but the policy is not met yet. */
  holding?: string
  /** How often readiness has been interrupted so far. */
  resets: number
  /** What interrupted it last. */
  lastBreak?: string
  /** Set on the last pass alone. Only `met` means ready. */
  outcome?: Outcome
}

async function look(probe: Probe, context: ProbeContext): Promise<readonly Finding[]> {
  const subject = {id: 'check', title: 'Check'}
  try {
    return await probe(context)
  } catch (error) {
    if (error instanceof UsageError) throw error
    if (error instanceof ReadFault) return [faultFinding(subject, error)]
    return [finding(subject, unknown('InternalError', `kubectl readiness has a bug: ${messageOf(error)}`))]
  }
}

/**
 * The one loop. It looks afresh, then follows changes on cached passes, and ends only on what a fresh pass saw or at
 * the deadline. The sources of other clusters stay open until the consumer has finished with the last pass.
 */
export async function* run(probe: Probe, source: Source, policy: Policy, signal: AbortSignal): AsyncGenerator<Pass> {
  const begunAt = performance.now()
  const deadline = limit(deadlineOf(policy), signal)
  const schedule = new Schedule(policy, begunAt + deadlineOf(policy))
  const members = new Members(run, policy, begunAt + deadlineOf(policy), signal)
  const streak = new Streak(policy)
  let last: Pass | undefined
  let fresh = true

  async function pass(): Promise<Pass> {
    const startedAt = performance.now()
    const reading = limit(Infinity, deadline.signal)
    const read = fresh ? source.fresh(reading.signal) : source.cached(reading.signal)
    const confirming = fresh && last && startedAt >= confirmationAt(last.state) ? last.state : undefined
    const follow = members.followIn(confirming, reading.signal)
    const findings = await look(probe, {read, now: Date.now(), follow}).finally(reading.end)
    const endedAt = performance.now()
    // The deadline came during this pass. Its faults count only if it had already taken too long.
    const cutShort = deadline.signal.aborted && findings.some(hasFault)
    if (last && cutShort && (signal.aborted || endedAt - startedAt < schedule.patienceMs)) return last

    members.dropUnfollowed()
    schedule.record(fresh, startedAt, endedAt)
    const state = stateOf(findings)
    if (isFinal(state) && members.unconfirmed.has(state)) fresh = false
    const breaks = source.breaks + members.breaks
    const met = streak.observe({findings, ready: state === 'ready', fresh, startedAt, endedAt, breaks})
    if (fresh && last && !last.fresh && isFinal(last.state) && state !== last.state) schedule.refute()
    const seen = {findings, state, fresh, resets: streak.resets, lastBreak: streak.lastBreak}
    if (met) return {...seen, outcome: 'met'}
    const ends = policy.timeoutMs === 0 ? !isRetried(endedAt) : fresh && state === 'failed' && isFinal(state)
    return ends && !signal.aborted ? {...seen, outcome: 'unmet'} : {...seen, holding: streak.holding(endedAt)}
  }

  function isFinal(state: State): boolean {
    return !policy.endless && (state === 'ready' || (state === 'failed' && policy.failFast))
  }

  /** When a fresh pass could bring a wait that is in this state closer to its end. */
  function confirmationAt(state: State): number {
    return state === 'failed' && isFinal(state) ? -Infinity : streak.dueAt
  }

  function isRetried(now: number): boolean {
    return !!policy.retry && now - begunAt < policy.retry.forMs
  }

  /** Waits until a pass is due, and says whether it is a fresh one. */
  async function nextIsFresh({state}: Pass): Promise<boolean> {
    if (policy.timeoutMs === 0) {
      await pause(policy.retry?.intervalMs ?? 0, deadline.signal)
      return true
    }
    const freshAt = schedule.nextFreshAt(confirmationAt(state))
    const until = (time: number): number => Math.min(time, freshAt) - performance.now()
    if (until(schedule.restsUntil) > 0) await pause(until(schedule.restsUntil), deadline.signal)
    if (until(freshAt) > 0) {
      const idle = limit(Math.min(until(freshAt), schedule.tickMs(state === 'ready')), deadline.signal)
      await Promise.race([source.changed(idle.signal), members.changed(idle.signal)]).finally(idle.end)
    }
    return until(freshAt) <= 0
  }

  try {
    for (;;) {
      last = await pass()
      if (last.outcome) return void (yield last)
      if (deadline.signal.aborted) break
      yield last
      fresh = await nextIsFresh(last)
      if (deadline.signal.aborted) break
    }
    const expired: Outcome = policy.timeoutMs === 0 ? 'unmet' : 'timeout'
    yield {...last, holding: streak.holding(performance.now()), outcome: signal.aborted ? 'interrupted' : expired}
  } finally {
    deadline.end()
    await members.close()
  }
}
