// Shortcuts in the libraries that lay out text. None changes what is drawn.
import {readFile} from 'node:fs/promises'

// Loading string-width compiles a huge emoji pattern and starts Intl.Segmenter: most of the time a small table takes.
const WIDTH_BY_LENGTH = String.raw`
  const load = (module = require('string-width')) => module.default ?? module
  module.exports = (text) => (/^[ -~…\u2500-\u257f]*$/.test(text) ? text.length : load()(text))`

// cli-table3 works out its 17 border characters again for every cell: a third of the time that a long table takes.
const CELL_CHARS = /let chars = \(this\.chars = \{\}\);\s*(CHAR_NAMES\.forEach\([^]*?\}\);)/
const SHARED_CHARS = `
  const shared = !this.options.chars && tableOptions.cellChars
  const chars = (this.chars = shared || {})
  if (!shared) $1
  if (!this.options.chars) tableOptions.cellChars = chars`

// It also spells the name of each option in camel case again.
const SET_OPTION = `
  const camelNames = {}
  function setOption(own, table, name, target) {
    const camel = (camelNames[name] ??= name.replace(/-./, (part) => part[1].toUpperCase()))
    target[camel] = own[camel] ?? own[name] ?? table[camel] ?? table[name]
  }`

// slice-ansi, behind cli-truncate, starts Intl.Segmenter as it loads, which is a tenth of a short check.
const SEGMENTER = /new Intl\.Segmenter\(.*\)/
const LAZY_SEGMENTER = '{segment(text) { return (this.real ??= $&).segment(text) }}'

/** An esbuild plugin. */
export const quickText = {
  name: 'quick-text',
  setup(build) {
    const namespace = 'quick-text'
    build.onResolve({filter: /^string-width$/, namespace: 'file'}, ({resolveDir}) => ({
      path: resolveDir.slice(build.initialOptions.absWorkingDir.length),
      namespace,
      pluginData: resolveDir,
    }))
    build.onLoad({filter: /./, namespace}, ({pluginData}) => ({contents: WIDTH_BY_LENGTH, resolveDir: pluginData}))
    build.onLoad({filter: /cli-table3[\\/]src[\\/]cell\.js$/}, async ({path}) => ({
      contents: (await readFile(path, 'utf8'))
        .replace(CELL_CHARS, SHARED_CHARS)
        .replace(/^function setOption\([^]*?^}/m, SET_OPTION),
    }))
    build.onLoad({filter: /slice-ansi[\\/]tokenize-ansi\.js$/}, async ({path}) => ({
      contents: (await readFile(path, 'utf8')).replace(SEGMENTER, LAZY_SEGMENTER),
    }))
  },
}
