import xmlbuilder from 'xmlbuilder'

import {blocks} from '../../model/finding.js'
import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import {isStage, isUnstarted} from '../../model/stage.js'
import type {State} from '../../model/state.js'
import {rowsOf} from '../timeline/rows.js'
import {closingSentence, describeBlocker, lastSeenSentence, namerFor} from '../wording.js'

interface TestCase {
  name: string
  classname: string
  problem?: {tag: 'failure' | 'error' | 'skipped'; type: string; message: string; text: string}
  output: string
}

function textByTarget(entries: readonly Blocker[], report: Report): Map<string, string> {
  const nameOf = namerFor(report)
  const texts = new Map<string, string>()
  for (const entry of entries) {
    const logs = (entry.logs ?? []).map((line) => `  | ${line}\n`).join('')
    const text = `${describeBlocker(entry, nameOf)}\n${logs}${entry.hint ? `  Next: ${entry.hint}\n` : ''}`
    for (const target of entry.targets) texts.set(target, (texts.get(target) ?? '') + text)
  }
  return texts
}

function tagFor(state: State): 'failure' | 'error' {
  return state === 'unknown' ? 'error' : 'failure'
}

/** The file passes exactly when the check does. */
function testCasesOf(report: Report): TestCase[] {
  const blockers = textByTarget(report.blockers, report)
  const advisories = textByTarget(report.advisories, report)
  const problemOf = ({id, state, reason, message}: ReportFinding): TestCase['problem'] => ({
    // --min-ready passes with some targets unready.
    tag: report.ready ? 'skipped' : tagFor(state),
    type: reason,
    message: `${state}: ${message || reason}`,
    text: blockers.get(id) ?? '',
  })
  const cases: TestCase[] = report.findings.map((finding) => ({
    name: finding.title,
    classname: finding.ref?.namespace ?? finding.cluster ?? 'cluster',
    problem: blocks(finding) ? problemOf(finding) : undefined,
    output: advisories.get(finding.id) ?? '',
  }))
  if (report.ready || cases.some(({problem}) => problem)) return cases
  // No target is to blame when, say, --stable-for runs out of time.
  const problem = {tag: tagFor(report.state), type: report.outcome, message: closingSentence(report), text: ''}
  return [...cases, {name: report.command, classname: 'readiness', problem, output: ''}]
}

function caseElement({name, classname, problem, output}: TestCase): object {
  const element = {'@name': name, '@classname': classname}
  const advisories = {'system-out': output || undefined}
  if (!problem) return {...element, ...advisories}
  const {tag, type, message, text} = problem
  const content = {'@type': tag === 'skipped' ? undefined : type, '@message': message, '#text': text || undefined}
  return {...element, [tag]: content, ...advisories}
}

function idsUnder({id, parts, causes}: ReportFinding): string[] {
  return [id, ...parts.flatMap(idsUnder), ...causes.flatMap(idsUnder)]
}

/** A stage's cases are those of a report on its targets alone. */
function stageCases(stage: ReportFinding, report: Report): TestCase[] {
  const {id, title, state, reason, message, parts} = stage
  const own = (tag: 'failure' | 'skipped'): TestCase => ({
    name: title,
    classname: 'stage',
    problem: {tag, type: reason, message, text: ''},
    output: '',
  })
  if (isUnstarted(stage)) return [own('skipped')]
  const below = parts.map((part) => ({part, ids: new Set(idsUnder(part))}))
  const inStage = (entries: readonly Blocker[]): Blocker[] =>
    entries
      .filter(({targets}) => targets.includes(id))
      .map((entry) => ({...entry, targets: below.filter(({ids}) => ids.has(entry.id)).map(({part}) => part.id)}))
  const isHeld = state !== 'ready' && !parts.some(blocks)
  const lists = {blockers: inStage(report.blockers), advisories: inStage(report.advisories)}
  const cases = testCasesOf({...report, ...lists, findings: parts, ready: state === 'ready' || isHeld})
  return isHeld ? [...cases, own('failure')] : cases
}

/** One suite, or with a plan one for each stage. */
function suitesOf(report: Report): {name: string; cases: TestCase[]; time: number; output: string}[] {
  const name = `kubectl readiness ${report.command}${report.context && ` (${report.context})`}`
  const whole = {
    name,
    time: report.elapsedSeconds,
    output: `${lastSeenSentence(report)}\n${closingSentence(report)}`.trim(),
  }
  if (!report.findings.some(isStage)) return [{...whole, cases: testCasesOf(report)}]
  const waited = new Map(rowsOf(report.timeline ?? []).map(({id, seconds}) => [id, Math.round(seconds * 1000) / 1000]))
  const stages = report.findings.map((stage) => ({
    name: stage.title,
    cases: stageCases(stage, report),
    time: waited.get(stage.id) ?? 0,
    output: `${stage.state}: ${stage.message}`,
  }))
  const blamed = stages.some(({cases}) => cases.some(({problem}) => problem && problem.tag !== 'skipped'))
  return report.ready || blamed ? stages : [...stages, {...whole, cases: testCasesOf({...report, findings: []})}]
}

function countOf(cases: readonly TestCase[], tag: string): number {
  return cases.filter(({problem}) => problem?.tag === tag).length
}

function totalsOf(cases: readonly TestCase[], time: number): object {
  return {
    '@tests': cases.length,
    '@failures': countOf(cases, 'failure'),
    '@errors': countOf(cases, 'error'),
    '@time': time,
  }
}

export function renderJunit(report: Report): string {
  const suites = suitesOf(report)
  const testsuite = suites.map(({name, cases, time, output}) => ({
    '@name': name,
    ...totalsOf(cases, time),
    '@skipped': countOf(cases, 'skipped'),
    testcase: cases.map(caseElement),
    'system-out': output,
  }))
  const totals = totalsOf(
    suites.flatMap(({cases}) => cases),
    report.elapsedSeconds,
  )
  return `${xmlbuilder.create({testsuites: {...totals, testsuite}}, {encoding: 'UTF-8'}).end({pretty: true})}\n`
}
