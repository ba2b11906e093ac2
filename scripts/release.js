// Writes release/: self-contained executables, their archives, checksums and the Krew manifest.

import {createHash} from 'node:crypto'
import {copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {parseArgs} from 'node:util'
import {installAndBuild, ROOT} from './prepare.js'
import {hostPlatform, PLATFORMS} from './release/platforms.js'

const USAGE = `Usage: npm run release -- [--host] [--base-url URL]

  --host          build for this machine's platform alone
  --base-url URL  where the archives will be published, for the manifest`

function addressFrom(text) {
  if (text === undefined) return undefined
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || /[?#]/.test(url.href) || url.username || url.password) {
    throw new Error('--base-url must be an http(s) address with no credentials, query or fragment')
  }
  return url.href.replace(/\/*$/, '/')
}

function readOptions() {
  try {
    const options = {host: {type: 'boolean'}, 'base-url': {type: 'string'}, help: {type: 'boolean', short: 'h'}}
    const {values} = parseArgs({options})
    return {help: values.help, hostOnly: values.host, baseUrl: addressFrom(values['base-url'])}
  } catch (error) {
    console.error(`error: ${error.message}\n\n${USAGE}`)
    process.exit(2)
  }
}

async function release({hostOnly, baseUrl}) {
  installAndBuild()
  // These import what has only now been installed.
  const {bundle} = await import('./build/bundle.js')
  const {writeArchive} = await import('./release/archive.js')
  const {compile} = await import('./release/bun.js')
  const {krewManifest} = await import('./release/manifest.js')
  const {thirdPartyNotices} = await import('./release/notices.js')

  process.chdir(ROOT)
  rmSync('release', {recursive: true, force: true})
  const {path: source, metafile} = await bundle('plugin', 'release/bundle')
  const notices = thirdPartyNotices(metafile)
  const checksums = new Map()
  for (const platform of hostOnly ? [hostPlatform()] : PLATFORMS) {
    const folder = join('release', platform.name)
    const archive = join('release', platform.archive)
    mkdirSync(folder, {recursive: true})
    await compile(source, platform, join(folder, platform.executable))
    copyFileSync('LICENSE', join(folder, 'LICENSE'))
    writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), notices)
    await writeArchive(folder, archive, platform.executable)
    checksums.set(platform.archive, createHash('sha256').update(readFileSync(archive)).digest('hex'))
    console.log(archive)
  }
  // One path to this machine's executable, for the tests and the benchmark.
  symlinkSync(hostPlatform().name, 'release/host', 'junction')

  const {version} = JSON.parse(readFileSync('package.json', 'utf8'))
  writeFileSync('release/checksums.txt', [...checksums].map(([name, sum]) => `${sum}  ${name}\n`).join(''))
  writeFileSync('release/plugin.yaml', krewManifest(readFileSync('plugin.yaml', 'utf8'), {version, checksums, baseUrl}))
  console.log('release/checksums.txt\nrelease/plugin.yaml\n\nTo install it:')
  console.log(`  kubectl krew install --manifest=release/plugin.yaml --archive=release/${hostPlatform().archive}`)
}

const options = readOptions()
if (options.help) console.log(USAGE)
else {
  await release(options).catch((error) => {
    console.error(`error: ${error.message}`)
    process.exitCode = 1
  })
}
