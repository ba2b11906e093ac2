import {Command} from '@oclif/core'

import {SPEC_SCHEMA} from '../check/spec/schema.js'
import {deliver} from '../cli/deliver.js'
import {exitCodeHelp} from '../cli/exit-codes.js'
import {checkFlags, deadlineFlag, flagsFor, TARGETS_HELP} from '../cli/flags.js'
import {formatFlag} from '../cli/output-flags.js'

export class Describe extends Command {
  static override summary = 'Draw the tree of what is ready, what is not, and the causes.'
  static override description = TARGETS_HELP
  static override usage = 'describe [TARGETS] [FLAGS]'
  static override strict = false
  static exitCodes = exitCodeHelp({ready: 'described, whether ready, pending or failed', pending: null, failed: null})

  static override examples = [
    {description: 'See why a rollout is stuck:', command: '<%= config.bin %> describe deploy/web'},
    {
      description: 'Follow a Cluster API cluster, with its conditions:',
      command: '<%= config.bin %> describe cluster/prod --show-conditions all --watch',
    },
    {description: 'Explain a dump, with no cluster:', command: '<%= config.bin %> describe --local -f dump.yaml'},
  ]

  static override flags = {
    ...flagsFor('POLICY', {watch: SPEC_SCHEMA.entries.watch}),
    timeout: deadlineFlag('Stop after this long.'),
    ...checkFlags,
    output: formatFlag('tree'),
  }

  async run(): Promise<number> {
    return deliver('describe', await this.parse(Describe))
  }
}
