import type {CommandTable} from '../cli/main.js'
import {CompletionInstall} from './completion/install.js'
import {Describe} from './describe.js'
import {Validate} from './validate.js'
import {Wait} from './wait.js'

export const COMMANDS: CommandTable = {
  validate: Validate,
  wait: Wait,
  describe: Describe,
  'completion install': CompletionInstall,
}
