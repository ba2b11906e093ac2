import type {Exclusion, InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {closestRule} from '../../kinds/rules/coverage.js'
import {advisoryOn, asAdvisory, failedAsPending, finding, subjectOf, type Finding} from '../../model/finding.js'
import {Memory} from '../../model/memory.js'
import {formatApiVersion, idOf, parseApiVersion, refOf} from '../../model/object.js'
import type {Probe} from '../../model/probe.js'
import type {ResourceType} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready} from '../../model/verdict.js'
import type {Goal} from '../goals/goal.js'
import {rememberWorkload, withRemainingPods} from '../goals/remaining-pods.js'
import {excusingHooks} from './absent.js'
import {leftoverTest} from './leftovers.js'
import {locate, type Located} from './locate.js'
import {atOtherRevision, unmatchedRevision} from './revisions.js'
import type {Place, Target} from './target.js'

export interface ResourcesOptions extends Place {
  targets: readonly Target[]
  /** From `--for`. It replaces the rule of each target. */
  goal?: Goal
  /** From `--revision`. */
  revision?: string
  inspecting: InspectOptions
}

const EARLIER_RUN = {reason: 'MayBeEarlierRun', message: 'those Events may be of an earlier run'}

function idOfLocated(located: Located): string {
  return located.is === 'present' ? idOf(refOf(located.object)) : located.finding.id
}

/** An object that is both named and selected counts as named, in whichever order the targets came. */
function eachOnce(all: readonly Located[]): Located[] {
  const named = all.filter((each) => each.is === 'present' && !each.selected)
  return [...new Map([...all, ...named].map((each) => [idOfLocated(each), each])).values()]
}

function withoutExcluded(all: Located[], exclusion: Exclusion | undefined): Located[] {
  if (!exclusion) return all
  return all.filter((located) => {
    const ref = located.is === 'present' ? refOf(located.object) : located.finding.ref
    return !ref || !exclusion.has(ref)
  })
}

/** `--for=delete`. It remembers what it saw, to tell an heir from the original. */
function deletionJudge(goal: Goal): (located: Located, look: Look) => Promise<Finding> {
  const firstUids = new Map<string, string | undefined>()
  return async (located, look) => {
    if (located.is === 'settled') {
      const {finding: settled} = located
      return settled.state === 'unknown'
        ? settled
        : finding(settled, pending('NotDeleted', 'still exists', {fact: 'notDeleted'}))
    }
    if (located.is === 'unserved' && located.mayBeSlip) return located.finding
    if (located.is !== 'present') {
      const gone = withParts(finding(located.finding, ready('Deleted', 'gone')), located.finding.parts)
      return located.is === 'absent' && located.query ? withRemainingPods(gone, located.query, look) : gone
    }
    const id = idOfLocated(located)
    const {uid} = located.object.metadata
    if (!firstUids.has(id)) firstUids.set(id, uid)
    rememberWorkload(located.object, look)
    if (located.selected || firstUids.get(id) === uid) return goal.inspect(located.object, look)
    const ref = refOf(located.object)
    const replaced = finding(subjectOf(ref), ready('Deleted', 'gone, and a new object has its name'))
    return withRemainingPods(replaced, {...parseApiVersion(ref.apiVersion), ...ref}, look, true)
  }
}

async function judgeLocated(located: Located, look: Look, goal?: Goal, revision?: string): Promise<Finding> {
  if (located.is !== 'present') return located.finding
  const elsewhere = revision && atOtherRevision(located, revision, look)
  if (elsewhere) return elsewhere
  const found = await (goal ? goal.inspect(located.object, look) : look.inspect(located.object))
  // It failed in the revision before, and Helm may not have come to it yet.
  if (located.appliedFrom && (!found.since || Date.parse(found.since) < located.appliedFrom))
    return failedAsPending(found)
  if (!located.removed) return found
  const message = `${found.message}; since removed${located.removed === 'byEvents' ? ', as its Events tell' : ''}`
  return withParts({...found, message}, located.mayBeEarlier ? [advisoryOn(found, EARLIER_RUN)] : [])
}

/** A finding for each object that the targets name or select now. */
export function resourcesProbe({targets, goal, revision, inspecting, ...place}: ResourcesOptions): Probe {
  const judgeDeletion = goal?.wantsDeletion ? deletionJudge(goal) : undefined
  const needsWhole = (type: ResourceType): boolean =>
    !!goal?.needsWholeObject || !!closestRule(inspecting.userRules, {apiVersion: formatApiVersion(type), ...type})
  const goals = {wantsDeletion: !!judgeDeletion, asksExistence: !!judgeDeletion || !!goal?.wantsCreation}
  const seen = new Memory()

  return async (pass) => {
    const look = lookFor(pass, inspecting)
    const search = {...place, seen, look, revision, read: pass.read, needsWhole, ...goals}
    const all = withoutExcluded(
      (await Promise.all(targets.map((target) => locate(target, search)))).flat(),
      await inspecting.exclusionIn?.(pass.read),
    )
    if (all.length === 0) return []
    const unmatched = revision ? unmatchedRevision(all, revision) : []
    // Files may hold several states of one object, and none of them may hide another.
    const located = pass.read.live ? eachOnce(all) : all
    const judged = await Promise.all(
      located.map((each) => judgeDeletion?.(each, look) ?? judgeLocated(each, look, goal, revision)),
    )
    const findings = excusingHooks([
      ...new Map(judged.map((each) => [each.object ?? each.id, each])).values(),
      ...unmatched,
    ])

    // In `deploy,sts -l app=x` or `all`, one type with no match is fine while another has some.
    const matched = findings.filter((found) => found.fact !== 'noMatch')
    if (matched.length === 0) return findings
    if (goal || matched.every(({state}) => state === 'ready')) return matched
    const selected = new Set(located.flatMap((each) => (each.is === 'present' && each.selected ? each.object : [])))
    const isLeftover = leftoverTest(matched)
    return matched.map((found) =>
      found.object && selected.has(found.object) && isLeftover(found) ? asAdvisory(found) : found,
    )
  }
}
