import {Command, Flags} from '@oclif/core'

import {print} from '../../cli/print.js'

export class CompletionInstall extends Command {
  static override summary = 'Set up tab completion after an install with Krew.'
  static override usage = 'completion install [--dir DIR]'
  static override examples = ['<%= config.bin %> completion install']

  static override flags = {
    dir: Flags.string({helpValue: 'DIR', summary: 'A folder on PATH. Default: the one that holds the plugin.'}),
  }

  async run(): Promise<number> {
    const {flags} = await this.parse(CompletionInstall)
    const {installCompletion} = await import('../../cli/completion/install.js')
    await print(`${installCompletion(flags.dir)}\n`)
    return 0
  }
}
