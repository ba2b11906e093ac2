import assert from 'node:assert/strict'
import fc from 'fast-check'
import {load} from 'js-yaml'
import MarkdownIt from 'markdown-it'
import {SaxesParser} from 'saxes'
import {FORMATS} from '../../../src/output/formats.ts'
import {oneLine, plainText} from '../../../src/output/plain-text.ts'
import {render} from '../../../src/output/render.ts'
import {assertValidReport} from '../../support/plugin.js'
import {blocker, crashingReport, found, many, reportOf, VIEW} from './reports.js'

const PIECES = [
  ...['::error::', '\n::stop-commands::', '##[error]', '##vso[task.complete]', '#', ':'],
  ...['\x1b[2J', '\x1b]0;title\x07', '\x1b]8;;', '\x1b', '\x9b31m', '\x90', '\0', '\b', '\r', '\n', '\t', '\x7f'],
  ...['\u202e', '\u2066', '\u2028', '\ufffe', '\ud800', '\udc00', '界', ' ', '    ', 'word', '1.', '- ', '# ', '---'],
  ...[
    '<b>',
    '</failure>',
    ']]>',
    '<!--',
    '&amp;',
    '"',
    "'",
    '|',
    '\\',
    '`',
    '```',
    '~~',
    '**',
    '_',
    '[a](b)',
    '![a](b)',
  ],
]
const hostileText = fc.string({
  unit: fc.oneof(fc.constantFrom(...PIECES), fc.string({unit: 'binary', maxLength: 2})),
  maxLength: 12,
})

function reportWith(text) {
  const pod = {
    ...found('Pod/a', 'pending', {reason: text, message: text, hint: `k${text}`, logs: [`l${text}`]}),
    title: text,
  }
  pod.ref.namespace = text
  return reportOf([pod], {context: `c${text}`, message: text, blockers: [blocker(pod)], advisories: [blocker(pod)]})
}

const forAnyText = (check) => fc.assert(fc.asyncProperty(hostileText, check), {seed: 1, numRuns: 150})

async function junitElements(report) {
  const elements = []
  const parser = new SaxesParser()
  parser.on('opentag', ({name, attributes}) => elements.push({tag: name, ...attributes}))
  parser.write(await render(report, 'junit', VIEW)).close()
  return elements
}

describe('plain text', () => {
  for (const [title, text, expected] of [
    ['colours', '\x1b[1;31mred\x1b[0m', 'red'],
    ['a link', '\x1b]8;;http://a.test\x1b\\here\x1b]8;;\x07', 'here'],
    ['an 8-bit sequence', 'a\x9b2Jb', 'ab'],
    ['the opener of a string that never ends', 'a\x1b]rest', 'arest'],
    ['bidi overrides', 'a\u202eb\u2069', 'ab'],
    ['carriage returns', 'a\r\nb\rc', 'a\nb\nc'],
    ['nothing of other scripts', 'größe 界 👩‍💻\tx', 'größe 界 👩‍💻\tx'],
  ]) {
    it(`drops ${title}`, () => assert.equal(plainText(text), expected))
  }
})

describe('cluster text', () => {
  for (const format of FORMATS) {
    it(`brings no control character or CI command into ${format}`, () =>
      forAnyText(async (text) => {
        const printed = await render(reportWith(text), format, VIEW)
        assert.doesNotMatch(printed.replace(/[\n\t]/g, ''), /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u)
        assert.doesNotMatch(printed, /^\s*::|##(vso)?\[/m)
      }))
  }

  it('reads back the same from JSON, YAML and one JSON line', () =>
    forAnyText(async (text) => {
      const [json, yaml, jsonl] = await Promise.all(
        ['json', 'yaml', 'jsonl'].map((format) => render(reportWith(text), format, VIEW)),
      )
      const report = JSON.parse(json)
      assertValidReport(report)
      assert.equal(report.message, plainText(text))
      assert.deepEqual(load(yaml), report)
      assert.deepEqual(
        jsonl
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line)),
        [{type: 'report', ...report}],
      )
    }))

  it('reads back the same from a report that is written in pieces', async () => {
    const report = reportOf(many(250, (index) => found(`Job/j${index}`)))
    const json = await render(report, 'json', VIEW)
    assert.equal(json, `${JSON.stringify(report, undefined, 2)}\n`)
    assert.deepEqual(load(await render(report, 'yaml', VIEW)), JSON.parse(json))
  })

  it('adds no element to JUnit, and reads back the same', () =>
    forAnyText(async (text) => {
      const elements = await junitElements(reportWith(text))
      assert.equal(
        elements.map(({tag}) => tag).join(' '),
        'testsuites testsuite testcase failure system-out system-out',
      )
      assert.equal(elements[2].name, plainText(text))
    }))

  it('adds no markup to Markdown, and reads back the same', async () => {
    const tokensOf = async (text) =>
      new MarkdownIt({html: true}).parse(await render(reportWith(text), 'markdown', VIEW), {})
    const markupOf = (tokens) =>
      tokens
        .flatMap((token) => token.children ?? token)
        .map(({type}) => type)
        .filter((type) => type !== 'text')
    const expected = markupOf(await tokensOf('word'))
    await forAnyText(async (text) => {
      const tokens = await tokensOf(`${text}.`)
      assert.deepEqual(markupOf(tokens), expected)
      const cell = tokens[tokens.findIndex(({type}) => type === 'td_open') + 1]
      assert.equal(cell.children.map(({content}) => content).join(''), oneLine(plainText(`${text}.`)))
    })
  })
})

describe('JUnit', () => {
  const totals = async (report) => {
    const [, {tests, failures, errors, skipped}] = await junitElements(report)
    return [tests, failures, errors, skipped].map(Number)
  }

  it('has a case for each target, where unknown is an error', async () => {
    const findings = ['ready', 'pending', 'failed', 'missing', 'unknown'].map((state) => found(`Pod/${state}`, state))
    assert.deepEqual(await totals(reportOf(findings)), [5, 3, 1, 0])
  })

  it('puts the root cause and its logs in the failure', async () => {
    assert.match(await render(crashingReport(), 'junit', VIEW), /<failure [^>]*>Pod\/a .*code 7\n {2}\| no database/)
  })

  it('passes when --min-ready is met', async () => {
    assert.deepEqual(await totals(reportOf([found('Pod/a'), found('Pod/b', 'pending')], {ready: true})), [2, 0, 0, 1])
  })

  it('fails when every target is ready but the check is not met', async () => {
    assert.deepEqual(await totals(reportOf([found('Pod/a')], {ready: false, state: 'pending'})), [2, 1, 0, 0])
  })
})
