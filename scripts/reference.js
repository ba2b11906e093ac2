// npm run reference: writes the command reference, and the snapshot of flags, schemas and exports.
import {writeFileSync} from 'node:fs'

import {generatedFiles} from './reference/index.js'

for (const {url, text} of generatedFiles()) writeFileSync(url, text)
