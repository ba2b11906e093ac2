// cli-table3 measures every cell with a huge emoji pattern, and compiling that is most of the time a small table takes.

const WITH_SHORTCUT = String.raw`
  module.exports = (text) => (/^[ -~…\u2500-\u257f]*$/.test(text) ? text.length : require('string-width')(text))`

/** An esbuild plugin: text whose characters are each one cell wide is measured by its length. */
export const quickStringWidth = {
  name: 'quick-string-width',
  setup(build) {
    const namespace = 'quick-string-width'
    build.onResolve({filter: /^string-width$/}, ({path, importer, resolveDir}) =>
      /cli-table3[\\/]src[\\/]/.test(importer) ? {path, namespace, pluginData: resolveDir} : undefined,
    )
    build.onLoad({filter: /./, namespace}, ({pluginData}) => ({contents: WITH_SHORTCUT, resolveDir: pluginData}))
  },
}
