// Not part of `npm test`: it needs Linux, root, buildah and `npm run release -- --host`. It pulls nothing, so the base is
// a stand-in that holds only this machine's glibc.

import assert from 'node:assert/strict'
import {execFileSync} from 'node:child_process'
import {chmodSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {barePlane, pluginEnvironment, ROOT, spawnOwned, temporaryFolder, until} from '../support/index.js'
import {readyDeployment, unreadyDeployment} from '../support/settled.js'

function follow(child) {
  const run = {child, output: '', code: new Promise((resolve) => child.on('close', resolve))}
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text))
  return run
}

describe('the image', function () {
  this.timeout(300_000)
  const folder = temporaryFolder()
  const storage = ['--root', join(folder, 'root'), '--runroot', join(folder, 'run'), '--storage-driver', 'vfs']
  const buildah = (...args) =>
    execFileSync('buildah', [...storage, ...args], {cwd: ROOT, encoding: 'utf8', stdio: 'pipe'}).trim()
  let plane, container, config

  before(async () => {
    const base = buildah('from', 'scratch')
    const libraries = execFileSync('ldd', [join(ROOT, 'release/host/kubectl-readiness')], {encoding: 'utf8'})
    for (const [path] of libraries.matchAll(/\/\S+/g))
      buildah('copy', base, execFileSync('realpath', [path], {encoding: 'utf8'}).trim(), path)
    buildah('commit', base, 'base')
    buildah('build', '--pull-never', '--build-arg', 'BASE=localhost/base', '--tag', 'readiness', '.')
    container = buildah('from', '--pull-never', 'localhost/readiness')
    config = JSON.parse(buildah('inspect', container)).OCIv1.config

    plane = await barePlane()
    const namespace = await plane.api.namespace()
    await plane.api.create(readyDeployment(namespace, 'web'))
    await plane.api.create(unreadyDeployment(namespace, 'stuck'))
    const {token} = await plane.user([{apiGroups: ['apps'], resources: ['deployments'], verbs: ['list', 'watch']}], {
      namespace,
    })
    mkdirSync(join(folder, 'account'))
    for (const [name, text] of Object.entries({token, namespace, 'ca.crt': plane.ca}))
      writeFileSync(join(folder, 'account', name), text)
  })

  /** Runs it with the mounts and the environment that a kubelet would give it. */
  function start(...args) {
    const log = join(folder, 'termination-log')
    writeFileSync(log, '')
    chmodSync(log, 0o666)
    const {hostname, port} = new URL(plane.server)
    const flags = [
      // Without an OCI runtime, which needs cgroups that a machine may not have.
      '--isolation=chroot',
      ...[`--env=KUBERNETES_SERVICE_HOST=${hostname}`, `--env=KUBERNETES_SERVICE_PORT=${port}`],
      `--volume=${join(folder, 'account')}:/var/run/secrets/kubernetes.io/serviceaccount:ro`,
      // This isolation mounts nothing under /dev.
      ...[`--volume=${log}:/termination-log`, '--env=READINESS_TERMINATION_LOG=/termination-log'],
    ]
    const run = follow(
      spawnOwned('buildah', [...storage, 'run', ...flags, container, '--', ...config.Entrypoint, ...args]),
    )
    return Object.assign(run, {log: () => readFileSync(log, 'utf8')})
  }

  it("passes with the Pod's service account", async () => {
    const run = start('wait', 'deploy/web')
    assert.equal(await run.code, 0, run.output)
    assert.equal(run.log(), '')
  })

  it('leaves the cause in the termination log', async () => {
    const run = start('validate', 'deploy/stuck')
    assert.equal(await run.code, 1, run.output)
    assert.match(run.log(), /^Not ready: Deployment\/stuck/)
  })

  it('is not root, and has nowhere to write', async () => {
    for (const path of ['/report.json', '/usr/local/bin/report.json']) {
      const run = start('validate', 'deploy/web', '--report-file', `json=${path}`)
      assert.equal(await run.code, 2, run.output)
      assert.match(run.output, /EACCES|permission denied/i)
    }
  })

  // The kernel drops a signal to process 1 unless there is a handler for it.
  it('reports and exits on SIGTERM as process 1', async () => {
    const executable = join(buildah('mount', container), ...config.Entrypoint)
    const args = ['--pid', '--fork', '--kill-child', executable, 'wait', 'cm/absent']
    const run = follow(spawnOwned('unshare', args, {env: pluginEnvironment({kubeconfig: plane.kubeconfig})}))
    await until(() => run.output.includes('ConfigMap/absent'))
    const pid = Number(readFileSync(`/proc/${run.child.pid}/task/${run.child.pid}/children`, 'utf8'))
    assert.match(readFileSync(`/proc/${pid}/status`, 'utf8'), /^NSpid:.*\t1$/m)
    process.kill(pid, 'SIGTERM')
    assert.equal(await run.code, 143, run.output)
    assert.match(run.output, /^Interrupted/m)
  })
})
