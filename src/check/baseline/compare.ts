import {textAt} from '../../model/fields.js'
import {asAdvisory, blocks, hasFault, type Finding} from '../../model/finding.js'
import type {Probe} from '../../model/probe.js'
import type {BaselineChanges, ChangedSubject} from '../../model/report.js'
import type {EarlierFinding, SavedReport} from './file.js'

type AnyFinding = Pick<EarlierFinding, 'id' | 'title' | 'state' | 'ref' | 'cluster'> & {
  advisory?: boolean
  parts: readonly AnyFinding[]
}

// The API server adds this many characters to a `generateName`.
const GENERATED_LENGTH = 5

function keyOf(cluster: string | undefined, id: string): string {
  return `${cluster ?? ''}\n${id}`
}

function indexed(
  findings: readonly EarlierFinding[],
  above?: string,
  into = new Map<string, EarlierFinding>(),
): Map<string, EarlierFinding> {
  for (const found of findings) {
    const cluster = found.cluster ?? above
    // An object can also be a part of another, where it may be judged for something else. As a target it counts first.
    if (!into.has(keyOf(cluster, found.id))) into.set(keyOf(cluster, found.id), found)
  }
  for (const found of findings) indexed(found.parts, found.cluster ?? above, into)
  return into
}

function isNoWorse(now: Finding, then: EarlierFinding): boolean {
  if (then.state === 'ready' || then.state === 'unknown' || now.fact === 'noMatch') return false
  if (now.state !== then.state && now.state !== 'pending') return false
  return !then.replicas || (now.replicas?.ready ?? 0) >= then.replicas.ready
}

/** A pod that was replaced has a new name, so one unready pod of the same workload stands in for it, once. */
function predecessorOf({object, ref}: Finding, unmatched: Set<EarlierFinding>): EarlierFinding | undefined {
  const prefix = ref?.kind === 'Pod' && textAt(object, 'metadata.generateName')
  if (!prefix) return undefined
  for (const then of unmatched) {
    if (
      then.ref?.namespace === ref.namespace &&
      then.ref?.name.slice(0, -GENERATED_LENGTH) === prefix &&
      unmatched.delete(then)
    )
      return then
  }
  return undefined
}

function idsIn(findings: readonly Finding[]): string[] {
  return findings.flatMap(({id, parts}) => [id, ...idsIn(parts)])
}

/** Makes an advisory of what was not ready then and is no worse now. `cluster` is the context's name in a fleet. */
export function forgivingProbe(probe: Probe, baseline: SavedReport, cluster?: string): Probe {
  if (baseline.state === 'unknown' || baseline.state === 'missing') return probe
  const earlier = indexed(baseline.findings)
  const unreadyPods = [...earlier].filter(
    ([key, {id, ref, state}]) => key === keyOf(cluster, id) && ref?.kind === 'Pod' && state !== 'ready',
  )
  return async (pass) => {
    const findings = await probe(pass)
    const present = new Set(idsIn(findings))
    const unmatched = new Set(unreadyPods.flatMap(([, then]) => (present.has(then.id) ? [] : then)))
    const decided = new Map<Finding, Finding>()
    function weighed(now: Finding, above: string | undefined): Finding {
      if (!blocks(now)) return now
      const known = decided.get(now)
      if (known) return known
      const place = now.cluster ?? above
      const parts = now.parts.map((part) => weighed(part, place))
      const then = earlier.get(keyOf(place, now.id)) ?? predecessorOf(now, unmatched)
      const isForgiven = then && isNoWorse(now, then) && !parts.some(blocks)
      // Where only its parts are forgiven, they are left as they are: they may be all that explains it.
      const found = isForgiven
        ? {...asAdvisory(now), message: `${now.message || now.reason} (as in the baseline)`}
        : parts.some(blocks)
          ? {...now, parts}
          : now
      decided.set(now, found)
      return found
    }
    return findings.map((found) => weighed(found, cluster))
  }
}

/** The objects of a report, and the checks that are about none. A context, a stage or a check stands for its parts. */
function subjectsIn(findings: readonly AnyFinding[], above?: string, excused = false): [string, AnyFinding][] {
  return findings.flatMap((found): [string, AnyFinding][] => {
    const [cluster, advisory] = [found.cluster ?? above, excused || !!found.advisory]
    const speaksForItself = found.ref ?? (found.state !== 'ready' && !found.parts.some(({state}) => state !== 'ready'))
    return speaksForItself || found.parts.length === 0
      ? [[keyOf(cluster, found.id), {...found, cluster, advisory}]]
      : subjectsIn(found.parts, cluster, advisory)
  })
}

/** What is new, what is mended and what has gone since the baseline. */
export function changesSince(baseline: SavedReport, findings: readonly Finding[]): BaselineChanges {
  const [then, now] = [new Map(subjectsIn(baseline.findings)), new Map(subjectsIn(findings))]
  const wasBroken = (key: string): boolean => !['ready', 'unknown'].includes(then.get(key)?.state ?? 'ready')
  const named = (entries: [string, AnyFinding][]): ChangedSubject[] =>
    entries.map(([, {id, title, ref, cluster}]) => ({id, title, ref, cluster}))
  // What could not be seen may well be there.
  const sawAll = !findings.some(hasFault)
  const isGone = ([key, {ref, state}]: [string, AnyFinding]): boolean =>
    !!ref && !key.includes('#') && state !== 'missing' && (now.get(key)?.state ?? 'missing') === 'missing'
  return {
    new: named([...now].filter(([, {state, advisory}]) => state !== 'ready' && !advisory)),
    mended: named([...now].filter(([key, {state}]) => state === 'ready' && wasBroken(key))),
    gone: named(sawAll ? [...then].filter(isGone) : []),
  }
}
