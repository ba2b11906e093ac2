import type {Finding} from '../model/finding.js'
import {groupBy} from '../model/group-by.js'
import {blockingAmong} from '../model/roll-up.js'
import {rootCausesOf, type Problem} from '../model/root-causes.js'
import {isStage, isUnstarted} from '../model/stage.js'
import {compareStates, type State} from '../model/state.js'
import {counted, listed} from '../model/words.js'
import {withoutGenerated, withoutStop} from './wording.js'

/** With its opening, about three lines of 80 columns. */
const LONGEST_MESSAGE = 205
const MOST_CLAUSES = 3
const MOST_NAMES = 3

type TargetNamer = (target: Finding) => string

function targetNamer(findings: readonly Finding[]): TargetNamer {
  return ({title, ref}) => {
    const namespace = ref?.namespace
    const hasNamesake = findings.some((other) => other.title === title && other.ref?.namespace !== namespace)
    return namespace && hasNamesake ? `${title} (${namespace})` : title
  }
}

/** "A, B, C and 4 more". Only those that are shown are named, since naming one reads all the targets. */
function namesOf(findings: readonly Finding[], nameOf: TargetNamer, most = 3): string {
  return listed(
    findings.map((found, index) => (index < most ? nameOf(found) : '')),
    most,
  )
}

function causeText({members, targets}: Problem, nameOf: TargetNamer, detailed: boolean): string {
  const all = members.map(({found}) => found)
  const {title, container, ref} = members[0].found
  const message = withoutStop(members[0].found.message || members[0].found.reason)
  if (targets.some((target) => target.title === title) && targets.length <= members.length) {
    return `${namesOf(all, nameOf)}: ${message}`
  }
  // The names of a workload's Pods tell nothing, unless no target names the workload.
  const isImplied = ref?.kind === 'Pod' && targets.every((target) => target.ref)
  if (container && isImplied && !detailed) return message
  const names =
    isImplied && all.length > 1 ? counted(all.length, 'Pod') : namesOf(all, nameOf, ref?.kind === 'Pod' ? 1 : 3)
  if (container) return `${message} (${names})`
  return all.length === 1 && message.includes(title) ? message : `${names}: ${message}`
}

/** The targets that a root cause holds up, other than itself. */
function heldUpBy({members, targets}: Problem): Finding[] {
  const own = new Set(members.map(({found}) => `${found.ref?.namespace} ${found.title}`))
  return withoutGenerated(targets.filter(({ref, title}) => !own.has(`${ref?.namespace} ${title}`)))
}

/** "container web cannot pull web:2 (2 Pods), which holds up Deployment/web (0 of 2 available)". */
function clausesOf(causes: readonly Problem[], nameOf: TargetNamer, most: number): string[] {
  const detailed = most === MOST_NAMES
  const held = causes.map(heldUpBy)
  const names = held.map((targets) => namesOf(targets, nameOf, most))
  return causes.map((cause, index) => {
    const text = causeText(cause, nameOf, detailed)
    const [target, second] = held[index] ?? []
    // Neighbours that hold up the same targets name them once.
    if (!target || names[index] === names[index + 1]) return text
    const {message} = target
    const adds =
      detailed && !second && message && !causes.some(({members}) => message.includes(members[0].found.message))
    const verb = names[index] === names[index - 1] ? 'hold' : 'holds'
    // After a cause with clauses of its own, "which" would seem to be about the last of them.
    const joint = /, (and|so|but|though) [^:;]*$/.test(text) ? `; ${verb === 'hold' ? 'these' : 'this'}` : ', which'
    return `${text}${joint} ${verb} up ${names[index]}${adds ? ` (${message})` : ''}`
  })
}

/** "and 2 more problems, in Job/migrate, Deployment/db". */
function restOf(causes: readonly Problem[], told: number, nameOf: TargetNamer, most: number): string[] {
  if (causes.length <= told) return []
  const named = new Set(causes.slice(0, told).flatMap(({targets}) => targets))
  // Under a target that is named already, a problem is told by its own name.
  const places = causes.slice(told).map(({targets, members}) => {
    const [target] = withoutGenerated(targets)
    return target && !named.has(target) ? target : members[0].found
  })
  const said = new Set(
    [...named, ...causes.slice(0, told).map(({members}) => members[0].found)].map(({title}) => title),
  )
  const where = namesOf(
    [...new Set(places)].filter(({title}) => !said.has(title)),
    nameOf,
    Math.min(most, 2),
  )
  return [`and ${counted(causes.length - told, 'more problem')}${where && `, in ${where}`}`]
}

/** Under equally bad targets, what waits for a person comes before what may pass by itself. */
function gravestFirst(causes: readonly Problem[]): Problem[] {
  const isGrave = ({members: [{found}]}: Problem): number =>
    Number(found.state === 'failed' || found.severity === 'Error' || found.fact === 'paused')
  const worstOf = ({targets: [worst]}: Problem): State => worst?.state ?? 'ready'
  return causes.toSorted((a, b) => compareStates(worstOf(a), worstOf(b)) || isGrave(b) - isGrave(a))
}

/** As many root causes as fit, and the first in any case. */
function whatBlocks(findings: readonly Finding[], causes: readonly Problem[], room: number): string {
  const [first] = causes
  const {fault, message} = first?.members[0].found ?? {}
  // One outage hides every target, and their names add nothing.
  if (first && message && fault && causes.length === 1 && first.members.length > 1 && !first.members[0].place.cluster) {
    if (first.targets.every((target) => target.fault)) return message
  }
  const nameOf = targetNamer(findings)
  let text = ''
  for (let told = Math.min(causes.length, MOST_CLAUSES); told > 0; told--) {
    for (const most of told > 1 ? [MOST_NAMES, 2] : [MOST_NAMES, 2, 1]) {
      text = [...clausesOf(causes.slice(0, told), nameOf, most), ...restOf(causes, told, nameOf, most)].join('; ')
      if (text.length <= room) return text
    }
  }
  return text
}

function whatIsReady(findings: readonly Finding[]): string {
  const [first] = findings
  if (first && findings.length === 1) return `${first.title}: ${first.message || first.reason}`
  const noun = findings.some(({ref}) => ref) ? 'object' : findings.some(({cluster}) => cluster) ? 'cluster' : 'check'
  const ready = findings.filter(({state}) => state === 'ready').length
  const all = counted(findings.length, noun)
  return ready === findings.length ? `all ${all}` : `${ready} of ${all}; the rest do not block`
}

/** A stage's message is the sentence for its targets. */
function aboutStages(stages: readonly Finding[], room: number): string {
  const started = blockingAmong(stages).filter((stage) => !isUnstarted(stage))
  const blocking =
    started.length > 0 ? started.sort((a, b) => Number(!a.overdue) - Number(!b.overdue)) : blockingAmong(stages)
  if (blocking.length === 0 && stages.length > 1) return `all ${counted(stages.length, 'stage')}`
  const clauses = (blocking.length > 0 ? blocking : stages).map(({title, message}) => `${title}: ${message}`)
  let told = Math.min(clauses.length, MOST_CLAUSES)
  while (told > 1 && clauses.slice(0, told).join('; ').length > room) told--
  const rest = blocking.slice(told).map(({title}) => title)
  const text = clauses.slice(0, told).join('; ')
  if (rest.length === 0) return text
  const named = `${text}; also not ready: ${listed(rest, 3)}`
  return named.length <= room ? named : `${text}; and ${counted(rest.length, 'more stage')}`
}

function isUnjudged({advisory, state}: Finding): boolean {
  return advisory && state === 'unknown'
}

/** Also those in a stage or a context. */
function unjudgedAmong(findings: readonly Finding[]): Finding[] {
  return findings.flatMap((found) => (isUnjudged(found) ? found : found.ref ? [] : unjudgedAmong(found.parts)))
}

/** For `everything`, where a kind that could not be listed is a finding with no object. */
export function everythingSentence(findings: readonly Finding[], causes: readonly Problem[]): string {
  const judged = findings.filter((found) => !isUnjudged(found))
  const unjudged = groupBy(unjudgedAmong(findings), ({ref}) => (ref ? 'object' : 'kind'))
  const counts = [...unjudged].map(([noun, {length}]) => counted(length, noun)).join(' and ')
  const ending = counts && `; ${counts} not judged`
  return sentenceFor(judged, causes, ending.length) + ending
}

/** One sentence for the whole: the root causes and what they hold up, or what is ready. It leaves room for `beside` characters. */
export function sentenceFor(
  findings: readonly Finding[],
  causes: readonly Problem[] = rootCausesOf(findings),
  beside = 0,
): string {
  const room = LONGEST_MESSAGE - beside
  if (findings.some(isStage)) return aboutStages(findings, room)
  return causes.length > 0 ? whatBlocks(findings, gravestFirst(causes), room) : whatIsReady(findings)
}
