// Krew's rules for a manifest and an archive, and its way of installing one.

import assert from 'node:assert/strict'
import {createHash} from 'node:crypto'
import {mkdirSync, readFileSync, symlinkSync} from 'node:fs'
import {join} from 'node:path'
import {unzipSync} from 'fflate'
import {extract, list} from 'tar'

const SUPPORTED = {linux: '386 amd64 arm arm64 ppc64le', darwin: '386 amd64 arm64', windows: '386 amd64 arm64'}

export function platformName({selector: {matchLabels}}) {
  return `${matchLabels.os}-${matchLabels.arch}`
}

export function assertValidManifest({apiVersion, kind, metadata, spec}) {
  assert.equal(apiVersion, 'krew.googlecontainertools.github.com/v1alpha2')
  assert.equal(kind, 'Plugin')
  assert.match(metadata.name, /^[\w-]+$/)
  assert.doesNotMatch(metadata.name, /^(con|prn|aux|nul|(com|lpt)[1-9])$/i)
  assert.match(spec.version, /^v\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/)
  assert.match(spec.shortDescription, /^[^\r\n]+$/)
  assert.match(spec.description, /\w/)
  assert.ok(spec.platforms.length > 0)
  for (const {uri, sha256, bin, files, selector} of spec.platforms) {
    assert.match(uri, /./)
    assert.match(sha256, /^[0-9a-f]{64}$/)
    assert.equal(files, undefined, 'with no `files`, all of the archive is installed')
    assert.deepEqual(Object.keys(selector), ['matchLabels'])
    const {os, arch, ...otherLabels} = selector.matchLabels
    assert.deepEqual(otherLabels, {})
    assert.ok(SUPPORTED[os].split(' ').includes(arch), `Krew does not support ${os}/${arch}`)
    assert.match(bin, os === 'windows' ? /^[\w-]+\.exe$/ : /^[\w-]+$/)
  }
  assert.equal(
    new Set(spec.platforms.map(platformName)).size,
    spec.platforms.length,
    'two selectors match one platform',
  )
}

async function entriesOf(file, bytes) {
  const entries = []
  if (bytes.toString('latin1', 0, 2) === 'PK')
    unzipSync(bytes, {filter: ({name}) => void entries.push({path: name, type: 'File'})})
  else await list({file, onReadEntry: ({path, type, mode}) => entries.push({path, type, mode})})
  return entries
}

/** Gives the names in the archive. */
export async function assertValidArchive(file, {sha256, bin}) {
  const bytes = readFileSync(file)
  assert.equal(createHash('sha256').update(bytes).digest('hex'), sha256)
  assert.match(bytes.toString('hex', 0, 2), /^(504b|1f8b)$/, 'neither zip nor gzip')
  const entries = await entriesOf(file, bytes)
  for (const {path, type} of entries) {
    assert.match(type, /^(File|Directory)$/)
    assert.doesNotMatch(path, /\.\.|^[/\\]/)
  }
  assert.ok(
    entries.some(({path}) => /^(licenses?(\.txt|\.md)?|copying(\.txt)?)$/i.test(path)),
    'no licence',
  )
  const program = entries.find(({path}) => path === bin)
  assert.ok(program, `no ${bin}`)
  if (!bin.endsWith('.exe')) assert.equal(program.mode & 0o111, 0o111, 'Krew sets no execute bit')
  return entries.map(({path}) => path)
}

/** Unpacks a tar archive into the store and makes Krew's one link. Gives the folder of the link. */
export async function installLikeKrew(root, {metadata: {name}, spec: {version}}, {bin}, file) {
  const store = join(root, 'store', name, version)
  for (const folder of [store, join(root, 'bin')]) mkdirSync(folder, {recursive: true})
  await extract({file, cwd: store})
  symlinkSync(join(store, bin), join(root, 'bin', `kubectl-${name.replaceAll('-', '_')}`))
  return join(root, 'bin')
}
