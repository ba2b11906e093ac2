// npm run score -- FILE... [--misses]: how often the verdicts agree with the labels in these files.
import {resolve} from 'node:path'
import {parseArgs} from 'node:util'
import {JUDGES, readCorpus, score} from './corpus.js'

const {values: options, positionals: files} = parseArgs({options: {misses: {type: 'boolean'}}, allowPositionals: true})

function refuse(problem) {
  console.error(`${problem}\nUsage: npm run score -- FILE... [--misses], with one {id, label, object} a line`)
  process.exit(2)
}

function rowsIn(file) {
  try {
    return readCorpus(resolve(process.env.INIT_CWD ?? '.', file))
  } catch (error) {
    refuse(`Cannot read ${file}: ${error.message}`)
  }
}

const figure = ({count, total, percent}) => `${percent.toFixed(1)}% (${count} of ${total})`

if (files.length === 0) refuse('No file to score.')
for (const file of files) {
  const rows = rowsIn(file)
  console.log(file)
  for (const [name, judge] of Object.entries(JUDGES)) {
    const {falseReady, recognised, misses} = await score(rows, judge)
    console.log(`  ${name}: false ready ${figure(falseReady)}, healthy recognised ${figure(recognised)}`)
    for (const {id, label, verdict} of options.misses ? misses : []) {
      console.log(`    ${id} is labelled ${label}; ${verdict.state}: ${verdict.message}`)
    }
  }
}
