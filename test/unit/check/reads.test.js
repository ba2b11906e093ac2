import assert from 'node:assert/strict'
import {knownTypes} from '../../../src/check/known-types.ts'
import {none} from '../../../src/kinds/leaves.ts'
import {kindWith} from '../../../src/kinds/registry.ts'
import {formatApiVersion} from '../../../src/model/object.ts'

describe('what kinds read', () => {
  for (const step of ['inspect', 'pods', 'causes']) {
    it(`is declared beside every ${step}`, () => {
      const objects = knownTypes([]).map(({group, kind}) => ({
        apiVersion: formatApiVersion({group, version: 'v1'}),
        kind,
        metadata: {name: 'a'},
      }))
      const reading = [...new Set(objects.flatMap((object) => kindWith(step, object) ?? []))].filter(
        (kind) => kind[step] !== none,
      )
      assert.ok(reading.length > 5)
      assert.deepEqual(
        reading.filter((kind) => !kind.reads?.[step]).map(({match}) => match),
        [],
      )
    })
  }
})
