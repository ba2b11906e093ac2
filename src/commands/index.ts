import type {CommandTable} from '../cli/route.js'
import {CertManagerCheck} from './certmanager/check.js'
import {CompletionInstall} from './completion/install.js'
import {Describe} from './describe.js'
import {Rbac} from './rbac.js'
import {Rules} from './rules.js'
import {Validate} from './validate.js'
import {Wait} from './wait.js'

export const COMMANDS: CommandTable = {
  validate: Validate,
  wait: Wait,
  describe: Describe,
  'certmanager check': CertManagerCheck,
  rbac: Rbac,
  rules: Rules,
  'completion install': CompletionInstall,
}
