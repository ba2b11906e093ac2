import assert from 'node:assert/strict'
import {lookFor} from '../../../src/kinds/look.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {crd} from '../../support/manifests.js'
import {conditions, NOW, objectOf} from '../rules/custom-objects.js'

const widget = (status) => objectOf('Widget.example.test', {status})
const inspect = (object, read) => lookFor({read, now: NOW}, {}).inspect(object)

function definedBy(version) {
  const definition = crd('example.test', 'Widget', {statusSubresource: false})
  Object.assign(definition.spec.versions[0], version)
  return new FileSource([definition])
}

const column = (name, jsonPath) => ({additionalPrinterColumns: [{name, jsonPath, type: 'string'}]})
const schema = (status) => ({schema: {openAPIV3Schema: {properties: {status}}}})
const SEALED = column('Ready', '.status.conditions[?(@.type=="Sealed")].status')

describe('inspecting a kind by its CRD', () => {
  for (const [title, version, status, state] of [
    ['no status in the CRD', {}, undefined, 'ready'],
    ['a free-form status in the schema', schema({type: 'object'}), undefined, 'ready'],
    ['a described status and no subresource', schema({properties: {phase: {}}}), undefined, 'pending'],
    ['a subresource', {subresources: {status: {}}}, undefined, 'pending'],
    ['a column on a True condition', SEALED, conditions('Sealed=True'), 'ready'],
    ['a column on a False condition', SEALED, conditions('Sealed=False'), 'pending'],
    ['a column on a condition not yet written', SEALED, conditions('Synced=True'), 'pending'],
    ['a column on a flag', column('Ready', '.status.lit'), {lit: true}, 'ready'],
    ['a column on a word', column('STATUS', '.status.steps[-1:].step'), {steps: [{step: 'Creating'}]}, 'pending'],
    ['a column about something else', column('Lit', '.status.lit'), {lit: true}, 'unknown'],
    ['a column that cannot be parsed', column('Ready', '.status.[?('), {lit: true}, 'unknown'],
  ]) {
    it(`${title}: ${state}`, async () => {
      assert.equal((await inspect(widget(status), definedBy(version))).state, state)
    })
  }

  it('is pending with no status and no CRD in the input, and says what would settle it', async () => {
    const {state, message} = await inspect(widget(), new FileSource([]))
    assert.equal(state, 'pending')
    assert.match(message, /add its CRD to the input/)
  })

  it('asks nothing about a plain built-in kind, an objection or a Ready condition', async () => {
    const read = {live: true, typeOf: assert.fail, list: assert.fail}
    const objects = [objectOf('ConfigMap'), widget({phase: 'Creating'}), widget(conditions('Ready=True'))]
    const found = await Promise.all(objects.map((object) => inspect(object, read)))
    assert.deepEqual(
      found.map(({state}) => state),
      ['ready', 'pending', 'ready'],
    )
  })
})
