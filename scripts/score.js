// Prints the corpus figures, and fails if a target is missed. `--misses` lists each disagreement with a label.
import {existsSync} from 'node:fs'
import {resolve} from 'node:path'
import {parseArgs} from 'node:util'
import {CORPUS, JUDGES, readCorpus, score} from './corpus.js'

const {values: options} = parseArgs({options: {misses: {type: 'boolean'}}})
const path = resolve(import.meta.dirname, '../../shared', CORPUS)

function figure({count, total, percent}) {
  return `${percent.toFixed(1)}% (${count} of ${total})`
}

async function report(rows, judge) {
  const {falseReady, recognised, met, misses} = await score(rows, judge)
  console.log(`${judge.name}: ${met ? 'targets met' : 'TARGET MISSED'}`)
  console.log(`  false ready         ${figure(falseReady)}, target at most ${judge.mostFalseReady}%`)
  console.log(`  healthy recognised  ${figure(recognised)}, target at least ${judge.leastRecognised}%`)
  for (const {id, label, verdict} of options.misses ? misses : []) {
    console.log(`    ${id} is labelled ${label}; ${verdict.state}: ${verdict.message}`)
  }
  if (!met) process.exitCode = 1
}

if (existsSync(path)) {
  const rows = readCorpus(path)
  for (const judge of JUDGES) await report(rows, judge)
} else {
  console.log(`Nothing to score: ../shared/${CORPUS} is absent. See docs/custom-resources.md.`)
}
