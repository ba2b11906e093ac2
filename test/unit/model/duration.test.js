import assert from 'node:assert/strict'

import fc from 'fast-check'

import {formatAge, formatDuration, parseDuration} from '../../../src/model/duration.ts'
import {UsageError} from '../../../src/model/errors.ts'

describe('durations', () => {
  const valid = {
    '90s': 90_000,
    '1m30s': 90_000,
    '250ms': 250,
    '1.5h': 5_400_000,
    '.5s': 500,
    30: 30_000,
    0: 0,
    '500us': 0.5,
  }
  for (const [text, ms] of Object.entries(valid)) it(`reads ${text}`, () => assert.equal(parseDuration(text), ms))

  for (const text of ['', 's', '5d', '5 m', '-5s', '1m30', '5min', '1e3', '0x10', 'Infinity', '5s\n', '9'.repeat(30)]) {
    it(`refuses ${JSON.stringify(text)}`, () => assert.throws(() => parseDuration(text), UsageError))
  }

  it('reads back what it writes', () => {
    const readsBack = (seconds) => parseDuration(formatDuration(seconds * 1000)) === seconds * 1000
    fc.assert(fc.property(fc.nat(10_000_000), readsBack), {seed: 1})
  })

  it('adds up its terms', () => {
    const term = fc.tuple(fc.nat(999), fc.constantFrom('h', 'm', 's', 'ms')).map((parts) => parts.join(''))
    const addsUp = (a, b) => parseDuration(a + b) === parseDuration(a) + parseDuration(b)
    fc.assert(fc.property(term, term, addsUp), {seed: 1})
  })

  it('gives a span or a usage error for any text', () => {
    const texts = fc.string({unit: fc.constantFrom(...'019.hmsnu- e')})
    const check = (text) => {
      try {
        return parseDuration(text) >= 0
      } catch (error) {
        return error instanceof UsageError
      }
    }
    fc.assert(fc.property(texts, check), {seed: 1, numRuns: 1000})
  })

  it('writes an age in one unit', () => {
    assert.deepEqual([-5, 119e3, 240e3, 3 * 3600e3, 72 * 3600e3].map(formatAge), ['0s', '119s', '4m', '3h', '3d'])
  })
})
