// Every line with a `run` in the indexes of ../shared/cases and ../shared/recordings.
import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {assertExit, ROOT, runPlugin, sharedData, sideBySide} from '../support/index.js'

const EXIT_CODES = {ready: 0, pending: 1, usage: 2, failed: 3, unknown: 4, missing: 5}

function wordsOf(line) {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word)
}

function toldBy({report, stderr}) {
  if (!report) return stderr
  const named = [...report.blockers, ...report.advisories].flatMap(({title, reason, message}) => [
    title,
    reason,
    message,
  ])
  return [report.message, ...named].join('\n')
}

for (const folder of ['cases', 'recordings']) {
  describe(`the shared ${folder}`, () => {
    const index = sharedData(`${folder}/index.jsonl`)
    if (!index) return void globalThis.it.skip('give their answers')
    const it = sideBySide()
    const lines = readFileSync(index, 'utf8').trim().split('\n').map(JSON.parse)

    for (const {file, area, run, at, want, says} of lines.filter((line) => line.run !== undefined)) {
      it(`${area}: ${file} ${run} is ${want}`, async () => {
        // Recorded certificates expire.
        const clock = join(ROOT, 'test/support/clock.cjs')
        const env = at && {TEST_CLOCK: at, NODE_OPTIONS: `--require "${clock}"`}
        const args = ['validate', '--local', '-f', file, ...wordsOf(run), '-o', 'json']
        const result = await runPlugin(args, {cwd: dirname(index), env})
        if (want === 'not-ready') assert.ok(result.report && !result.report.ready, result.stdout + result.stderr)
        else assertExit(result, EXIT_CODES[want])
        for (const word of says) assert.ok(toldBy(result).includes(word), `"${word}" is not in:\n${toldBy(result)}`)
      })
    }
  })
}
