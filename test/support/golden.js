// Each dump in test/fixtures/golden has its expected output beside it. Dumps hold no timestamps, so ages stay blank.

import {readdirSync} from 'node:fs'
import {join} from 'node:path'
import {runPlugin} from './plugin.js'
import {ROOT} from './project.js'

const FOLDER = join(ROOT, 'test/fixtures/golden')

export function goldenCases() {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .map((dump) => ({dump, expectedPath: join(FOLDER, dump.replace(/yaml$/, 'txt'))}))
}

/** What `describe` and `validate` print for a dump, as a terminal session. */
export async function transcriptOf(dump) {
  const sessions = ['describe', 'validate'].map(async (command) => {
    const args = `${command} --local -f ${dump}`
    const {code, stdout, stderr} = await runPlugin(args, {cwd: FOLDER})
    return `$ kubectl readiness ${args}\n${stdout}${stderr}[exit ${code}]\n`
  })
  return (await Promise.all(sessions)).join('\n')
}
