import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {copyFileSync, mkdirSync, readFileSync, symlinkSync} from 'node:fs'
import {delimiter, dirname, join} from 'node:path'
import {promisify} from 'node:util'

import * as support from '../support/index.js'

const {
  findKubectl,
  findTool,
  orSkip,
  PLUGIN_COMMAND,
  pluginEnvironment,
  ROOT,
  sideBySide,
  startPlane,
  temporaryFolder,
} = support

const RECIPES = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((section) => [section.split('\n')[0], .../```(sh|js)\n([^]*?)```/.exec(section).slice(1)])

const PRINTS = {
  'A gate in CI': /^Ready: all 5 objects/m,
  'A node upgrade': /^Since the baseline.*\nReady/m,
  jq: /^report\tready\t/m,
  'From `clusterctl describe cluster`': /ControlPlane[^]*Workers/,
  'From `cmctl check api`': /safe to install\n$/,
  'From TypeScript': /^ready\n$/,
}

describe('the recipes', () => {
  const it = sideBySide()
  let plane, run

  before(async () => {
    plane = await startPlane({controllers: true})
    const folder = temporaryFolder()
    mkdirSync(join(folder, 'node_modules'))
    copyFileSync(join(ROOT, 'examples/shop.yaml'), join(folder, 'app.yaml'))
    const links = {
      kubectl: await orSkip(findKubectl()),
      jq: await orSkip(findTool('jq', 'jq=1.8.1')),
      'kubectl-readiness': PLUGIN_COMMAND.at(-1),
      examples: join(ROOT, 'examples'),
      'node_modules/kubectl-readiness': ROOT,
    }
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name))
    const PATH = [folder, dirname(process.execPath), process.env.PATH].join(delimiter)
    const env = pluginEnvironment({
      kubeconfig: plane.kubeconfig,
      env: {PATH, HOME: folder, GITHUB_STEP_SUMMARY: 'summary.md'},
    })
    const shells = {sh: ['bash', '-euo', 'pipefail', '-c'], js: [process.execPath, '--input-type=module', '-e']}
    run = (language, code) =>
      promisify(execFile)(shells[language][0], [...shells[language].slice(1), code], {cwd: folder, env})
    await run('sh', 'kubectl apply -f app.yaml && kubectl readiness wait -f app.yaml')
    await plane.kubelet.addNode('old')
  })

  after(() => plane?.stop())

  for (const [title, language, code] of RECIPES) {
    it(title, async () => assert.match((await run(language, code)).stdout, PRINTS[title] ?? /^Ready/m))
  }
})
