import {Args, Command, Flags} from '@oclif/core'

import {SPEC_SCHEMA} from '../check/spec/schema.js'
import {loadUserRules} from '../check/user-rules.js'
import {flagsFor} from '../cli/flags.js'
import {print} from '../cli/print.js'
import {displayOf} from '../kinds/registry.js'
import {viewFor} from '../output/view.js'

export class Rules extends Command {
  static override summary = 'Show what judges each kind, or the rule of one kind as a rules file.'
  static override description = 'It needs no cluster. A kind that is not listed is judged by the general reading.'
  static override usage = 'rules [TYPE] [FLAGS]'
  static override examples = [
    {description: 'List the known kinds:', command: '<%= config.bin %> rules'},
    {description: 'Copy a rule, to change it:', command: '<%= config.bin %> rules rollouts.argoproj.io > rules.yaml'},
  ]

  static override args = {
    type: Args.string({description: 'KIND or KIND.GROUP, singular or plural.', ignoreStdin: true}),
  }

  static override flags = {
    ...flagsFor('POLICY', {rules: SPEC_SCHEMA.entries.rules}),
    output: Flags.option({options: ['table', 'yaml', 'json'] as const})({
      char: 'o',
      helpGroup: 'OUTPUT',
      summary: 'The format. Default: table, or yaml with a TYPE.',
    }),
  }

  async run(): Promise<number> {
    const {args, flags} = await this.parse(Rules)
    const {knownTypes, typesNamed} = await import('../check/known-types.js')
    const {rulesJson, rulesTable, rulesYaml} = await import('../cli/rules-text.js')
    const userRules = (await loadUserRules((flags as {rules?: string[]}).rules)) ?? []
    const types = args.type === undefined ? knownTypes(userRules) : typesNamed(args.type, userRules)
    const render = {table: rulesTable, yaml: rulesYaml, json: rulesJson}[flags.output ?? (args.type ? 'yaml' : 'table')]
    await print(render(types, viewFor(process.stdout, {grouping: false, echo: false, displayOf})))
    return 0
  }
}
