import {main} from './cli/main.js'
import {COMMANDS} from './commands/index.js'
import {isolateLookups} from './sources/connection/isolated-lookup.js'
import {allowHeapTuning} from './sources/heap-growth.js'

isolateLookups()
allowHeapTuning()
void main(process.argv.slice(2), COMMANDS)
