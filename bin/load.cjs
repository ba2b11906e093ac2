const {readFileSync} = require('node:fs')
const {createRequire} = require('node:module')
const {dirname, join} = require('node:path')
const {Script} = require('node:vm')

const BUNDLE = join(__dirname, '../dist/plugin.cjs')
const CODE_CACHE = join(__dirname, '../dist/plugin.cache')

function readCodeCache() {
  try {
    return readFileSync(CODE_CACHE)
  } catch {
    return undefined
  }
}

/** Runs the bundle with the code that the build compiled ahead. Another version of V8 ignores that, and compiles anew. */
function load() {
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`
  const script = new Script(source, {filename: BUNDLE, cachedData: readCodeCache()})
  const loaded = {exports: {}}
  script.runInThisContext()(loaded, loaded.exports, createRequire(BUNDLE), BUNDLE, dirname(BUNDLE))
  return script
}

module.exports = {CODE_CACHE, load}
