import xmlbuilder from 'xmlbuilder'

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

export function renderJunit(report: Report): string {
  const cases = testCasesOf(report)
  const count = (tag: string): number => cases.filter(({problem}) => problem?.tag === tag).length
  const totals = {
    '@tests': cases.length,
    '@failures': count('failure'),
    '@errors': count('error'),
    '@time': report.elapsedSeconds,
  }
  const testsuite = {
    '@name': `kubectl readiness ${report.command}${report.context && ` (${report.context})`}`,
    ...totals,
    '@skipped': count('skipped'),
    testcase: cases.map(caseElement),
    'system-out': `${lastSeenSentence(report)}\n${closingSentence(report)}`.trim(),
  }
  return `${xmlbuilder.create({testsuites: {...totals, testsuite}}, {encoding: 'UTF-8'}).end({pretty: true})}\n`
}
