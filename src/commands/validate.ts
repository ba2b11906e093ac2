import {Command} from '@oclif/core'

import {deliver} from '../cli/deliver.js'
import {exitCodeHelp} from '../cli/exit-codes.js'
import {checkFlags, deadlineFlag, TARGETS_HELP, waitFlags} from '../cli/flags.js'

export class Validate extends Command {
  static override summary = 'Look once: is it ready, and if not, why?'
  static override description = TARGETS_HELP
  static override usage = 'validate [TARGETS] [FLAGS]'
  static override strict = false
  static exitCodes = exitCodeHelp()

  static override examples = [
    {description: 'Check the whole cluster:', command: '<%= config.bin %> validate'},
    {
      description: 'Wait for a new cluster, as with kOps:',
      command: '<%= config.bin %> validate cluster --wait 10m --count 3 --interval 10s',
    },
    {description: 'See what is broken in a namespace:', command: '<%= config.bin %> validate everything -n shop'},
  ]

  static override flags = {
    wait: deadlineFlag('Keep looking for up to this long.', 'timeout'),
    ...waitFlags,
    ...checkFlags,
  }

  async run(): Promise<number> {
    return deliver('validate', await this.parse(Validate))
  }
}
