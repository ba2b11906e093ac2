import {isDeepStrictEqual} from 'node:util'

import {warningsOn} from '../../kinds/events.js'
import {finalizerCauses} from '../../kinds/finalizers.js'
import type {CauseFinder, InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {known} from '../../kinds/registry.js'
import {mapInBatches} from '../../model/batches.js'
import {ReadFault, UsageError} from '../../model/errors.js'
import {blocks, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {LogBook, type LogReader} from './logs.js'
import {UnreadCauses} from './unread.js'
import {warningCauses} from './warning-causes.js'

export interface ExplainOptions {
  inspecting: InspectOptions
  logLines: number
  /** Also look under ready findings, for `describe`. */
  thorough: boolean
}

const LONGEST_CHAIN = 12

/** Where a finding hangs. */
interface Trail {
  /** The ids of the objects above it. */
  above: readonly string[]
  below: Collected
}

/** What explaining met anywhere under a finding. */
interface Collected {
  unread: UnreadCauses
  /** Something there led back to an object above it, so the result depends on the way that led here. */
  hasCircle?: boolean
}

interface SharedResult {
  given: Finding
  explained: Promise<Finding>
  below: Collected
}

/** A parent may mark its copy of a finding in ways that do not change what explains it. */
function explainsAlike(a: Finding, b: Finding): boolean {
  return a === b || isDeepStrictEqual({...a, advisory: b.advisory, fault: b.fault}, {...b, fault: b.fault})
}

function hinted(found: Finding): Finding {
  const isLeaf = found.state !== 'ready' && !found.parts.some(blocks) && !found.causes.some(blocks)
  const hint = isLeaf && !found.hint && found.ref && known('hint', found.ref)?.(found, found.ref)
  return hint ? {...found, hint} : found
}

/** What keeps an object from going is not what kept it from being ready. */
const deletionCauses: CauseFinder = async (object, look, found) => {
  const own = (await known('deletionCauses', object)?.(object, look, found)) ?? []
  return own.some((cause) => blocks(cause) && !cause.fault) ? own : [...own, ...finalizerCauses(object, found)]
}

function finderWhenUnready(object: KubeObject, {fact}: Finding): CauseFinder | undefined {
  if (object.metadata.deletionTimestamp) return deletionCauses
  return fact === 'notDeleted' ? undefined : known('causes', object)
}

/** One pass of explaining. */
class Explanation {
  /** By depth. */
  private readonly results: Map<KubeObject, SharedResult>[] = []

  constructor(
    private readonly context: Look,
    private readonly readLogs: LogReader,
    private readonly thorough: boolean,
  ) {}

  /** Reads that failed are named once for each target, however many of its pods needed them. */
  async ofTarget(target: Finding): Promise<Finding> {
    const unread = new UnreadCauses()
    return unread.addTo(await this.of(target, {above: [], below: {unread}}))
  }

  /** Most of a large cluster is ready, and costs nothing here. */
  hasWork(found: Finding): boolean {
    if (found.source) return false
    if (found.state !== 'ready' || (this.thorough && found.object && known('causesWhenReady', found.object)))
      return true
    return found.parts.some((part) => this.hasWork(part)) || found.causes.some((cause) => this.hasWork(cause))
  }

  /** Parents that reach one object at one depth share its explanation. Each waits only for deeper ones, so none is stuck. */
  private async shared(given: Finding, trail: Trail): Promise<Finding> {
    if (!given.object || trail.above.length === 0 || this.closesCircle(given, trail)) return this.of(given, trail)
    const results = (this.results[trail.above.length] ??= new Map<KubeObject, SharedResult>())
    let result = results.get(given.object)
    const isFirst = !result
    if (!result) {
      const below = {unread: new UnreadCauses()}
      results.set(given.object, (result = {given, below, explained: this.of(given, {above: trail.above, below})}))
    } else if (!explainsAlike(result.given, given)) return this.of(given, trail)
    const explained = await result.explained
    if (result.below.hasCircle && !isFirst) return this.of(given, trail)
    trail.below.hasCircle ||= result.below.hasCircle
    trail.below.unread.merge(result.below.unread)
    const {advisory, fault} = given
    return explained.advisory === advisory && explained.fault === fault ? explained : {...explained, advisory, fault}
  }

  private closesCircle({id}: Finding, {above, below}: Trail): boolean {
    if (above.includes(id)) below.hasCircle = true
    return above.includes(id)
  }

  private async of(given: Finding, trail: Trail): Promise<Finding> {
    const {object} = given
    const goesOn = object && !trail.above.includes(given.id) && trail.above.length < LONGEST_CHAIN
    const inner = object ? {above: [...trail.above, given.id], below: trail.below} : trail
    const [parts, found] = await Promise.all([
      this.ofAll(given.parts, inner),
      goesOn ? this.withCauses(object, given, inner) : this.withAttachedCauses(given, inner),
    ])
    return hinted(parts === found.parts ? found : {...found, parts})
  }

  private ofAll(findings: readonly Finding[], trail: Trail): readonly Finding[] | Promise<Finding[]> {
    if (!findings.some((found) => this.hasWork(found))) return findings
    return Promise.all(findings.map(async (found) => (this.hasWork(found) ? this.shared(found, trail) : found)))
  }

  private async withAttachedCauses(found: Finding, trail: Trail): Promise<Finding> {
    const causes = await this.ofAll(found.causes, trail)
    return causes === found.causes ? found : {...found, causes}
  }

  private async withCauses(object: KubeObject, found: Finding, trail: Trail): Promise<Finding> {
    const isReady = found.state === 'ready'
    // Events are awaited last, so that a slow list of them cannot use up the time for the objects further down.
    const warnings = isReady ? Promise.resolve([]) : this.orNone(warningsOn(object, this.context), trail)
    const finder = isReady ? this.thorough && known('causesWhenReady', object) : finderWhenUnready(object, found)
    const related = finder ? await this.orNone(finder(object, this.context, found), trail) : []
    const shown = new Set([...found.parts, ...found.causes].map(({id}) => id))
    const added = this.withoutFaults(related, trail).filter(
      (each) => !shown.has(each.id) && !this.closesCircle(each, trail),
    )
    const causes = await this.ofAll([...found.causes, ...added], trail)
    const told = warningCauses(object, {...found, causes}, await warnings).map(hinted)
    const explained = causes.length + told.length > 0 ? {...found, causes: [...causes, ...told]} : found
    const detail = !isReady && known('detail', object)
    if (!detail) return explained
    return detail(object, explained, await warnings, (trouble) => this.orNone(this.readLogs(object, trouble), trail))
  }

  /** What could not be read explains nothing, and must not displace what its parent says. */
  private withoutFaults(causes: readonly Finding[], trail: Trail): readonly Finding[] {
    if (causes.length === 0) return causes
    for (const {fault} of causes) if (fault) trail.below.unread.note(fault)
    return causes.filter(({fault}) => !fault)
  }

  private async orNone<T>(reading: Promise<readonly T[]>, trail: Trail): Promise<readonly T[]> {
    try {
      return await reading
    } catch (error) {
      if (error instanceof ReadFault) trail.below.unread.note(error)
      // A file may hold a selector that cannot be read, which is no reason to lose the verdict.
      else if (!(error instanceof UsageError)) throw error
      return []
    }
  }
}

/** Adds causes, logs and hints to findings. It changes no state or reason, and keeps what it has when a read fails. */
export function createExplainer({
  inspecting,
  logLines,
  thorough,
}: ExplainOptions): (findings: readonly Finding[], context: ProbeContext) => Promise<Finding[]> {
  const logs = new LogBook(logLines)
  return async (findings, pass) => {
    const look = lookFor(pass, inspecting)
    const logsOfPass = logs.forPass(pass)
    async function explain(): Promise<Finding[]> {
      const explanation = new Explanation(look, logsOfPass.held, thorough)
      return mapInBatches(findings, async (found) => (explanation.hasWork(found) ? explanation.ofTarget(found) : found))
    }
    // Which logs to read is known only once every crashed container has been met.
    const first = await explain()
    const explained = (await logsOfPass.fetchWanted()) ? await explain() : first
    for (const {onExplained} of explained) onExplained?.(explained)
    return explained
  }
}
