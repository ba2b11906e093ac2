import assert from 'node:assert/strict'
import {assertExit, barePlane, crd, sideBySide} from '../support/index.js'

const GROUP = 'reading.example.test'

describe('custom resources', () => {
  const it = sideBySide()
  let plane, namespace

  before(async () => {
    plane = await barePlane()
    namespace = await plane.api.namespace()
    const lamps = crd(GROUP, 'Lamp')
    lamps.spec.versions[0].additionalPrinterColumns = [{name: 'Ready', type: 'boolean', jsonPath: '.status.lit'}]
    const definitions = [crd(GROUP, 'Widget'), crd(GROUP, 'Note', {statusSubresource: false}), lamps]
    await Promise.all(definitions.map((definition) => plane.api.installCrd(definition)))
  })

  async function create(kind, name, status) {
    const object = {apiVersion: `${GROUP}/v1`, kind, metadata: {namespace, name}, spec: {size: 1}}
    await plane.api.create({...object, status})
    return object
  }

  const target = ({kind, metadata}) => `${kind.toLowerCase()}s.${GROUP}/${metadata.name} -n ${namespace} -o json`

  async function validate(object, code, options) {
    const result = await plane.run(`validate ${target(object)}`, options)
    assertExit(result, code)
    return result.report.findings[0]
  }

  it('is pending with a status subresource and no status', async () => {
    assert.equal((await validate(await create('Widget', 'new'), 1)).reason, 'NoStatus')
  })

  it('is ready once it exists if its kind has no status', async () => {
    assert.equal((await validate(await create('Note', 'note'), 0)).reason, 'Exists')
  })

  it('does not wait on a kind that the catalogue knows to have an empty status', async () => {
    await plane.api.installCrd(crd('flagger.app', 'MetricTemplate'))
    await plane.api.create({apiVersion: 'flagger.app/v1', kind: 'MetricTemplate', metadata: {namespace, name: 'a'}})
    assertExit(await plane.run(`validate metrictemplate/a -n ${namespace}`), 0)
  })

  it('reads an unconventional status by its printer column', async () => {
    assert.match((await validate(await create('Lamp', 'lit', {lit: true}), 0)).basis, /printer column Ready/)
  })

  it('keeps its verdict when the role may not read CRDs', async () => {
    const {kubeconfig} = await plane.user([{apiGroups: [GROUP], resources: ['*'], verbs: ['get', 'list']}], {namespace})
    await validate(await create('Widget', 'running', {phase: 'Running'}), 0, {kubeconfig})
    await validate(await create('Note', 'private'), 0, {kubeconfig})
  })

  for (const [name, status] of [
    ['status', {observedGeneration: 1, conditions: [{type: 'Ready', status: 'True'}]}],
    ['condition', {conditions: [{type: 'Ready', status: 'True', observedGeneration: 1}]}],
  ]) {
    it(`is pending while the ${name} is for an older generation`, async () => {
      const object = await create('Widget', `stale-${name}`, status)
      await plane.api.patch(object, {spec: {size: 2}})
      assert.equal((await validate(object, 1)).reason, 'StaleGeneration')
    })
  }

  it('waits through Ready=Unknown, and ends at Stalled=True', async () => {
    const object = await create('Widget', 'doomed', {conditions: [{type: 'Ready', status: 'Unknown'}]})
    const waiting = plane.start(`wait ${target(object)}`)
    await waiting.untilStderr(/Ready=Unknown/)
    await plane.api.patchStatus(object, {conditions: [{type: 'Stalled', status: 'True', message: 'no such chart'}]})
    const result = await waiting.result
    assertExit(result, 3)
    assert.match(result.report.message, /no such chart/)
  })

  it('suggests a --for that settles an unknown status', async () => {
    const object = await create('Widget', 'odd', {phase: 'Mauve'})
    const [, path] = /--for jsonpath='(.+)'=VALUE/.exec((await validate(object, 4)).message)
    assertExit(await plane.run(`validate ${target(object)} --for jsonpath=${path}=Mauve`), 0)
  })
})
