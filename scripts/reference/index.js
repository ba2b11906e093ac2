import {readFileSync} from 'node:fs'

import {COMMANDS} from '../../src/commands/index.ts'
import * as library from '../../src/index.ts'
import {clusterRole} from './cluster-role.js'
import {manual} from './manual.js'
import {planSchema} from './plan-schema.js'
import {surface} from './surface.js'

const inProject = (path) => new URL(`../../${path}`, import.meta.url)
const schema = (name) => JSON.parse(readFileSync(inProject(`schemas/${name}.schema.json`), 'utf8'))

/** Each generated file, with what it should hold. */
export function generatedFiles() {
  const schemas = {report: schema('report'), rules: schema('rules'), plan: planSchema()}
  return Object.entries({
    'deploy/cluster-role.yaml': clusterRole,
    'docs/commands.md': manual(COMMANDS),
    'schemas/plan.schema.json': `${JSON.stringify(schemas.plan, undefined, 2)}\n`,
    'test/fixtures/surface.txt': surface({commands: COMMANDS, schemas, library}),
  }).map(([path, text]) => ({path, url: inProject(path), text}))
}
