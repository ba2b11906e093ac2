import {readFileSync} from 'node:fs'
import {delimiter, join} from 'node:path'

import {messageOf, UsageError} from '../../model/errors.js'
import {recordAt, recordsAt, textAt} from '../../model/fields.js'
import {mergeKubeconfigs, parseKubeconfig, type Kubeconfig} from './kubeconfig.js'
import type {ClientConfig, ConnectionOptions, Surroundings} from './options.js'

export interface LoadedKubeconfig extends Kubeconfig {
  /** Where it was looked for. */
  searched: readonly string[]
  /** Those of them that exist. */
  found: readonly string[]
}

/** `--kubeconfig`, which must exist; else the files in KUBECONFIG that do; else `~/.kube/config`. */
export async function loadKubeconfig(
  explicit: ConnectionOptions['kubeconfig'],
  env: Surroundings['env'],
): Promise<LoadedKubeconfig> {
  if (typeof explicit === 'object') return fromClient(explicit)
  const searched = explicit ? [explicit] : defaultPaths(env)
  const found: string[] = []
  const configs: Kubeconfig[] = []
  for (const path of searched) {
    const content = readIfPresent(path)
    if (!content) continue
    found.push(path)
    const config = await parseKubeconfig(content, path)
    for (const [name, user] of config.users) if (user['auth-provider']) user.storedAt = {file: path, name}
    configs.push(config)
  }
  if (explicit && found.length === 0) throw new UsageError(`the kubeconfig ${explicit} does not exist`)
  return {...mergeKubeconfigs(configs), searched, found}
}

async function fromClient(client: ClientConfig): Promise<LoadedKubeconfig> {
  const exported = JSON.parse(client.exportConfig()) as unknown
  for (const user of recordsAt(exported, 'users').map((entry) => recordAt(entry, 'user') ?? {})) {
    // `loadFromCluster` gives a Pod's token as an auth provider, which kubectl does not have.
    const tokenFile = textAt(user, 'auth-provider.config.tokenFile')
    if (tokenFile) Object.assign(user, {tokenFile, 'auth-provider': undefined})
  }
  const name = 'KubeConfig'
  return {...(await parseKubeconfig(JSON.stringify(exported), name)), searched: [name], found: [name]}
}

function defaultPaths(env: Surroundings['env']): string[] {
  if (env.KUBECONFIG) return [...new Set(env.KUBECONFIG.split(delimiter).filter(Boolean))]
  const homes = process.platform === 'win32' ? [env.HOME, env.USERPROFILE] : [env.HOME]
  const paths = homes.flatMap((home) => (home ? [join(home, '.kube', 'config')] : []))
  return paths.length > 1 ? [paths.find(readIfPresent) ?? paths.at(-1)!] : paths
}

function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path)
  } catch (error) {
    if (textAt(error, 'code') === 'ENOENT') return undefined
    throw new UsageError(`cannot read the kubeconfig ${path}: ${messageOf(error)}`)
  }
}
