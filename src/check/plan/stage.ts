import {formatDuration} from '../../model/duration.js'
import {blocks, finding, type Finding, type Subject} from '../../model/finding.js'
import type {Outcome} from '../../model/report.js'
import {stateOf, withParts} from '../../model/roll-up.js'
import {stageId} from '../../model/stage.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {sentenceFor} from '../../output/sentence.js'
import {ONE_LOOK, type Policy} from '../../retry/policy.js'
import {Streak, type Observation} from '../../retry/streak.js'
import type {PreparedCheck} from '../prepare.js'
import {holdingMessage} from '../report.js'
import type {StageSpec} from './read.js'

// The closing sentence may add that the stage is past its timeout, and which others are not ready.
const BESIDE_A_STAGE = 40

/** What a pass saw of one stage. */
export type StageLook = Pick<Observation, 'findings' | 'fresh' | 'startedAt' | 'interruption'>

/** A stage in a run. Once started it is judged on every pass, so that it is seen if it breaks again. */
export class Stage {
  started = false
  /** Set when this stage ends the wait. */
  outcome?: Outcome
  /** On the monotonic clock. The time runs from its start, and anew from a break. */
  expiresAt = Infinity
  readonly subject: Subject
  private readonly streak: Streak
  /** A fresh look saw it ready, for as long as it asks, and it has not broken since. */
  private passed = false
  private everPassed = false
  private failing = false

  /** Without a policy, as in a single look, it only has to be ready. */
  constructor(
    readonly spec: StageSpec,
    readonly check: PreparedCheck,
    private readonly policy?: Policy,
  ) {
    this.streak = new Streak(policy ?? ONE_LOOK)
    this.subject = {id: stageId(spec.name), title: `Stage/${spec.name}`}
  }

  /** When it needs a fresh look: only that may start the next stage or end the wait. */
  get dueAt(): number {
    return this.failing ? -Infinity : Math.min(this.passed ? Infinity : this.streak.dueAt, this.expiresAt)
  }

  /** Whether its finding can change with the time alone. */
  get ticks(): boolean {
    return this.started && (!!this.policy?.timeSensitive || (!this.passed && this.streak.isOpen))
  }

  /** Whether a stage that needs this one may start, given what this pass sees of it. */
  allows(findings: readonly Finding[], fresh: boolean): boolean {
    return stateOf(findings) === 'ready' && (this.passed || (fresh && !this.hasWindow))
  }

  start(): void {
    this.started = true
    this.expiresAt = performance.now() + ((this.policy && this.spec.spec.timeout) ?? Infinity)
  }

  /** Takes in a pass, and gives the stage's finding. */
  observe(look: StageLook): Finding {
    const {streak, policy} = this
    const state = stateOf(look.findings)
    const {resets} = streak
    // One that has passed is undone only by what is seen to change, not by a watch that is opened again.
    const interruption = this.passed ? undefined : look.interruption
    const met = streak.observe({...look, interruption, ready: state === 'ready', endedAt: performance.now()})
    if (this.passed && streak.resets > resets) this.start()
    this.passed = met || (this.passed && streak.resets === resets)
    this.everPassed ||= met
    if (this.passed) this.expiresAt = Infinity
    this.failing = state === 'failed' && !!policy?.failFast
    if (look.fresh && this.failing) this.outcome = 'unmet'
    else if (look.fresh && look.startedAt >= this.expiresAt) this.outcome = 'timeout'

    const {context} = this.spec.spec
    const found = {
      ...withParts(finding(this.subject, this.verdict(look.findings)), look.findings),
      context,
      cluster: context,
    }
    return state === 'ready' ? found : {...found, state, message: this.whyBlocked(look.findings)}
  }

  async explain(found: Finding, signal: AbortSignal): Promise<Finding> {
    const parts = await this.check.explain(found.parts, signal)
    const message = parts.some(blocks) ? this.whyBlocked(parts) : found.message
    const overdue = blocks(found) && this.expiresAt <= performance.now()
    const lead = overdue ? `past its timeout of ${formatDuration(this.spec.spec.timeout ?? 0)}: ` : ''
    return {...found, parts, overdue, message: lead + message}
  }

  private whyBlocked(findings: readonly Finding[]): string {
    const lead = this.everPassed ? 'was ready, and broke again: ' : ''
    return lead + sentenceFor(findings, undefined, this.subject.title.length + lead.length + BESIDE_A_STAGE)
  }

  private get hasWindow(): boolean {
    return !!this.policy && (this.policy.stableForMs > 0 || this.policy.count > 1)
  }

  /** Its own, before its targets are rolled up. */
  private verdict(findings: readonly Finding[]): Verdict {
    if (stateOf(findings) !== 'ready') return ready('Ready', '')
    if (this.hasWindow && !this.passed)
      return pending('NotStable', holdingMessage(this.streak.holding(performance.now()), this.streak))
    const {stableFor, count = 0} = this.spec.spec
    const untested = !this.policy && (stableFor || count > 1) ? '; only a wait tests that it stays so' : ''
    return ready('Ready', sentenceFor(findings) + untested)
  }
}
