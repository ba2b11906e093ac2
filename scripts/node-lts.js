// Prints the folder of a long-term release of Node.js, which it installs if need be, for a second run of the tests.

import {dirname} from 'node:path'
import {pinnedTool} from '../test/support/tools.js'

console.log(dirname(await pinnedTool('node', 'nodejs=26.10.0')))
