import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import {dump} from 'js-yaml'

import {messageOf} from '../../model/errors.js'
import {recordAt, recordsAt, textAt} from '../../model/fields.js'
import {pause} from '../../model/timing.js'
import {parseDocuments} from '../files/documents.js'
import {parseKubeconfig, type OidcConfig, type UserEntry} from './kubeconfig.js'

const LOCK_PATIENCE_MS = 10_000
const LOCK_POLL_MS = 50

/** Takes kubectl's own lock, and gives the function that frees it. */
async function lock(file: string, signal: AbortSignal): Promise<() => void> {
  const path = `${file}.lock`
  for (let waitedMs = 0; ; waitedMs += LOCK_POLL_MS) {
    signal.throwIfAborted()
    try {
      if (!statSync(file).isFile()) throw new Error('it is not a regular file')
      accessSync(file, constants.W_OK)
      closeSync(openSync(path, 'wx'))
      break
    } catch (error) {
      const isHeld = textAt(error, 'code') === 'EEXIST'
      const why = isHeld ? `remove ${path} if no kubectl is running` : messageOf(error)
      if (!isHeld || waitedMs >= LOCK_PATIENCE_MS) throw new Error(`${file} cannot be updated: ${why}`, {cause: error})
    }
    await pause(LOCK_POLL_MS, signal)
  }
  const unlock = (): void => {
    process.off('exit', unlock)
    rmSync(path, {force: true})
  }
  process.on('exit', unlock)
  return unlock
}

/** Runs `use` on a user's OIDC settings as the file has them now. As with kubectl, saving drops the file's comments. */
export async function withLockedUser<T>(
  {file, name}: UserEntry,
  signal: AbortSignal,
  use: (config: OidcConfig, save: (changes: OidcConfig) => void) => Promise<T>,
): Promise<T> {
  const unlock = await lock(file, signal)
  try {
    const content = readFileSync(file)
    const config = (await parseKubeconfig(content, file)).users.get(name)?.['auth-provider']?.config
    const documents = (await parseDocuments(content, file)).map(({value}) => value)
    const entry = recordsAt(documents[0], 'users').find((user) => (user.name ?? '') === name)
    const written = recordAt(entry, 'user.auth-provider.config')
    if (!config || !written) throw new Error(`${file} has no oidc settings for the user "${name}"`)
    return await use(config, (changes) => {
      Object.assign(written, changes)
      const text = documents.map((document) => dump(document, {lineWidth: -1, noRefs: true})).join('---\n')
      // In place, so that links, mounts, the owner and the mode stay; and never empty in between.
      writeFileSync(file, text, {flag: 'r+'})
      truncateSync(file, Buffer.byteLength(text))
    })
  } finally {
    unlock()
  }
}
