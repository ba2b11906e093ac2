import {Command, Flags} from '@oclif/core'

import {deliver} from '../cli/deliver.js'
import {exitCodeHelp} from '../cli/exit-codes.js'
import {checkFlags} from '../cli/flags/check.js'
import {formatFlag} from '../cli/flags/output.js'
import {watchPolicyFrom} from '../cli/flags/policy.js'
import {deadlineFlag} from '../cli/flags/values.js'
import {readSubject} from '../cli/subject.js'
import {TARGETS_HELP} from '../cli/targets.js'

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
    watch: Flags.boolean({char: 'w', helpGroup: 'POLICY', summary: 'Draw again on each change, until interrupted.'}),
    timeout: deadlineFlag({helpGroup: 'POLICY', summary: 'Stop after this long.'}),
    ...checkFlags,
    output: formatFlag('tree'),
  }

  async run(): Promise<number> {
    const {argv, flags} = await this.parse(Describe)
    const policy = watchPolicyFrom(flags)
    return deliver({
      command: 'describe',
      subject: (signal) => readSubject(argv as string[], flags, signal),
      policy,
      flags,
    })
  }
}
