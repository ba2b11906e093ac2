import {textAt} from '../../model/fields.js'
import {asAdvisory, blocks, type Finding} from '../../model/finding.js'
import type {Probe} from '../../model/probe.js'
import type {EarlierFinding, SavedReport} from './file.js'
import {homeOf, keyOf} from './key.js'

// The API server adds this many characters to a `generateName`.
const GENERATED_LENGTH = 5
const FORGIVEN = ' (as in the baseline)'

function indexed(
  findings: readonly EarlierFinding[],
  above: string,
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

/** A report does not say which goal it was about, so a goal is forgiven only if it was unmet in the same words. */
function isAlike(now: Finding, then: EarlierFinding): boolean {
  return now.reason === then.reason && [now.message, now.message + FORGIVEN].includes(then.message)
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

/** Makes an advisory of what was not ready then and is no worse now. `cluster` is the name of the probe's context. */
export function forgivingProbe(probe: Probe, baseline: SavedReport, cluster: string, hasGoal: boolean): Probe {
  if (baseline.state === 'unknown' || baseline.state === 'missing') return probe
  const earlier = indexed(baseline.findings, homeOf(baseline))
  const unreadyPods = [...earlier].filter(
    ([key, {id, ref, state}]) => key === keyOf(cluster, id) && ref?.kind === 'Pod' && state !== 'ready',
  )
  return async (pass) => {
    const findings = await probe(pass)
    const present = new Set(idsIn(findings))
    const unmatched = new Set(unreadyPods.flatMap(([, then]) => (present.has(then.id) ? [] : then)))
    const decided = new Map<Finding, Finding>()
    function weighed(now: Finding, above: string): Finding {
      if (!blocks(now)) return now
      const known = decided.get(now)
      if (known) return known
      const place = now.cluster ?? above
      const parts = now.parts.map((part) => weighed(part, place))
      const then = earlier.get(keyOf(place, now.id)) ?? predecessorOf(now, unmatched)
      const isForgiven = then && isNoWorse(now, then) && (!hasGoal || isAlike(now, then)) && !parts.some(blocks)
      // Where only its parts are forgiven, they are left as they are: they may be all that explains it.
      const found = isForgiven
        ? {...asAdvisory(now), message: (now.message || now.reason) + FORGIVEN}
        : parts.some(blocks)
          ? {...now, parts}
          : now
      decided.set(now, found)
      return found
    }
    return findings.map((found) => weighed(found, cluster))
  }
}
