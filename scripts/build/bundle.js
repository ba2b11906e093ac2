import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

import {build} from 'esbuild'

import {slimClientNode} from './slim-client-node.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** One CommonJS file that reads nothing else at run time. Gives its path, and esbuild's record of what went in. */
export async function bundle(name) {
  const path = join(ROOT, 'dist', `${name}.cjs`)
  const {metafile} = await build({
    absWorkingDir: ROOT,
    entryPoints: [`src/${name}.ts`],
    outfile: path,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    metafile: true,
    // oclif can load TypeScript commands at run time; ours are compiled.
    external: ['typescript', 'ts-node', 'tsx'],
    plugins: [slimClientNode],
    logLevel: 'warning',
  })
  return {path, metafile}
}
