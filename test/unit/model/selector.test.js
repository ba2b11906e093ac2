import assert from 'node:assert/strict'

import fc from 'fast-check'

import {UsageError} from '../../../src/model/errors.ts'
import {ObjectSet} from '../../../src/model/object-set.ts'
import * as selectors from '../../../src/model/selector.ts'

const matches = (selector, labels) => selectors.matchesLabels(selectors.parseLabelSelector(selector), labels)

describe('label selectors', () => {
  const labels = {app: 'web', 'example.test/tier': 'front', blank: '', size: '3'}
  const cases = {
    'app=web': true,
    'app == web': true,
    'app=db': false,
    'app!=db,absent!=x': true,
    'example.test/tier in (front, back),app': true,
    'app notin (web)': false,
    '!app': false,
    '!constructor': true,
    'blank=': true,
    'absent=': false,
    'size>2,size<4': true,
    'app>2': false,
  }
  for (const [selector, expected] of Object.entries(cases)) {
    it(`${selector} is ${expected}`, () => assert.equal(matches(selector, labels), expected))
  }

  for (const selector of ['app=a b', '=x', 'app in web', 'app in (a', 'a=b,', 'a=b=c', 'a>b', 'app: web', 'a=$X']) {
    it(`refuses ${selector}`, () => assert.throws(() => selectors.parseLabelSelector(selector), UsageError))
  }

  const key = fc.constantFrom('a', 'b', 'x.io/c')
  const value = fc.constantFrom('1', 'v', 'w-2')
  const labelSets = fc.dictionary(key, value)
  const operator = fc.constantFrom('In', 'NotIn', 'Exists', 'DoesNotExist')
  const structured = fc.record({
    matchLabels: labelSets,
    matchExpressions: fc.array(fc.record({key, operator, values: fc.array(value, {minLength: 1})}), {maxLength: 3}),
  })

  it("keep the meaning of a workload's selector", () => {
    const meanings = {
      In: (held, values) => values.includes(held),
      NotIn: (held, values) => !values.includes(held),
      Exists: (held) => held !== undefined,
      DoesNotExist: (held) => held === undefined,
    }
    const agrees = (selector, held) =>
      matches(selectors.formatLabelSelector(selector), held) ===
      (Object.entries(selector.matchLabels).every(([name, wanted]) => held[name] === wanted) &&
        selector.matchExpressions.every((each) => meanings[each.operator](held[each.key], each.values)))
    fc.assert(fc.property(structured, labelSets, agrees), {seed: 1, numRuns: 500})
  })

  it('select the same from an indexed set as one by one', () => {
    const metadata = fc.record({name: value, namespace: value, labels: labelSets})
    const check = (all, selector, namespace) => {
      const objects = all.map((each) => ({metadata: each}))
      const labels = selectors.formatLabelSelector(selector)
      const expected = objects.filter(
        ({metadata}) => matches(labels, metadata.labels) && (!namespace || metadata.namespace === namespace),
      )
      assert.deepEqual(new ObjectSet(objects).select({labels, namespace}), expected)
    }
    fc.assert(fc.property(fc.array(metadata), structured, fc.option(value, {nil: undefined}), check), {seed: 1})
  })
})

describe('field selectors', () => {
  const pod = {metadata: {name: 'a,b'}, spec: {hostNetwork: true}, status: {phase: 'Running'}}
  const cases = {
    'status.phase=Running': true,
    'status.phase!=Running': false,
    'spec.nodeName=,spec.hostNetwork==true': true,
    'metadata.name=a\\,b': true,
  }
  for (const [selector, expected] of Object.entries(cases)) {
    it(`${selector} is ${expected}`, () => {
      assert.equal(selectors.matchesFields(selectors.parseFieldSelector(selector), pod), expected)
    })
  }

  it('refuses a term with no operator', () => {
    assert.throws(() => selectors.parseFieldSelector('status.phase'), UsageError)
  })
})
