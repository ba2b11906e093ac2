// test/fixtures/released holds what version 0.1.0 wrote or read. Never regenerate it.
import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {join} from 'node:path'

import {check} from '../../../src/index.ts'
import {assertValidReport} from '../../support/plugin.js'
import {ROOT} from '../../support/project.js'

const released = (name) => join(ROOT, 'test/fixtures/released', name)
const reportIn = (name) => JSON.parse(readFileSync(released(name), 'utf8'))
const fieldsOf = (value, path = '') =>
  Object.entries(value).flatMap(([key, child]) => {
    const field = Array.isArray(value) ? path : `${path}.${key}`
    return child && typeof child === 'object'
      ? fieldsOf(child, field)
      : child === undefined
        ? []
        : `${field} ${typeof child}`
  })

describe('files of version 0.1.0', () => {
  it("its reports fit today's schema", () =>
    ['report.json', 'rules-report.json'].map(reportIn).forEach(assertValidReport))

  it('every field of its report is still written', async () => {
    const files = [join(ROOT, 'examples/snapshots/rollout-stuck.yaml')]
    const today = new Set(fieldsOf(await check({local: true, files, showConditions: ['all']})))
    assert.deepEqual(
      fieldsOf(reportIn('report.json')).filter((field) => !today.has(field)),
      [],
    )
  })

  it('its rules file gives the verdicts that it gave', async () => {
    const verdicts = ({findings}) => findings.map(({id, state, reason}) => [id, state, reason])
    const today = await check({local: true, files: [released('objects.yaml')], rules: [released('rules.yaml')]})
    assert.deepEqual(verdicts(today), verdicts(reportIn('rules-report.json')))
  })
})
