import assert from 'node:assert/strict'
import {readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import Ajv from 'ajv'
import yaml from 'js-yaml'

import {readPlan} from '../../../src/check/plan/read.ts'
import {check} from '../../../src/index.ts'
import {ROOT, temporaryFolder} from '../../support/index.js'

const A = '- name: a\n  targets: [cm/a]\n'

describe('a plan', () => {
  let path
  before(() => (path = join(temporaryFolder(), 'plan.yaml')))
  const written = (text) => (writeFileSync(path, text), path)
  const stages = (text) => `version: 1\nstages:\n${text}`

  for (const [text, line, message] of [
    ['', 1, /the input is empty/],
    ['- a', 1, /must be a mapping/],
    [`stages:\n${A}`, 1, /version is missing/],
    [`steps: []\nversion: 2\n`, 2, /version must be 1; a later one/],
    ['version: 1\nstages: []', 2, /stages is an empty list/],
    [`${stages(A)}---\n${stages(A)}`, 6, /a plan is one document/],
    [stages(`${A}  stablefor: 1s`), 5, /stage "a": stablefor is an unknown option; did you mean stableFor\?/],
    [stages(`${A}  run: make`), 5, /run is an unknown option/],
    [stages(`${A}  token: s3cret`), 5, /^(?!.*s3cret).*token is of the connection/],
    [stages(`${A}  timeout: soon`), 5, /timeout: "soon" is not a duration/],
    [stages(`${A}  timeout: 5s\n  stableFor: 1m`), 6, /stableFor 1m needs more than 1m, but the deadline is 5s/],
    [stages(`${A}  minNodes: 3`), 5, /minNodes applies only to the whole cluster/],
    [stages(`${A}  needs: [b]`), 5, /"b", which is an unknown stage/],
    [stages(`${A}  needs: [a]`), 5, /circle: a needs a/],
    [stages(`${A}  needs: [b]\n- name: b\n  targets: [cm/b]`), 6, /circle: a needs b needs a/],
    [stages(A + A), 5, /name is that of an earlier stage/],
    [stages('- targets: [cm/a]'), 3, /name is missing/],
    [stages('- name: a\n  namespace: shop\n  targets: []'), 3, /stage "a": it is empty/],
    [stages('- a'), 2, /a stage must be a mapping/],
    [stages('- name: a\n  files: ["-"]'), 4, /cannot read standard input/],
    [stages('- name: a\n  files: [absent.yaml]'), 3, /cannot read .*absent.yaml/],
  ]) {
    it(`is refused at line ${line}: ${message.source}`, async () => {
      const error = await check({plan: written(text), timeout: '1h', server: 'http://127.0.0.1:1'}).catch(
        (thrown) => thrown,
      )
      assert.equal(error.name, 'UsageError')
      assert.ok(error.message.startsWith(`${path}, line ${line}: `), error.message)
      assert.match(error.message, message)
    })
  }

  const chain = {version: 1, stages: ['a', 'b', 'c'].map((name) => ({name, targets: [`cm/${name}`]}))}
  const needsIn = async (whole) => (await readPlan(chain, whole)).map(({name, needs}) => `${name}<${needs}`)

  it('needs the stage before, also through one that is not chosen', async () => {
    assert.deepEqual(await needsIn({}), ['a<', 'b<a', 'c<b'])
    assert.deepEqual(await needsIn({stage: ['c', 'a']}), ['a<', 'c<a'])
    await assert.rejects(needsIn({stage: ['d']}), /"d" is an unknown stage; the stages are a, b, c/)
  })

  it('takes defaults from beside it, but no targets', async () => {
    const plan = {version: 1, stages: [chain.stages[0], {...chain.stages[1], namespace: 'own'}]}
    const specs = (await readPlan(plan, {namespace: 'shop', stableFor: 1000})).map(({spec}) => spec)
    assert.deepEqual(
      specs.map(({namespace, stableFor}) => [namespace, stableFor]),
      [
        ['shop', undefined],
        ['own', undefined],
      ],
    )
    await assert.rejects(needsIn({files: ['a.yaml']}), /files cannot be given with plan/)
  })

  it('has an example that fits its JSON Schema, which refuses what the program refuses', async () => {
    const fits = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, 'schemas/plan.schema.json'))))
    const example = join(ROOT, 'examples/plan.yaml')
    assert.ok(fits(yaml.load(readFileSync(example, 'utf8'))))
    assert.deepEqual((await readPlan(example, {})).at(-1).spec.files, [join(ROOT, 'examples/shop.yaml')])
    for (const wrong of [{token: 'x'}, {minNodes: -1}, {certManager: 'yes'}]) {
      assert.ok(!fits({version: 1, stages: [{name: 'a', ...wrong}]}))
    }
  })
})
