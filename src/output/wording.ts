import {formatAge, formatDuration} from '../model/duration.js'
import {blocks} from '../model/finding.js'
import type {Blocker, Report, ReportFinding} from '../model/report.js'
import {isStage} from '../model/stage.js'
import type {State} from '../model/state.js'
import {counted, listed} from '../model/words.js'
import {oneLine} from './plain-text.js'

const MOST_HELD_UP = 6

type Named = Pick<Blocker, 'title' | 'ref' | 'cluster'>
export type Namer = (subject: Named) => string

export function stateWord({state, advisory}: Pick<ReportFinding, 'state' | 'advisory'>): State | 'advisory' {
  return advisory && state !== 'ready' ? 'advisory' : state
}

export function ageOf(since: string | undefined, now: number): string {
  const time = Date.parse(since ?? '')
  return Number.isNaN(time) ? '' : formatAge(now - time)
}

export function spansNamespaces(subjects: readonly Pick<Named, 'ref'>[]): boolean {
  return new Set(subjects.map(({ref}) => ref?.namespace).filter(Boolean)).size > 1
}

/** Names the things in a report, with their namespace unless the targets make it plain: "Pod/web-1 (shop)". */
export function namerFor(report: Pick<Report, 'findings'>): Namer {
  const findings = report.findings.flatMap((found) => (isStage(found) ? found.parts : found))
  const home = spansNamespaces(findings) ? undefined : findings.find(({ref}) => ref?.namespace)?.ref?.namespace
  return ({title, ref, cluster}) => {
    const namespace = ref?.namespace === home ? '' : ref?.namespace
    const place = [namespace, cluster && !title.endsWith(cluster) && `cluster ${cluster}`].filter(Boolean).join(', ')
    return oneLine(place ? `${title} (${place})` : title)
  }
}

export function andMore(name: string, count: number): string {
  return count > 1 ? `${name} and ${count - 1} more` : name
}

/** "Pod/web-1 and 39 more: ImagePullBackOff: cannot pull ...". */
export function describeBlocker(blocker: Blocker, nameOf: Namer): string {
  const {title, reason, message, count} = blocker
  const name = andMore(nameOf(blocker), count)
  if (count === 1 && message.startsWith(`${title} `))
    return oneLine(`${name}${withoutStop(message.slice(title.length))} (${reason})`)
  return oneLine([name, reason, message].filter(Boolean).join(': '))
}

/** Pods and ReplicaSets are not worth naming beside what they belong to. Workloads come first. */
export function withoutGenerated<Target extends Pick<ReportFinding, 'ref' | 'replicas'>>(targets: Target[]): Target[] {
  const named = targets.filter(({ref}) => ref?.kind !== 'Pod' && ref?.kind !== 'ReplicaSet')
  return (named.length > 0 ? named : targets).toSorted((a, b) => Number(!a.replicas) - Number(!b.replicas))
}

export function withoutStop(text: string): string {
  return text.replace(/(?<!\.)\.$/, '')
}

/** Also says which targets a blocker holds up, where there are several. */
export function blockerDescriber(report: Pick<Report, 'findings'>): (blocker: Blocker) => string {
  const nameOf = namerFor(report)
  const byId = new Map(report.findings.map((finding) => [finding.id, finding]))
  return (blocker) => {
    const own = new Set([blocker.title, ...(blocker.others ?? [])])
    const held = withoutGenerated(
      blocker.targets.flatMap((id) => byId.get(id) ?? []).filter(({title}) => !own.has(title)),
    )
    if (held.length === 0 || blocker.targets.length === 1) return describeBlocker(blocker, nameOf)
    // The hint names one of the Pods, and what they hold up tells more than their names.
    const isPods = blocker.ref?.kind === 'Pod' && blocker.count > 1 && blocker.hint
    const text = describeBlocker(
      isPods ? {...blocker, title: counted(blocker.count, 'Pod'), count: 1} : blocker,
      nameOf,
    )
    return `${withoutStop(text)}; ${held.some(blocks) ? 'holds up' : 'under'} ${listed(held.map(nameOf), MOST_HELD_UP)}`
  }
}

/** The words that open the closing sentence. */
export function openingOf({ready, state, outcome, elapsedSeconds}: Report): string {
  const after = `after ${formatDuration(elapsedSeconds * 1000)}`
  if (outcome === 'interrupted') return `Interrupted ${after}`
  if (ready) return 'Ready'
  const verdict = state === 'failed' ? 'Failed' : 'Not ready'
  return outcome === 'timeout' ? `${verdict} ${after}` : verdict
}

function sentence(opening: string, message: string): string {
  const text = message ? `${opening}: ${oneLine(message)}` : opening
  return /[.!?]$/.test(text) ? text : `${text}.`
}

export function closingSentence(report: Report): string {
  return sentence(openingOf(report), report.message)
}

export function lastSeenSentence({lastObservation: last}: Pick<Report, 'lastObservation'>): string {
  return last ? sentence(`Last seen ${formatDuration(last.ageSeconds * 1000)} ago, ${last.state}`, last.message) : ''
}

export function baselineSentence({baseline}: Pick<Report, 'baseline'>): string {
  if (!baseline) return ''
  const changes = Object.entries(baseline).filter(([, subjects]) => subjects.length > 0)
  const told = changes.map(
    ([change, subjects]) =>
      `${change}: ${listed(
        subjects.map(({title}) => title),
        5,
      )}`,
  )
  return oneLine(`Since the baseline, ${told.join('; ') || 'nothing is new, mended or gone'}.`)
}
