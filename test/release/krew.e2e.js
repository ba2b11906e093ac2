// Checks what `npm run release` left in release/. Run it with `npm test -- test/release`.

import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {existsSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs'
import {basename, join} from 'node:path'
import {promisify} from 'node:util'
import {load} from 'js-yaml'
import {hostPlatform} from '../../scripts/release/platforms.js'
import {deployment, findKubectl, sharedPlane, temporaryFolder} from '../support/index.js'
import {assertValidArchive, assertValidManifest, installLikeKrew, platformName} from '../support/krew.js'
import {ROOT} from '../support/project.js'

const released = (uri) => join(ROOT, 'release', basename(uri))

describe('the release', () => {
  let manifest
  before(() => {
    assert.ok(existsSync(released('plugin.yaml')), 'run `npm run release` first')
    manifest = load(readFileSync(released('plugin.yaml'), 'utf8'))
  })

  it("has a manifest and archives that meet Krew's rules, and a list of their checksums", async () => {
    assertValidManifest(manifest)
    const checksums = readFileSync(released('checksums.txt'), 'utf8').split('\n')
    for (const platform of manifest.spec.platforms) {
      const names = await assertValidArchive(released(platform.uri), platform)
      assert.deepEqual(names, ['LICENSE', 'THIRD-PARTY-NOTICES.txt', platform.bin])
      assert.ok(checksums.includes(`${platform.sha256}  ${basename(platform.uri)}`))
    }
  })

  describe('installed as Krew does, with no Node.js on PATH', () => {
    let root, bin, plane, namespace
    const kubectl = (args, {cwd, env} = {}) =>
      promisify(execFile)(join(bin, 'kubectl'), args.split(' '), {cwd, env: {PATH: bin, HOME: root, KUBECONFIG: plane.kubeconfig, ...env}})

    before(async () => {
      plane = await sharedPlane()
      namespace = await plane.api.namespace()
      root = temporaryFolder()
      const platform = manifest.spec.platforms.find((each) => platformName(each) === hostPlatform().name)
      bin = await installLikeKrew(root, manifest, platform, released(platform.uri))
      symlinkSync(await findKubectl(), join(bin, 'kubectl'))
    })

    it('waits for a rollout', async () => {
      await plane.api.create(deployment(namespace, 'web'))
      const {stdout} = await kubectl(`readiness wait deploy/web -n ${namespace}`)
      assert.match(stdout, /^Ready: Deployment\/web/m)
    })

    it("passes on the plugin's exit code", async () => {
      await assert.rejects(kubectl(`readiness validate deploy/absent -n ${namespace}`), {code: 5})
    })

    it("has the manifest's version, and the notices of what it bundles", async () => {
      assert.equal((await kubectl('readiness --version')).stdout, `kubectl readiness ${manifest.spec.version}\n`)
      const notices = readFileSync(join(root, 'store/readiness', manifest.spec.version, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
      for (const name of ['Bun', '@oclif/core', 'listr2', 'cli-table3']) assert.match(notices, RegExp(`^${name} \\d`, 'm'))
    })

    it("takes nothing from .env or bunfig.toml in the user's folder", async () => {
      const cwd = temporaryFolder()
      writeFileSync(join(cwd, '.env'), 'FORCE_COLOR=1\n')
      writeFileSync(join(cwd, 'bunfig.toml'), 'preload = ["./preload.js"]\n')
      writeFileSync(join(cwd, 'preload.js'), 'console.log("preloaded")\n')
      const {stdout} = await kubectl(`readiness validate namespace/${namespace}`, {cwd})
      assert.match(stdout, /^NAME /)
    })

    it("does not take another program's BUN_OPTIONS for its own arguments", async () => {
      const {stdout} = await kubectl(`readiness validate namespace/${namespace}`, {env: {BUN_OPTIONS: '--smol'}})
      assert.match(stdout, /^Ready: /m)
    })
  })
})
