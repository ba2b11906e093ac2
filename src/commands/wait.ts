import {Command} from '@oclif/core'

import {deliver} from '../cli/deliver.js'
import {exitCodeHelp} from '../cli/exit-codes.js'
import {checkFlags} from '../cli/flags/check.js'
import {policyFlags, policyFrom} from '../cli/flags/policy.js'
import {deadlineFlag} from '../cli/flags/values.js'
import {readSubject} from '../cli/subject.js'
import {TARGETS_HELP} from '../cli/targets.js'

const DEFAULT_TIMEOUT_MS = 5 * 60_000

export class Wait extends Command {
  static override summary = 'Wait until it is ready, has failed, or time runs out.'
  static override description = TARGETS_HELP
  static override usage = 'wait [TARGETS] [FLAGS]'
  static override strict = false
  static exitCodes = exitCodeHelp()

  static override examples = [
    {description: 'Wait for all that a manifest names:', command: '<%= config.bin %> wait -f app.yaml'},
    {
      description: 'Require a rollout to stay up, and give up early on a crash loop:',
      command: '<%= config.bin %> wait deploy/web -n shop --stable-for 30s --fail-after 2m',
    },
    {description: 'Wait for every Cluster API cluster:', command: '<%= config.bin %> wait clusters -A --timeout 40m'},
    {description: 'Wait as kubectl does:', command: '<%= config.bin %> wait --for=delete pod/web-0'},
  ]

  static override flags = {
    timeout: deadlineFlag({
      helpGroup: 'POLICY',
      aliases: ['wait'],
      summary: 'The one deadline; 0 is a single look. Default: 5m.',
    }),
    ...policyFlags,
    ...checkFlags,
  }

  async run(): Promise<number> {
    const {argv, flags} = await this.parse(Wait)
    const policy = policyFrom(flags, flags.timeout ?? DEFAULT_TIMEOUT_MS)
    return deliver({command: 'wait', subject: (signal) => readSubject(argv as string[], flags, signal), policy, flags})
  }
}
