// Compiles the bundle with Bun, which is fetched here so that `npm ci` stays light.

import {execFileSync} from 'node:child_process'
import {createHash} from 'node:crypto'
import {existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync} from 'node:fs'
import {homedir} from 'node:os'
import {join} from 'node:path'
import {extract} from 'tar'
import {BUN_VERSION, hostPlatform} from './platforms.js'

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'kubectl-readiness', `bun-${BUN_VERSION}`)

async function fetchBun({name, bun}) {
  const path = join(CACHE, `${name}-${bun.program}`)
  if (existsSync(path)) return path
  const spec = `${bun.package}@${BUN_VERSION}`
  console.log(`fetching ${spec} into ${CACHE}`)
  mkdirSync(CACHE, {recursive: true})
  const folder = mkdtempSync(`${path}-`)
  try {
    const stdio = ['ignore', 'ignore', 'inherit']
    execFileSync('npm', ['pack', '--loglevel=error', spec], {cwd: folder, stdio, shell: process.platform === 'win32'})
    const file = join(folder, readdirSync(folder)[0])
    const integrity = `sha512-${createHash('sha512').update(readFileSync(file)).digest('base64')}`
    if (integrity !== bun.integrity) throw new Error(`${spec} has the digest ${integrity}, not the pinned one`)
    await extract({file, cwd: folder})
    renameSync(join(folder, 'package/bin', bun.program), path)
  } finally {
    rmSync(folder, {recursive: true, force: true})
  }
  return path
}

export async function compile(bundle, platform, executable) {
  const flags = [
    '--compile',
    `--target=${platform.bun.target}`,
    `--compile-executable-path=${await fetchBun(platform)}`,
    // Spares the parsing at every start. It suits any platform, though only this version of Bun.
    '--bytecode',
    '--format=cjs',
    // The user's folder must not configure the plugin, nor run code in it.
    ...['dotenv', 'bunfig', 'tsconfig', 'package-json'].map((file) => `--no-compile-autoload-${file}`),
    // oclif asks for these only to load commands from source.
    ...['typescript', 'ts-node', 'tsx'].map((name) => `--external=${name}`),
    `--outfile=${executable}`,
  ]
  execFileSync(await fetchBun(hostPlatform()), ['build', ...flags, bundle], {stdio: ['ignore', 'ignore', 'inherit']})
}
