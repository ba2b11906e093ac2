import assert from 'node:assert/strict'
import {execFileSync} from 'node:child_process'
import {writeFileSync} from 'node:fs'
import {writeFile} from 'node:fs/promises'
import {delimiter, dirname, join} from 'node:path'
import {dump} from 'js-yaml'
import {
  assertExit,
  barePlane,
  findKubectl,
  orSkip,
  runPlugin,
  sideBySide,
  startPlugin,
  temporaryFolder,
} from '../support/index.js'

const configMap = (name, metadata) => ({apiVersion: 'v1', kind: 'ConfigMap', metadata: {name, ...metadata}})

function folderOf(files) {
  const folder = temporaryFolder()
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), typeof content === 'string' || Buffer.isBuffer(content) ? content : dump(content))
  }
  return folder
}

describe('input files', () => {
  const it = sideBySide()
  let plane, env

  before(async () => {
    plane = await barePlane()
    env = {PATH: dirname(await orSkip(findKubectl()))}
  })

  it('reads standard input that comes late and in pieces, in UTF-16', async () => {
    const bytes = Buffer.from(`\uFEFF${'\n'.repeat(2 ** 20)}${dump(configMap('slow'))}`, 'utf16le')
    const {child, result} = startPlugin('validate --local -f - -o json', {stdin: null})
    // More than a pipe holds, so the plugin is reading by the time that it is written. It ends inside a character.
    const split = 2 ** 21 + 1
    await new Promise((resolve) => child.stdin.write(bytes.subarray(0, split), resolve))
    child.stdin.end(bytes.subarray(split))
    assert.equal((await result).report.findings[0].title, 'ConfigMap/slow')
  })

  it('reads a named pipe whose writer comes late, and gives up on a silent one at the deadline', async () => {
    const pipe = join(temporaryFolder(), 'pipe')
    execFileSync('mkfifo', [pipe])
    const silent = await runPlugin(['wait', '--local', '-f', pipe, '--timeout=1s'])
    assertExit(silent, 2)
    assert.match(silent.stderr, /had not ended when time ran out/)
    const result = runPlugin(['validate', '--local', '-f', pipe])
    await writeFile(pipe, dump(configMap('a')))
    assertExit(await result, 0)
  })

  for (const [args, stdin, message] of [
    ['validate --local -f - -f -', dump(configMap('a')), /standard input .*(twice|once)/],
    ['validate --local -f -', '', /standard input, line 1: the input is empty/],
    ['wait --local -f - --timeout 1s', null, /standard input/],
  ]) {
    it(`refuses ${args} with ${message.source}`, async () => {
      const result = await runPlugin(args, {stdin})
      assertExit(result, 2)
      assert.match(result.stderr, message)
    })
  }

  it('checks the live objects that a kustomization builds', async () => {
    const namespace = await plane.api.namespace()
    const kustomization = {namespace, namePrefix: 'prod-', resources: ['maps.yaml']}
    const folder = folderOf({
      'kustomization.yaml': kustomization,
      'maps.yaml': `${dump(configMap('a'))}---\n${dump(configMap('b'))}`,
    })
    await plane.api.create(configMap('prod-a', {namespace}))
    const {report} = await plane.run(['validate', '-k', folder, '-o', 'json'], {env})
    assert.deepEqual(
      report.findings.map(({title, state}) => `${title} ${state}`),
      ['ConfigMap/prod-a ready', 'ConfigMap/prod-b missing'],
    )
  })

  for (const [fault, files, message] of [
    ['no kustomization', {}, /unable to find one of 'kustomization.yaml'/],
    ['a lost file', {'kustomization.yaml': {resources: ['lost.yaml']}}, /lost.yaml/],
    ['a bad literal', {'kustomization.yaml': {secretGenerator: [{name: 's', literals: ['hunter2']}]}}, /failed: /],
    [
      'a Secret without a name',
      {
        'kustomization.yaml': {resources: ['s.yaml']},
        's.yaml': {apiVersion: 'v1', kind: 'Secret', stringData: {a: 'hunter2'}},
      },
      /missing metadata/,
    ],
  ]) {
    it(`says why kustomize fails on ${fault}`, async () => {
      const result = await runPlugin(['validate', '--local', '-k', folderOf(files)], {env})
      assertExit(result, 2)
      assert.match(result.stderr, message)
      assert.doesNotMatch(result.stderr, /hunter2|run\.go/)
    })
  }

  it('says that -k needs kubectl', async () => {
    const result = await runPlugin('validate --local -k .', {env: {PATH: temporaryFolder()}})
    assertExit(result, 2)
    assert.match(result.stderr, /kubectl is not on the PATH/)
  })

  it('judges a live object by the rules of READINESS_RULES, unless --rules names others', async () => {
    const namespace = await plane.api.namespace()
    const object = await plane.api.create(configMap('job', {namespace}))
    const rule = {apiVersion: 'v1', kind: 'ConfigMap', current: "data.state == 'done'"}
    const cwd = folderOf({'a.yaml': [{...rule, kind: 'Secret'}], 'b.yaml': [rule], 'c.yaml': [{...rule, failed: true}]})
    const options = {cwd, env: {READINESS_RULES: `a.yaml${delimiter}b.yaml`}}
    assertExit(await plane.run(`wait cm/job -n ${namespace} --rules c.yaml`, options), 3)
    const waiting = plane.start(`wait cm/job -n ${namespace}`, options)
    await waiting.untilStderr(/not there yet: data/)
    await plane.api.patch(object, {data: {state: 'done'}})
    assertExit(await waiting.result, 0)
  })

  it('ends a catastrophic pattern and a runaway comprehension', async () => {
    const stdin = dump({...configMap('a'), data: {text: `${'a'.repeat(300)}!`}})
    const judged = (source) => runPlugin(['validate', '--local', '-f', '-', `--for=cel=${source}`, '-ojson'], {stdin})
    assert.equal((await judged("data.text.matches('^(a+)+$')")).report.state, 'pending')
    const runaway = "cel.bind(l, data.text.split(''), l.all(a, l.all(b, l.all(c, l.all(d, true)))))"
    assert.equal((await judged(runaway)).report.findings[0].reason, 'ExpressionTooCostly')
  })
})
