import {UsageError} from '../../model/errors.js'

import type {Credential, Login} from './credentials.js'
import type {UserConfig} from './kubeconfig.js'
import type {Surroundings} from './options.js'
import {readNamedFile, readPem} from './pem.js'
import type {Profile} from './profile.js'

const REREAD_FILES_MS = 60_000
const REMOVED_PROVIDERS: Readonly<Record<string, string>> = {
  gcp: 'install gke-gcloud-auth-plugin and run "gcloud container clusters get-credentials" again',
  azure: 'install kubelogin and run "kubelogin convert-kubeconfig"',
}

/** The login that kubectl would use. What can be checked without running anything is checked now. */
export async function loginFor(profile: Profile, surroundings: Surroundings): Promise<Login> {
  const {user, server} = profile
  if (server.protocol === 'http:') return {title: 'no login', obtain: () => ({})}
  if (user.exec && user['auth-provider'])
    throw new UsageError('the kubeconfig sets both exec and auth-provider; keep one')

  const stored = readStored(user)
  if (user.exec && !stored.authorization && !stored.cert) {
    const {execLogin} = await import('./exec-login.js')
    return execLogin(user.exec, profile, surroundings)
  }
  if (!user['auth-provider'] || stored.authorization) return storedLogin(user, stored)
  const {name = '', config = {}} = user['auth-provider']
  if (name === 'oidc') return (await import('./oidc-login.js')).oidcLogin(config, user.storedAt, stored, surroundings)
  const advice = Object.hasOwn(REMOVED_PROVIDERS, name) ? REMOVED_PROVIDERS[name] : 'use an exec plugin'
  throw new UsageError(`kubectl no longer has the "${name}" auth provider; ${advice}`)
}

/** Files are read again now and then, since projected tokens and certificates are rotated in place. */
function storedLogin(user: UserConfig, first: Credential): Login {
  let latest: Credential | undefined
  const reread = (last: Credential) => {
    try {
      return readStored(user.tokenFile ? {...user, token: undefined} : user)
    } catch {
      // In mid-rotation a file can be absent or empty.
      return last
    }
  }
  return {
    title: 'reading the credentials',
    obtain() {
      latest = latest ? reread(latest) : first
      return {...latest, expiresAt: Date.now() + REREAD_FILES_MS}
    },
  }
}

function readStored(user: UserConfig): Credential {
  const cert = readPem(user, 'client-certificate')
  const key = cert && readPem(user, 'client-key')
  if (cert && !key) throw new UsageError('a client-certificate needs a client-key')
  const token = readToken(user)
  if (token && user.username) throw new UsageError('both a token and a username are set; keep one')
  const basic = user.username && `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`
  return {authorization: token ? `Bearer ${token}` : basic, cert, key}
}

/** With both set, the file wins for as long as it can be read. */
function readToken({token, tokenFile}: UserConfig): string | undefined {
  try {
    const fromFile = tokenFile && readNamedFile(tokenFile, 'tokenFile').trim()
    if (fromFile === '') throw new UsageError(`the tokenFile ${tokenFile} is empty`)
    return fromFile ?? token?.trim()
  } catch (error) {
    if (token) return token.trim()
    throw error
  }
}
