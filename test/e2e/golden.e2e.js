import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {goldenCases} from '../support/golden.js'

describe('expected outputs (`npm run golden` rewrites them)', () => {
  for (const {name, expectedPath, transcript} of goldenCases()) {
    it(`prints ${name}`, async () => {
      assert.equal(await transcript(), readFileSync(expectedPath, 'utf8'))
    })
  }

  for (const {name, expectedPath} of goldenCases().filter(({name}) => name.startsWith('incident'))) {
    it(`fits each report of ${name} on its screen, above the prompt`, () => {
      const reports = readFileSync(expectedPath, 'utf8').match(/^NAME[^]*?(?=^\[exit)/gm)
      assert.equal(reports.length, 2)
      for (const lines of reports.map((report) => report.split('\n'))) {
        assert.ok(
          lines.length <= 24 && lines.every((line) => line.length <= Number(/\d+/.exec(name))),
          lines.join('\n'),
        )
      }
    })
  }
})
