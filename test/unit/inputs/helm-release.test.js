import assert from 'node:assert/strict'
import {randomUUID} from 'node:crypto'
import {gzipSync} from 'node:zlib'
import {ReadFault} from '../../../src/model/errors.ts'
import {readRelease} from '../../../src/probes/helm/release.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {parseManifests} from '../../../src/sources/files/manifests.ts'

const MANIFEST = `
{apiVersion: v1, kind: ConfigMap, metadata: {name: here, namespace: ""}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: there, namespace: other}}
`

function stored(version, packed) {
  const labels = {owner: 'helm', name: 'web', version: String(version)}
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {name: `sh.helm.release.v1.web.v${version}`, namespace: 'shop', labels, uid: randomUUID()},
    data: {release: btoa(packed.toString('base64'))},
  }
}

function revision(version, status, {manifest = MANIFEST, description} = {}) {
  return stored(version, gzipSync(JSON.stringify({info: {status, description}, manifest})))
}

const release = (secrets, parse = parseManifests) => readRelease('web', 'shop', new FileSource(secrets).fresh(), parse)

describe('a Helm release', () => {
  it('is its highest revision, with the namespace of the release as the default', async () => {
    const {finding, objects} = await release([revision(10, 'deployed'), revision(9, 'superseded', {manifest: ''})])
    assert.equal(finding.message, 'revision 10 is deployed')
    assert.deepEqual(
      objects.map(({metadata}) => `${metadata.namespace}/${metadata.name}`),
      ['shop/here', 'other/there'],
    )
  })

  for (const [status, expected] of Object.entries({
    deployed: 'ready Deployed 2',
    'pending-upgrade': 'pending PendingUpgrade 2',
    uninstalling: 'pending Uninstalling 2',
    failed: 'failed Failed 2',
    uninstalled: 'missing Uninstalled 2',
    novel: 'unknown Novel 2',
  })) {
    it(`is ${expected.split(' ')[0]} when its status is ${status}`, async () => {
      const {finding, objects} = await release([revision(1, 'deployed'), revision(2, status)])
      assert.equal(`${finding.state} ${finding.reason} ${objects.length}`, expected)
    })
  }

  it('is missing without a Secret, and unknown when Secrets are forbidden', async () => {
    assert.equal((await release([])).finding.state, 'missing')
    const read = {list: () => Promise.reject(new ReadFault('Forbidden', 'cannot list secrets'))}
    assert.equal((await readRelease('web', 'shop', read, parseManifests)).finding.reason, 'Forbidden')
  })

  it('says why it failed, short of any object that Helm quoted', async () => {
    const description = 'cannot patch "db" with kind Secret: Invalid value: "{\\"data\\":{\\"key\\":\\"hunter2\\"}}"'
    const {finding} = await release([revision(1, 'failed', {description})])
    assert.equal(finding.message, 'revision 1 is failed: cannot patch "db" with kind Secret: Invalid value: "...')
  })

  for (const [fault, secret] of Object.entries({
    'is not JSON': () => stored(1, gzipSync('hunter2')),
    'is cut short': () => stored(1, gzipSync('{}').subarray(0, 12)),
    'unpacks to more than the limit': () => revision(1, 'deployed', {manifest: ' '.repeat(101 * 2 ** 20)}),
    'has a broken manifest': () => revision(1, 'deployed', {manifest: 'key: *hunter2'}),
  })) {
    it(`is unknown when it ${fault}`, async () => {
      const {finding} = await release([secret()])
      assert.equal(`${finding.state} ${finding.reason}`, 'unknown UnreadableRelease')
      assert.doesNotMatch(finding.message, /hunter2/)
    })
  }

  it('is decoded again only when its Secret has changed', async () => {
    let parses = 0
    const parse = (...args) => (parses++, parseManifests(...args))
    const secret = revision(1, 'pending-install')
    await release([secret], parse)
    await release([structuredClone(secret)], parse)
    assert.equal(parses, 1)
    const updated = {...revision(1, 'deployed'), metadata: {...secret.metadata, resourceVersion: '2'}}
    assert.equal((await release([updated], parse)).finding.state, 'ready')
  })
})
