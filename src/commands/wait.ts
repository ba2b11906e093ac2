import {Command} from '@oclif/core'

import {deliver} from '../cli/deliver.js'
import {exitCodeHelp} from '../cli/exit-codes.js'
import {checkFlags, deadlineFlag, TARGETS_HELP, waitFlags} from '../cli/flags.js'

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

    {description: 'Wait as kubectl does:', command: '<%= config.bin %> wait --for=delete pod/web-0'},
  ]

  static override flags = {
    timeout: deadlineFlag('The deadline; 0 is one look.', 'wait', '5m'),
    ...waitFlags,
    ...checkFlags,
  }

  async run(): Promise<number> {
    return deliver('wait', await this.parse(Wait))
  }
}
