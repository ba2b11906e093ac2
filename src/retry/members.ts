import {messageOf, ReadFault} from '../model/errors.js'
import {faultFinding, finding, orUnknown, type Finding} from '../model/finding.js'
import type {Member, Probe, ProbeContext} from '../model/probe.js'
import {joinSpans, type ReadSpan} from '../model/read-span.js'
import type {Source} from '../model/reader.js'
import {stateOf, withParts} from '../model/roll-up.js'
import type {State} from '../model/state.js'
import {ChangeNotifier, limit, pause, type Limit} from '../model/timing.js'
import {ready} from '../model/verdict.js'
import type {Pass} from './pass.js'
import {ONE_LOOK, type Policy} from './policy.js'
import {Slots} from './slots.js'

type RunLoop = (probe: Probe, source: Source, policy: Policy, signal: AbortSignal) => AsyncGenerator<Pass>

interface FollowedMember {
  member: Member
  source: Promise<Source>
  lifetime: Limit
  /** Ends with its first finding, or after FIRST_FINDING_MS. */
  firstFinding: Limit
  latest?: Finding
  /** The last single look, left open because its findings may still be explained. */
  look?: AsyncGenerator<Pass>
}

// A member's own loop ends this much earlier, so that its last finding reaches the report.
const LEAD_MS = 100
const FIRST_FINDING_MS = 1000

function memberFinding(member: Member, findings: readonly Finding[], source: Source): Finding {
  const whole = withParts(finding(member, ready('Ready', 'all is ready')), findings)
  return {...whole, state: stateOf(findings), cluster: member.cluster, source}
}

/**
 * The other clusters of one run. In a wait each has a loop of its own, and a pass takes its latest finding without
 * waiting. Members are looked at afresh only to confirm the end of the wait, and only those on which that rests.
 */
export class Members {
  /** Of the fresh looks at members in this pass. */
  span?: ReadSpan
  private interruption?: string
  private readonly followed = new Map<string, FollowedMember>()
  private readonly asked = new Map<string, Promise<Finding>>()
  /** The states that this pass took from members without a fresh look. */
  readonly unconfirmed = new Set<State>()
  private readonly changes = new ChangeNotifier()
  private readonly slots = new Slots()

  constructor(
    private readonly run: RunLoop,
    private readonly policy: Policy,
    private readonly deadline: number,
    private readonly signal: AbortSignal,
  ) {}

  /** `ProbeContext.follow` for one pass, which may be `confirming` that the whole is ready or has failed. */
  followIn(confirming: State | undefined, signal: AbortSignal): ProbeContext['follow'] {
    this.asked.clear()
    this.unconfirmed.clear()
    this.span = undefined
    const follow = async (member: Member): Promise<Finding> => {
      const followed = this.join(member)
      // One that fails from the start must not end the wait before the others have answered.
      if (confirming === 'failed' && !followed.latest) await pause(Infinity, followed.firstFinding.signal)
      if (this.policy.timeoutMs === 0 || (confirming && followed.latest?.state === confirming)) {
        followed.latest = await this.lookOnce(followed, signal)
      } else if (followed.latest) {
        this.unconfirmed.add(followed.latest.state)
      }
      const latest = followed.latest ?? faultFinding(member, new ReadFault('NoAnswer', 'it has not answered yet'))
      return {...latest, cluster: member.cluster, context: member.context}
    }
    // The probe may run several times in a pass.
    return (member) => {
      const found = this.asked.get(member.id) ?? follow(member)
      this.asked.set(member.id, found)
      return found
    }
  }

  /** What last interrupted a member's readiness, once. */
  takeInterruption(): string | undefined {
    const {interruption} = this
    this.interruption = undefined
    return interruption
  }

  changed(signal: AbortSignal): Promise<void> {
    return this.changes.next(signal)
  }

  dropUnfollowed(): void {
    for (const id of this.followed.keys()) if (!this.asked.has(id)) void this.drop(id)
  }

  async close(): Promise<void> {
    await Promise.all([...this.followed.keys()].map((id) => this.drop(id)))
  }

  private join(member: Member): FollowedMember {
    const known = this.followed.get(member.id)
    if (known && known.member.revision === member.revision) return known
    void this.drop(member.id)
    const source = (async () => member.open())()
    const lifetime = limit(Infinity, this.signal)
    const firstFinding = limit(Math.min(FIRST_FINDING_MS, this.deadline - performance.now()), lifetime.signal)
    const followed: FollowedMember = {member, source, lifetime, firstFinding, latest: known?.latest}
    this.followed.set(member.id, followed)
    if (this.policy.timeoutMs > 0) void this.keepUp(followed)
    return followed
  }

  private queued({member, lifetime}: FollowedMember): Probe {
    return (context) => this.slots.use(() => member.probe(context), lifetime.signal)
  }

  private lookOnce(followed: FollowedMember, signal: AbortSignal): Promise<Finding> {
    return orUnknown(followed.member, async () => {
      const source = await followed.source
      const earlier = followed.look
      followed.look = this.run(this.queued(followed), source, {...ONE_LOOK, retry: this.policy.retry}, signal)
      for (;;) {
        const pass = (await followed.look.next()).value as Pass
        if (!pass.outcome) continue
        await earlier?.return(undefined)
        this.span = joinSpans(this.span, pass.span)
        if (pass.holding) this.unconfirmed.add('ready')
        return memberFinding(followed.member, pass.findings, source)
      }
    })
  }

  private async keepUp(followed: FollowedMember): Promise<void> {
    const {member, lifetime} = followed
    const report = (latest: Finding): void => {
      followed.latest = latest
      followed.firstFinding.end()
      this.changes.notify()
    }
    try {
      const source = await followed.source
      const timeoutMs = Math.max(1, this.deadline - LEAD_MS - performance.now())
      let resets = 0
      for await (const pass of this.run(
        this.queued(followed),
        source,
        {...this.policy, timeoutMs, endless: true},
        lifetime.signal,
      )) {
        if (pass.resets > resets) this.interruption = `${member.title}: ${pass.lastBreak}`
        resets = pass.resets
        report(memberFinding(member, pass.findings, source))
        if (pass.outcome) await pause(Infinity, lifetime.signal)
      }
    } catch (error) {
      report(faultFinding(member, error instanceof ReadFault ? error : new ReadFault('Rejected', messageOf(error))))
    }
  }

  private async drop(id: string): Promise<void> {
    const followed = this.followed.get(id)
    if (!followed) return
    this.followed.delete(id)
    followed.lifetime.end()
    await followed.look?.return(undefined)
    // A source that failed to open has been reported already.
    await followed.source.then(
      (source) => source.close(),
      () => {},
    )
  }
}
