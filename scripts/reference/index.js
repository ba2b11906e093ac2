import {readFileSync} from 'node:fs'

import {COMMANDS} from '../../src/commands/index.ts'
import * as library from '../../src/index.ts'
import {manual} from './manual.js'
import {surface} from './surface.js'

const inProject = (path) => new URL(`../../${path}`, import.meta.url)
const schema = (name) => JSON.parse(readFileSync(inProject(`schemas/${name}.schema.json`), 'utf8'))

/** Each generated file, with what it should hold. */
export function generatedFiles() {
  const schemas = {report: schema('report'), rules: schema('rules')}
  return Object.entries({
    'docs/commands.md': manual(COMMANDS),
    'test/fixtures/surface.txt': surface({commands: COMMANDS, schemas, library}),
  }).map(([path, text]) => ({path, url: inProject(path), text}))
}
