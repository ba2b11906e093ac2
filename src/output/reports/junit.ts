import {blocks} from '../../model/finding.js'
import type {Blocker, Report, ReportFinding} from '../../model/report.js'
import type {State} from '../../model/state.js'
import {closingSentence, describeBlocker, lastSeenSentence, namerFor} from '../wording.js'

interface TestCase {
  name: string
  classname: string
  problem?: {tag: 'failure' | 'error' | 'skipped'; type: string; message: string; text: string}
  output: string
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
  '\t': '&#9;',
}

function escaped(text: string, special = /[&<>]/g): string {
  return text.replace(special, (character) => ENTITIES[character] ?? '')
}

function element(
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  content: string | string[],
): string[] {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(`${value}`, /[&<>"\n\t]/g)}"`)
  const opening = `<${tag}${pairs.join('')}`
  if (content.length === 0) return [`${opening}/>`]
  if (typeof content === 'string') return [`${opening}>${escaped(content)}</${tag}>`]
  return [`${opening}>`, ...content.map((line) => `  ${line}`), `</${tag}>`]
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

function caseElement({name, classname, problem, output}: TestCase): string[] {
  const content = output ? element('system-out', {}, output) : []
  if (problem) {
    const {tag, type, message, text} = problem
    content.unshift(...element(tag, tag === 'skipped' ? {message} : {type, message}, text))
  }
  return element('testcase', {name, classname}, content)
}

export function renderJunit(report: Report): string {
  const cases = testCasesOf(report)
  const count = (tag: string): number => cases.filter(({problem}) => problem?.tag === tag).length
  const totals = {tests: cases.length, failures: count('failure'), errors: count('error'), time: report.elapsedSeconds}
  const name = `kubectl readiness ${report.command}${report.context && ` (${report.context})`}`
  const answer = element('system-out', {}, `${lastSeenSentence(report)}\n${closingSentence(report)}`.trim())
  const suite = element('testsuite', {name, ...totals, skipped: count('skipped')}, [
    ...cases.flatMap(caseElement),
    ...answer,
  ])
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...element('testsuites', totals, suite), ''].join('\n')
}
