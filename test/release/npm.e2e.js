import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {cpSync, existsSync, readdirSync, writeFileSync} from 'node:fs'
import {delimiter, dirname, join} from 'node:path'
import {pathToFileURL} from 'node:url'
import {promisify} from 'node:util'

import {barePlane, findKubectl, orSkip, pluginEnvironment, ROOT, sideBySide, temporaryFolder} from '../support/index.js'
import {readyDeployment, unreadyDeployment} from '../support/settled.js'

const execute = promisify(execFile)

const SCRIPT = `
import {check, judge, UsageError, type Report} from 'kubectl-readiness'

const report: Report = await check({targets: ['deploy/web', 'deploy/stuck'], namespace: NAMESPACE, timeout: '1s'})
const pod = {apiVersion: 'v1', kind: 'Pod', metadata: {name: 'p'}, status: {phase: 'Failed'}}
const refused = await check({timeout: 'soon'}).catch((error) => error instanceof UsageError)
console.log(report.outcome, report.blockers[0]?.title, judge(pod).state, refused)
// @ts-expect-error
const notAState: Report['state'] = 'fine'
`

describe('the npm package', function () {
  this.timeout(600_000)
 const it = sideBySide()
  let plane, ns, kubectl, repository

  before(async () => {
    ;[plane, kubectl] = [await barePlane(), await orSkip(findKubectl())]
    ns = await plane.api.namespace()
    await plane.api.create(readyDeployment(ns, 'web'))
    await plane.api.create(unreadyDeployment(ns, 'stuck'))
    // A repository of the working tree as it stands, with nothing built.
    repository = temporaryFolder()
    const {stdout} = await execute('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {cwd: ROOT})
    const files = stdout.split('\0').filter((file) => file && existsSync(join(ROOT, file)))
    for (const file of files) cpSync(join(ROOT, file), join(repository, file))
    const git = (...args) => execute('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {cwd: repository})
    await git('init')
    await git('add', '.')
    await git('commit', '--no-gpg-sign', '-m', 'Test')
  })

  async function install(spec) {
    const project = temporaryFolder()
    writeFileSync(join(project, 'package.json'), '{"type": "module"}')
    await execute('npm', ['install', '--prefer-offline', '--allow-git=all', spec], {cwd: project})
    const PATH = [join(project, 'node_modules/.bin'), dirname(process.execPath)].join(delimiter)
    const options = {cwd: project, env: pluginEnvironment({kubeconfig: plane.kubeconfig, env: {PATH}})}
    return {project, run: async (program, ...args) => (await execute(program, args, options)).stdout}
  }

  it('from a tarball is a kubectl plugin with completion, and a typed library', async () => {
    const folder = temporaryFolder()
    await execute('npm', ['pack', '--pack-destination', folder], {cwd: ROOT})
    const {project, run} = await install(join(folder, readdirSync(folder)[0]))
    assert.match(await run(kubectl, 'readiness', 'wait', 'deploy/web', '-n', ns), /^Ready/m)
    assert.match(await run(kubectl, '__complete', 'readiness', 'wai'), /^wait\t/)

    writeFileSync(join(project, 'deploy.ts'), SCRIPT.replace('NAMESPACE', JSON.stringify(ns)))
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
    await run(process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'deploy.ts')
    assert.equal(await run(process.execPath, 'deploy.js'), 'timeout Deployment/stuck failed true\n')
  })

  it('from a git URL builds itself', async () => {
    const {run} = await install(`git+${pathToFileURL(repository)}`)
    assert.match(await run(kubectl, 'readiness', 'wait', 'deploy/web', '-n', ns), /^Ready/m)
  })

  it('from a git URL can be installed globally', async () => {
    const prefix = temporaryFolder()
    const flags = ['--global', '--prefix', prefix, '--prefer-offline', '--allow-git=all']
    await execute('npm', ['install', ...flags, `git+${pathToFileURL(repository)}`], {cwd: prefix})
    const PATH = [join(prefix, 'bin'), dirname(process.execPath)].join(delimiter)
    const env = pluginEnvironment({kubeconfig: plane.kubeconfig, env: {PATH}})
    assert.match((await execute(kubectl, ['readiness', 'wait', 'deploy/web', '-n', ns], {env})).stdout, /^Ready/m)
  })
})
