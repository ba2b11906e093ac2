// Bundles the plugin and the library into dist/. With --types it also writes the library's declarations.
import {execFileSync} from 'node:child_process'
import {rmSync} from 'node:fs'
import {createRequire} from 'node:module'

import {bundle, ROOT} from './build/bundle.js'

process.chdir(ROOT)
await Promise.all([bundle('plugin'), bundle('index')])

const sample = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: sample}\n'
const warmUp = ['scripts/build/write-code-cache.cjs', 'validate', '--local', '-f', '-']
execFileSync(process.execPath, warmUp, {input: sample, env: {...process.env, READINESS_RULES: ''}})

if (process.argv.includes('--types')) {
  rmSync('dist/types', {recursive: true, force: true})
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc')
  const flags = ['--noEmit', 'false', '--noCheck', '--declaration', '--emitDeclarationOnly']
  execFileSync(process.execPath, [tsc, ...flags, '--rootDir', 'src', '--outDir', 'dist/types'], {stdio: 'inherit'})
}
