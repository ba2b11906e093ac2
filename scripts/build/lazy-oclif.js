// Importing @oclif/core runs about 130 modules (templates, globbing, spinners, help), of which parsing flags needs few.
import {readFile} from 'node:fs/promises'

// As the TypeScript compiler writes an import. Each use of one is a property read, which a proxy can answer.
const IMPORT = /^(const|var) (\w+) = ((?:__import(?:Star|Default)\()?require\("[^"]+"\)\)?);$/gm
const LAZILY = 'const lazily = (load, loaded) => new Proxy({}, {get: (_, key) => (loaded ??= load())[key]});'

function withLazyImports(source) {
  const lazy = source.replace(IMPORT, (line, keyword, name, load) =>
    load.startsWith('__import') || /_\d+$/.test(name) ? `${keyword} ${name} = lazily(() => ${load});` : line,
  )
  // This check reads a package.json that a bundle does not have.
  return lazy.replace('"use strict";', `$& ${LAZILY}`).replace(/^checkNodeVersion\(\);$/m, '')
}

/** An esbuild plugin: each module of oclif is run when it is first used. */
export const lazyOclif = {
  name: 'lazy-oclif',
  setup(build) {
    build.onLoad({filter: /@oclif[\\/]core[\\/]lib[\\/].*\.js$/}, async ({path}) => ({
      contents: withLazyImports(await readFile(path, 'utf8')),
    }))
    // oclif probes for WSL only to name the platform and the shell, and we use neither.
    const namespace = 'no-wsl'
    build.onResolve({filter: /^wsl-utils$/}, ({path}) => ({path, namespace}))
    build.onLoad({filter: /./, namespace}, () => ({contents: 'export const isWsl = false'}))
  },
}
