import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {load} from 'js-yaml'
import {krewManifest} from '../../../scripts/release/manifest.js'
import {PLATFORMS} from '../../../scripts/release/platforms.js'
import {assertValidManifest, platformName} from '../../support/krew.js'

const template = readFileSync(new URL('../../../plugin.yaml', import.meta.url), 'utf8')
const archive = 'kubectl-readiness-darwin-arm64.tar.gz'
const built = {version: '1.2.3', checksums: new Map([[archive, '1'.repeat(64)]])}

describe('the Krew manifest', () => {
  it("meets Krew's rules, and lists the platforms that a release builds", () => {
    const manifest = load(template)
    assertValidManifest(manifest)
    assert.deepEqual(
      manifest.spec.platforms.map((platform) => [platformName(platform), platform.uri, platform.bin]),
      PLATFORMS.map(({name, archive, executable}) => [name, archive, executable]),
    )
  })

  it('gets the version, address and checksum of what was built', () => {
    const manifest = load(krewManifest(template, {...built, baseUrl: 'https://example.test/v1.2.3/'}))
    assertValidManifest(manifest)
    assert.equal(manifest.spec.version, 'v1.2.3')
    assert.deepEqual(manifest.spec.platforms.map(({uri, sha256}) => [uri, sha256]), [[`https://example.test/v1.2.3/${archive}`, '1'.repeat(64)]])
  })

  it('holds no address when none is given', () => {
    assert.equal(load(krewManifest(template, built)).spec.platforms[0].uri, archive)
  })
})
