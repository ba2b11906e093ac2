import {isatty} from 'node:tty'
import pLimit from 'p-limit'

import {UsageError} from '../../model/errors.js'
import {textAt, timeAt} from '../../model/fields.js'
import {parseDocuments} from '../files/documents.js'
import type {Credential, Login} from './credentials.js'
import type {ExecConfig} from './kubeconfig.js'
import type {Surroundings} from './options.js'
import {readPem} from './pem.js'
import {runPlugin} from './plugin-process.js'
import type {Profile} from './profile.js'

const V1 = 'client.authentication.k8s.io/v1'
const V1BETA1 = 'client.authentication.k8s.io/v1beta1'
const MODES = ['Never', 'IfAvailable', 'Always']

/** Only one plugin at a time may read from the terminal. */
let terminalQueue: ReturnType<typeof pLimit> | undefined

/** client-go's ExecCredential protocol. */
export function execLogin(exec: ExecConfig, profile: Profile, {env, stderr}: Surroundings): Login {
  const {command, apiVersion, interactiveMode = apiVersion === V1BETA1 ? 'IfAvailable' : ''} = exec
  if (!command) throw new UsageError("the kubeconfig's exec plugin has no command")
  const title = `the credential plugin ${command}`
  if (apiVersion !== V1 && apiVersion !== V1BETA1) {
    throw new UsageError(`${title} has apiVersion "${apiVersion ?? ''}" in the kubeconfig; use ${V1} or ${V1BETA1}`)
  }
  if (!MODES.includes(interactiveMode)) {
    throw new UsageError(`${title} needs an interactiveMode in the kubeconfig: ${MODES.join(', ')}`)
  }
  const interactive = interactiveMode !== 'Never' && isatty(0)
  const spec = {cluster: exec.provideClusterInfo ? clusterInfo(profile) : undefined, interactive}
  const plugin = {
    title,
    command,
    args: exec.args ?? [],
    env: {
      ...env,
      ...Object.fromEntries((exec.env ?? []).map(({name = '', value = ''}) => [name, value])),
      KUBERNETES_EXEC_INFO: JSON.stringify({kind: 'ExecCredential', apiVersion, spec}),
    },
    installHint: exec.installHint,
    interactive,
    stderr,
  }
  return {
    title,
    async obtain(signal) {
      if (interactiveMode === 'Always' && !interactive) throw new Error(`${title} needs a terminal on standard input`)
      const run = () => runPlugin(plugin, signal)
      return readCredential(await (interactive ? (terminalQueue ??= pLimit(1))(run) : run()), apiVersion, title)
    },
  }
}

function clusterInfo({cluster}: Profile): object {
  const ca = readPem(cluster, 'certificate-authority')
  const {extensions, ...fields} = cluster
  return {
    ...fields,
    'certificate-authority': undefined,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    config: extensions?.find(({name}) => name === 'client.authentication.k8s.io/exec')?.extension ?? null,
  }
}

/** No message quotes the output, which can hold a token. */
async function readCredential(output: Uint8Array, apiVersion: string, title: string): Promise<Credential> {
  const answer = (await parseDocuments(output, title).catch(() => []))[0]?.value
  if (textAt(answer, 'kind') !== 'ExecCredential') throw new Error(`${title} did not print an ExecCredential`)
  if (textAt(answer, 'apiVersion') !== apiVersion) {
    throw new Error(`${title} did not answer in ${apiVersion}, which the kubeconfig asks for`)
  }
  const token = textAt(answer, 'status.token')
  const cert = textAt(answer, 'status.clientCertificateData')
  const key = textAt(answer, 'status.clientKeyData')
  if (Boolean(cert) !== Boolean(key) || !(token ?? cert)) {
    throw new Error(`${title} gave neither a token nor a certificate with its key`)
  }
  return {authorization: token && `Bearer ${token}`, cert, key, expiresAt: timeAt(answer, 'status.expirationTimestamp')}
}
