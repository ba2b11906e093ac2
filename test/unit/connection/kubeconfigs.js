import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {temporaryFolder, uniqueName} from '../../support/index.js'

export const folder = temporaryFolder()

/** Keeps the user's own kubeconfig, proxies and service account out of a test. */
export const NO_SURROUNDINGS = {env: {}, serviceAccountDir: join(folder, 'absent')}

export const base64 = (text) => Buffer.from(text).toString('base64')

export function write(content, name = uniqueName('file')) {
  const path = join(folder, name)
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  return path
}

export function kubeconfig({name = 'one', cluster, user = {}, context} = {}) {
  return {
    'current-context': name,
    clusters: [{name, cluster: {server: 'https://127.0.0.1:6443', ...cluster}}],
    users: [{name, user}],
    contexts: [{name, context: {cluster: name, user: name, ...context}}],
  }
}

export const writeKubeconfig = (parts) => write(kubeconfig(parts))
