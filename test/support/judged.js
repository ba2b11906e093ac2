import assert from 'node:assert/strict'
import {advisoriesOf, blockersOf} from '../../src/check/blockers.ts'
import {lookFor} from '../../src/kinds/look.ts'
import {ReadFault} from '../../src/model/errors.ts'
import {createExplainer} from '../../src/probes/causes/explain.ts'
import {FileSource} from '../../src/sources/file-source.ts'

export const NOW = Date.parse('2026-06-01T00:00:00Z')

/** The explained finding on the first object. `told` has a line for each blocker, then each advisory. */
export async function judged(objects, {forbidden, now = NOW} = {}) {
  const read = new FileSource(objects)
  const list = read.list.bind(read)
  read.list = (query) =>
    query.kind === forbidden ? Promise.reject(new ReadFault('Forbidden', 'no right')) : list(query)
  const pass = {read, now}
  const explain = createExplainer({inspecting: {}, logLines: 0, thorough: false})
  const findings = await explain([await lookFor(pass, {}).inspect(objects[0])], pass)
  const lines = [...blockersOf(findings), ...advisoriesOf(findings)]
  return {...findings[0], told: lines.map(({title, reason, message}) => `${title} ${reason}: ${message}`).join('\n')}
}

/** A test for each row: a title, the objects, "state reason" of the first, a pattern for `told`, and options. */
export function judgedTable(rows) {
  for (const [title, objects, expected, pattern, options] of rows) {
    it(`${title}: ${expected}`, async () => {
      const {state, reason, told} = await judged(objects, options)
      assert.equal(`${state} ${reason}`, expected, told)
      assert.match(told, pattern ?? (state === 'ready' ? /^$/ : /./))
    })
  }
}
