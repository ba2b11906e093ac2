import {rm} from 'node:fs/promises'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

import {build} from 'esbuild'

import {catalogue} from './catalogue.js'
import {lazyOclif} from './lazy-oclif.js'
import {quickText} from './quick-text.js'
import {slimClientNode} from './slim-client-node.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** One CommonJS file that reads nothing else at run time. Gives its path, and esbuild's record of what went in. */
export async function bundle(name, folder = 'dist') {
  const path = join(ROOT, folder, `${name}.cjs`)
  // V8 checks a code cache only against the length of its source.
  await rm(path.replace(/cjs$/, 'cache'), {force: true})
  const {metafile} = await build({
    absWorkingDir: ROOT,
    entryPoints: [`src/${name}.ts`],
    outfile: path,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    metafile: true,
    minifyWhitespace: true,
    minifySyntax: true,
    // The loader in bin/ has no ES module loader, and needs none.
    supported: {'dynamic-import': false},
    // oclif can load TypeScript commands at run time; ours are compiled.
    external: ['typescript', 'ts-node', 'tsx'],
    plugins: [catalogue, slimClientNode, quickText, lazyOclif],
    logLevel: 'warning',
  })
  return {path, metafile}
}
