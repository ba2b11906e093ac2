// https://github.com/kubernetes/client-go/blob/master/plugin/pkg/client/auth/oidc/oidc.go

import {messageOf} from '../../model/errors.js'
import {numberAt} from '../../model/fields.js'
import type {Credential, Login} from './credentials.js'
import type {OidcConfig, UserEntry} from './kubeconfig.js'
import type {Surroundings} from './options.js'
import {finishBeforeExit} from './unfinished.js'

/** As in kubectl, for a server whose clock is ahead. */
const EARLY_MS = 10_000

function expiryOf(jwt = ''): number {
  try {
    const claims: unknown = JSON.parse(Buffer.from(jwt.split('.')[1] ?? '', 'base64url').toString())
    return (numberAt(claims, 'exp') ?? 0) * 1000
  } catch {
    return 0
  }
}

function isCurrent(config: OidcConfig): boolean {
  return expiryOf(config['id-token']) > Date.now() + EARLY_MS
}

/** A provider may take each refresh token only once, so none is spent unless its successor can be saved. */
async function renew(entry: UserEntry, surroundings: Surroundings, signal: AbortSignal): Promise<OidcConfig> {
  const {withLockedUser} = await import('./kubeconfig-update.js')
  const {discoverProvider} = await import('./oidc-provider.js')
  return withLockedUser(entry, signal, async (config, save) => {
    // kubectl, or another context of this run, may have renewed it since it was read.
    if (isCurrent(config)) return config
    const refresh = await discoverProvider(config, surroundings, signal)
    signal.throwIfAborted()
    const renewed = {...config, ...(await finishBeforeExit(refresh(save)))}
    if (renewed['id-token'] !== config['id-token']) return renewed
    throw new Error('the provider gave no new id_token; log in again, with the scope openid')
  })
}

export function oidcLogin(
  config: OidcConfig,
  entry: UserEntry | undefined,
  stored: Credential,
  surroundings: Surroundings,
): Login {
  return {
    title: 'renewing the oidc id-token',
    async obtain(signal) {
      try {
        if (!isCurrent(config)) {
          if (!entry) throw new Error('there is no kubeconfig file to save a new one in')
          config = await renew(entry, surroundings, signal)
        }
      } catch (error) {
        const message = `cannot renew the oidc id-token, which is absent or has expired: ${messageOf(error)}`
        if (expiryOf(config['id-token']) <= Date.now()) throw new Error(message, {cause: error})
      }
      // One that is short-lived from the start is used to its end, or it would be renewed every second.
      const expiresAt = expiryOf(config['id-token']) - (isCurrent(config) ? EARLY_MS : 0)
      return {...stored, authorization: `Bearer ${config['id-token']}`, expiresAt}
    },
  }
}
