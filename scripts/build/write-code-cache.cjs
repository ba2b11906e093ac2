// Runs the plugin with this script's arguments, and saves all that V8 compiled on the way.
const {writeFileSync} = require('node:fs')

const {CODE_CACHE, load} = require('../../bin/load.cjs')

const script = load()
process.on('exit', () => writeFileSync(CODE_CACHE, script.createCachedData()))
