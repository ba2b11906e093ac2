// Whole checks of a few objects, told in one line each.

import assert from 'node:assert/strict'
import {advisoriesOf, blockersOf} from '../../../src/check/blockers.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {createExplainer} from '../../../src/probes/causes/explain.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {clusterOf, NOW} from './objects.js'

export const refusing = (kind) => ({
  faults: {[kind]: new ReadFault('Forbidden', 'no', {verb: 'list', resource: `${kind.toLowerCase()}s`})},
})
export const failing = (kind) => ({
  faults: {[kind]: new ReadFault('ServerError', 'no', {verb: 'list', resource: `${kind.toLowerCase()}s`})},
})

/** Each case is `[title, objects, 'state Blocker +Advisory', options]`, about its first object. `says` matches a message. */
export function scenes(cases, shared) {
  for (const [title, given, expected, own] of cases) {
    it(`${title}: ${expected}`, async () => {
      const {faults, local, says, ...inspecting} = {...shared, ...own}
      const objects = given.flat()
      const pass = local ? {read: new FileSource(objects), now: NOW} : clusterOf(objects, {faults})
      pass.read.typesNamed ??= (word) => new FileSource(objects).typesNamed(word)
      const found = await lookFor(pass, inspecting).inspect(objects[0])
      const findings = await createExplainer({inspecting, logLines: 0, thorough: false})([found], pass)
      const [blockers, advisories] = [blockersOf(findings), advisoriesOf(findings)]
      const words = [found.state, ...blockers.map(({reason}) => reason), ...advisories.map(({reason}) => `+${reason}`)]
      assert.equal(words.join(' '), expected)
      if (says)
        assert.match(
          [found, ...blockers, ...advisories].map(({title, message}) => `${title}: ${message}`).join('\n'),
          says,
        )
    })
  }
}
