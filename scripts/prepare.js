// The set-up of a fresh clone. It runs before any dependency is installed, so it imports none.

import {spawnSync} from 'node:child_process'
import {existsSync, readFileSync} from 'node:fs'
import {join, resolve} from 'node:path'

export const ROOT = resolve(import.meta.dirname, '..')

function readJson(...path) {
  const file = join(ROOT, ...path)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined
}

function isInstalled() {
  const {packages} = readJson('package-lock.json')
  const {dependencies, devDependencies} = packages['']
  return Object.keys({...dependencies, ...devDependencies})
    .map((name) => `node_modules/${name}`)
    .every((folder) => readJson(folder, 'package.json')?.version === packages[folder].version)
}

export function npm(...args) {
  const {status, error} = spawnSync('npm', args, {cwd: ROOT, stdio: 'inherit', shell: process.platform === 'win32'})
  if (status === 0) return
  console.error(`npm ${args.join(' ')} failed${error ? `: ${error.message}` : ''}`)
  process.exit(status ?? 1)
}

export function installAndBuild() {
  if (!isInstalled()) npm('ci', '--include=dev', '--no-audit', '--no-fund')
  npm('run', '--silent', 'build')
}
