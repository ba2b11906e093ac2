import {warningsOn} from '../../kinds/events.js'
import {finalizerCauses} from '../../kinds/finalizers.js'
import type {CauseFinder, InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {known} from '../../kinds/registry.js'
import {describeRight, ReadFault, UsageError} from '../../model/errors.js'
import {blocks, finding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {unknown} from '../../model/verdict.js'
import {LogBook, type LogReader} from './logs.js'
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
  /** The reads that were refused anywhere under its target, by the right that they need. */
  refused: Map<string, ReadFault>
}

function note({refused}: Trail, fault: ReadFault): void {
  if (fault.reason === 'Forbidden') refused.set(fault.right ? describeRight(fault.right) : fault.message, fault)
}

function missingRight([right, fault]: [string, ReadFault]): Finding {
  const message = fault.right ? `the right to ${right} would show more` : `more could not be shown: ${right}`
  return {...finding({id: `rights/${right}`, title: 'Rights'}, unknown('Forbidden', message)), advisory: true, fault}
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
  constructor(
    private readonly context: Look,
    private readonly readLogs: LogReader,
    private readonly thorough: boolean,
  ) {}

  /** Rights are named once for each target, however many of its pods lacked them. */
  async ofTarget(target: Finding): Promise<Finding> {
    const trail: Trail = {above: [], refused: new Map()}
    const explained = await this.of(target, trail)
    if (trail.refused.size === 0) return explained
    const rights = [...trail.refused].sort(([a], [b]) => a.localeCompare(b)).map(missingRight)
    return {...explained, causes: [...explained.causes, ...rights]}
  }

  /** Most of a large cluster is ready, and costs nothing here. */
  hasWork(found: Finding): boolean {
    if (found.source) return false
    if (found.state !== 'ready' || (this.thorough && found.object && known('causesWhenReady', found.object)))
      return true
    return found.parts.some((part) => this.hasWork(part)) || found.causes.some((cause) => this.hasWork(cause))
  }

  private async of(given: Finding, trail: Trail): Promise<Finding> {
    const {object} = given
    const goesOn = object && !trail.above.includes(given.id) && trail.above.length < LONGEST_CHAIN
    const below = object ? {above: [...trail.above, given.id], refused: trail.refused} : trail
    const [parts, found] = await Promise.all([
      this.ofAll(given.parts, below),
      goesOn ? this.withCauses(object, given, below) : this.withAttachedCauses(given, below),
    ])
    return hinted(parts === found.parts ? found : {...found, parts})
  }

  private ofAll(findings: readonly Finding[], trail: Trail): readonly Finding[] | Promise<Finding[]> {
    if (!findings.some((found) => this.hasWork(found))) return findings
    return Promise.all(findings.map(async (found) => (this.hasWork(found) ? this.of(found, trail) : found)))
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
    const added = this.withoutFaults(related, trail).filter(({id}) => !shown.has(id) && !trail.above.includes(id))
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
    for (const {fault} of causes) if (fault) note(trail, fault)
    return causes.filter(({fault}) => !fault)
  }

  private async orNone<T>(reading: Promise<readonly T[]>, trail: Trail): Promise<readonly T[]> {
    try {
      return await reading
    } catch (error) {
      if (error instanceof ReadFault) note(trail, error)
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
  return (findings, pass) => {
    const explanation = new Explanation(lookFor(pass, inspecting), logs.reader(pass), thorough)
    return Promise.all(
      findings.map(async (found) => (explanation.hasWork(found) ? explanation.ofTarget(found) : found)),
    )
  }
}
