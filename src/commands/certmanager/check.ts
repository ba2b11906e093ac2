import {Command} from '@oclif/core'

import {duration} from '../../check/spec/option.js'
import {CERT_MANAGER_OPTIONS, RETRY_OPTIONS} from '../../check/spec/schema.js'
import {deliver} from '../../cli/deliver.js'
import {exitCodeHelp} from '../../cli/exit-codes.js'
import {commonFlags, deadlineFlag, flagsFor, waitFlags} from '../../cli/flags.js'

export class CertManagerCheck extends Command {
  static override summary = 'Is cert-manager installed, and does it work?'
  static override description =
    'It finds cert-manager in any namespace, checks its components and webhook wiring, and makes two server-side dry runs in the namespace of -n. Nothing is stored.'
  static override usage = 'certmanager check [FLAGS]'
  static exitCodes = exitCodeHelp({
    ready: 'it works',
    pending: 'installed, wholly or in part, but not working',
    failed: 'with --fail-after: a component has kept failing',
    unknown: 'could not tell: unreachable, forbidden, or the dry runs could not be made',
    missing: 'not installed: there is no trace of it',
  })

  static override examples = [
    {description: 'Wait until a new install works:', command: '<%= config.bin %> certmanager check --wait 2m'},
    {
      description: 'Install it only if it is absent:',
      command: '<%= config.bin %> certmanager check; [ $? = 5 ] && kubectl apply -f cert-manager.yaml',
    },
    {
      description: 'Require a version, without testing the API:',
      command: '<%= config.bin %> certmanager check --installed --min-version 1.16',
    },
  ]

  static override flags = {
    ...flagsFor('TARGET', CERT_MANAGER_OPTIONS),
    wait: deadlineFlag('Keep checking for up to this long.', 'timeout'),
    ...waitFlags,
    ...flagsFor('POLICY', {interval: duration('The pause between dry runs in a wait. Default: 5s.'), ...RETRY_OPTIONS}),
    ...commonFlags,
  }

  async run(): Promise<number> {
    return deliver('certmanager check', await this.parse(CertManagerCheck))
  }
}
