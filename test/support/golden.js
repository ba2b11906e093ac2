// Each dump in test/fixtures/golden has its expected output beside it. Dumps hold no timestamps, so ages stay blank.

import {readdirSync} from 'node:fs'
import {join} from 'node:path'
import {incident} from './incident.js'
import {runPlugin} from './plugin.js'
import {ROOT} from './project.js'

const FOLDER = join(ROOT, 'test/fixtures/golden')

/** What `describe` and `validate` print, as a terminal session. */
async function transcriptOf(targets, options) {
  const sessions = ['describe', 'validate'].map(async (command) => {
    const args = `${command} ${targets}`
    const {code, stdout, stderr} = await runPlugin(args, {cwd: FOLDER, ...options})
    return `$ kubectl readiness ${args}\n${stdout}${stderr}[exit ${code}]\n`
  })
  return (await Promise.all(sessions)).join('\n')
}

export function goldenCases() {
  const dumps = readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .map((dump) => [dump.replace(/yaml$/, 'txt'), `--local -f ${dump}`])
  const screens = ['80', '120'].map((COLUMNS) => [
    `incident-${COLUMNS}.txt`,
    'all -n shop --local -f -',
    {stdin: incident(), env: {COLUMNS, LINES: '24'}},
  ])
  return [...dumps, ...screens].map(([name, targets, options]) => ({
    name,
    expectedPath: join(FOLDER, name),
    transcript: () => transcriptOf(targets, options),
  }))
}
