import {hasFault} from '../model/finding.js'
import type {Probe} from '../model/probe.js'
import {isOneMoment, joinSpans} from '../model/read-span.js'
import type {Source} from '../model/reader.js'
import type {Outcome} from '../model/report.js'
import {stateOf} from '../model/roll-up.js'
import type {State} from '../model/state.js'
import {limit, pause} from '../model/timing.js'
import {reviewedLook} from './look.js'
import {Members} from './members.js'
import type {Pass} from './pass.js'
import {deadlineOf, type Policy} from './policy.js'
import {Schedule} from './schedule.js'
import {Streak} from './streak.js'

// One look that is ready, but not of one moment, is repeated.
const MOST_UNCONFIRMED_LOOKS = 4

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
  const tracker = source.track(deadline.signal)
  let unconfirmedLooks = 0
  let last: Pass | undefined
  let fresh = true

  async function pass(): Promise<Pass> {
    const startedAt = performance.now()
    const reading = limit(Infinity, deadline.signal)
    const read = fresh ? tracker.fresh(reading.signal) : tracker.cached(reading.signal)
    const confirming = fresh && last && startedAt >= confirmationAt(last.state) ? last.state : undefined
    const follow = members.followIn(confirming, reading.signal)
    const look = await reviewedLook(probe, {read, now: Date.now(), follow}, tracker, streak.isOpen).finally(reading.end)
    const {findings} = look
    const endedAt = performance.now()
    // The deadline came during this pass. Its faults count only if it had already taken too long.
    const cutShort = deadline.signal.aborted && findings.some(hasFault)
    if (last && cutShort && (signal.aborted || endedAt - startedAt < schedule.patienceMs)) return last

    members.dropUnfollowed()
    schedule.record(fresh, startedAt, endedAt, look.span?.reads)
    const state = stateOf(findings)
    const refuted = fresh && (look.contradicted || (last && !last.fresh && isFinal(last.state) && state !== last.state))
    if (refuted || (fresh && look.outdated)) schedule.refute()
    if (look.contradicted || look.outdated || (isFinal(state) && members.unconfirmed.has(state))) fresh = false
    const span = joinSpans(look.span, members.span)
    const spread = !isOneMoment(span)
    const interruption = members.takeInterruption() ?? look.interruption
    const met = streak.observe({findings, ready: state === 'ready', fresh, startedAt, endedAt, interruption, spread})
    const seen = {findings, state, fresh, span, resets: streak.resets, lastBreak: streak.lastBreak}
    if (met) return {...seen, outcome: 'met', ...(spread && {span: {from: startedAt, to: startedAt, reads: 1}})}
    const ends = policy.timeoutMs === 0 ? !isRepeated(state, endedAt) : fresh && state === 'failed' && isFinal(state)
    return {...seen, holding: streak.holding(endedAt), ...(ends && !signal.aborted && {outcome: 'unmet'})}
  }

  function isFinal(state: State): boolean {
    return !policy.endless && (state === 'ready' || (state === 'failed' && policy.failFast))
  }

  /** When a fresh pass could bring a wait that is in this state closer to its end. */
  function confirmationAt(state: State): number {
    return state === 'failed' && isFinal(state) ? -Infinity : streak.dueAt
  }

  function isRepeated(state: State, now: number): boolean {
    if (state === 'ready') return ++unconfirmedLooks < MOST_UNCONFIRMED_LOOKS
    return !!policy.retry && now - begunAt < policy.retry.forMs
  }

  /** Waits until a pass is due, and says whether it is a fresh one. */
  async function nextIsFresh({state}: Pass): Promise<boolean> {
    if (policy.timeoutMs === 0) {
      if (state !== 'ready') await pause(policy.retry?.intervalMs ?? 0, deadline.signal)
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
