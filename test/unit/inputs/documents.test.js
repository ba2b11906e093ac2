import assert from 'node:assert/strict'
import {gzipSync} from 'node:zlib'
import fc from 'fast-check'
import {dump} from 'js-yaml'
import {parseDocuments} from '../../../src/sources/files/documents.ts'

const valuesOf = async (content) => (await parseDocuments(content, 'f')).map(({value}) => value)
const utf16 = (text) => Buffer.from(text, 'utf16le')

describe('reading documents', () => {
  const yaml = 'a: é\ntext: |\n  one\n  two\n---\nb: [1]\n'
  const expected = [{a: 'é', text: 'one\ntwo\n'}, {b: [1]}]
  const [first, second] = expected.map((value) => JSON.stringify(value, null, 2))

  for (const [form, content] of Object.entries({
    'a byte order mark': Buffer.from(`\uFEFF${yaml}`),
    'byte order marks that cat left': `\uFEFF${yaml.replace('---\n', '\uFEFF---\n\uFEFF')}`,
    'UTF-16 from PowerShell': utf16(`\uFEFF${yaml.replaceAll('\n', '\r\n')}`),
    'big-endian UTF-16': utf16(`\uFEFF${yaml}`).swap16(),
    'UTF-16 without a mark': utf16(yaml),
    'big-endian UTF-16 without a mark': utf16(yaml).swap16(),
    CRLF: yaml.replaceAll('\n', '\r\n'),
    'comments and empty documents': `# top\n---\n---\n# nothing\n--- # one\n${yaml}---\nnull\n...\n`,
    'a directive': `%YAML 1.1\n---\n${yaml}`,
    'concatenated JSON': `${first}${second}`,
    'JSON lines': expected.map((value) => JSON.stringify(value)).join('\r\n'),
    'JSON between separators': `${first}\n---\n${second}\n`,
    'JSON followed by YAML': `${first}\n---\nb: [1]`,
    'JSON with a trailing comma': `${first}\n{"b": [1,],}`,
    'flow style': `{a: é, text: "one\\ntwo\\n"}\n---\n{b: [1]}`,
  })) {
    it(`reads ${form} like a clean file`, async () => assert.deepEqual(await valuesOf(content), expected))
  }

  for (const [text, value] of [
    ['yes', true],
    ['Off', false],
    ['"yes"', 'yes'],
    ['yEs', 'yEs'],
    ['~', null],
    ['0644', 420],
    ['0x1F', 31],
    ['-1_000', -1000],
    ['1.5e3', 1500],
    ['12e45678', '12e45678'],
    ['1.2.3', '1.2.3'],
    ['12:30', '12:30'],
    ['2026-01-01T00:00:00Z', '2026-01-01T00:00:00Z'],
    ['!!str 1', '1'],
    ['!!binary aGk=', 'hi'],
    ['!!value =', '='],
    ['"{{ .InAString }}"', '{{ .InAString }}'],
  ]) {
    it(`reads the scalar ${text} as kubectl does`, async () =>
      assert.deepEqual(await valuesOf(`a: ${text}`), [{a: value}]))
  }

  it('resolves anchors and merge keys, and lets the last of two equal keys win', async () => {
    const [{b}] = await valuesOf('a: &base {p: 1, q: 2}\nb:\n  <<: *base\n  q: 3\n  r: 4\n  r: 5\n')
    assert.deepEqual(b, {p: 1, q: 3, r: 5})
  })

  it('finds no document in an empty file', async () => {
    for (const content of ['', ' \n', '# note\n---\n', Buffer.alloc(0)]) assert.deepEqual(await valuesOf(content), [])
  })

  it('tells the line on which each document begins', async () => {
    const documents = await parseDocuments('\n{"a":\n1}\n{"b":2}\n---\n# note\n\nc: 3\n', 'f')
    assert.deepEqual(
      documents.map(({line}) => line),
      [2, 4, 8],
    )
  })

  const bomb = Array.from({length: 30}, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join('\n')
  for (const [fault, content, message] of [
    ['a Helm value', 'a: 1\nb: {{ .Values.hunter2 }}\n', /line 2: this is an unrendered template/],
    ['a Helm block', 'a: 1\n{{- if .hunter2 }}\nb: 2\n', /line 2: this is an unrendered template/],
    ['a Helm include', 'a:\n  {{ include "hunter2" . }}\nb: 2\n', /line 2: this is an unrendered template/],
    ['a Jinja block', 'a: 1\n{% if hunter2 %}\nb: 2\n', /line 2: this is an unrendered template/],
    ['a template in JSON', '{"a": 1,\n"b": {{ .hunter2 }}}', /line 2: this is an unrendered template/],
    ['a Markdown fence', '```yaml\ntoken: hunter2\n```\n', /line 1: .*Markdown fence/],
    ['a no-break space', 'token:\u00A0hunter2\nb: 2\n', /line 2: .*no-break spaces/],
    ['a comment above JSON', '// hunter2\n{\n"a": 1}', /remove the comment/],
    ['bad indentation', 'a: 1\n  token: hunter2\n', /line 2: not valid YAML/],
    ['a value that begins with *', 'a: 1\ntoken: *hunter2\n', /line 2: .* in quotes/],
    ['a value that begins with !', 'a: 1\ntoken: !hunter2!x y\n', /line 2: .* in quotes/],
    ['broken JSON after good JSON', '{"a":1}\n{"a":1,\n"token" "hunter2"}', /line 3: not valid YAML or JSON/],
    ['JSON that is cut short', '{"a":1,\n"token":"hunter2', /line 2: the JSON ends early/],
    ['a comment in JSON', '{"a":1,\n// hunter2\n"b":2}', /line 2: JSON cannot hold comments/],
    ['two objects without ---', 'kind: A\nmetadata: {}\nkind: B\nmetadata: {}\n', /line 4: .*put --- between/],
    ['binary data', Buffer.from('hunter2\n\0\0'), /line 2: this is not UTF-8 or UTF-16 text/],
    ['a compressed file', gzipSync('hunter2'), /f is compressed/],
    ['deep JSON', '['.repeat(100_000), /line 1: .*nested more than 200/],
    ['deep YAML', `a: ${'['.repeat(100_000)}`, /line 1: .*nested more than 200/],
    ['aliases that multiply', `a0: &a0 [x]\n${bomb}`, /aliases expand to more than/],
    ['an alias that holds itself', 'a: &a\n  b: *a\n', /line 2: this alias holds itself/],
  ]) {
    it(`refuses ${fault}, and quotes none of it`, async () => {
      await assert.rejects(valuesOf(content), {name: 'UsageError', message})
      await assert.rejects(valuesOf(content), (error) => !error.message.includes('hunter2'))
    })
  }

  it('reads back any values from YAML and from concatenated JSON', async () => {
    // Texts that begin like a number are left out: js-yaml does not quote all that YAML 1.1 takes for one.
    const value = fc.jsonValue({maxDepth: 3}).filter((each) => !/"[-+.\d]/.test(JSON.stringify(each)))
    const property = fc.asyncProperty(fc.array(fc.record({value}), {minLength: 1}), async (generated) => {
      const values = JSON.parse(JSON.stringify(generated))
      assert.deepEqual(await valuesOf(values.map((each) => JSON.stringify(each)).join('')), values)
      assert.deepEqual(await valuesOf(values.map((each) => dump(each)).join('---\n')), values)
    })
    await fc.assert(property, {seed: 1, numRuns: 200})
  })

  it('answers any text with documents or a usage error', async () => {
    const pieces = fc.constantFrom(...'{}[]"\':,-&*!|>#%?\\ \n\ta1', '---\n', '<<: ', '&a ', '*a', '{"a":', '!!int ')
    const property = fc.asyncProperty(fc.string({unit: pieces, maxLength: 30}), (text) =>
      valuesOf(text).then(
        (values) => assert.ok(JSON.stringify(values)),
        (error) => assert.match(`${error.name} ${error.message}`, /^UsageError f, line \d+: /),
      ),
    )
    await fc.assert(property, {seed: 1, numRuns: 3000})
  })
})
