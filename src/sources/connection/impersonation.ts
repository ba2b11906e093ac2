import {UsageError} from '../../model/errors.js'
import type {UserConfig} from './kubeconfig.js'

export function impersonationHeaders(user: UserConfig): Record<string, string[]> {
  const {as, 'as-uid': uid, 'as-groups': groups = [], 'as-user-extra': extra = {}} = user
  const wanted: [string, readonly string[]][] = [
    ['Impersonate-User', as ? [as] : []],
    ['Impersonate-Uid', uid ? [uid] : []],
    ['Impersonate-Group', groups],
    ...Object.entries(extra).map(([key, values = []]): [string, readonly string[]] => [extraHeader(key), values]),
  ]
  const headers = wanted.filter(([, values]) => values.length > 0)
  if (headers.length > 0 && !as)
    throw new UsageError('impersonating a group, a uid or an extra field needs a user too; pass --as')
  return Object.fromEntries(headers.map(([name, values]) => [name, values.map(headerValue)]))
}

/** A key may be given more than once. kubectl drops a pair that has no `=`, and would then ask as someone else. */
export function parseExtras(pairs: readonly string[]): Record<string, string[]> {
  const extras = new Map<string, string[]>()
  for (const pair of pairs) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? []
    if (!key) throw new UsageError(`cannot impersonate with the extra field ${JSON.stringify(pair)}: write KEY=VALUE`)
    extras.set(key, [...(extras.get(key) ?? []), value])
  }
  return Object.fromEntries(extras)
}

function extraHeader(key: string): string {
  return `Impersonate-Extra-${encodeURIComponent(key).replaceAll('(', '%28').replaceAll(')', '%29')}`
}

/** The server reads UTF-8, and Node.js writes each character as one byte. */
function headerValue(text: string): string {
  if (/\p{Cc}/u.test(text))
    throw new UsageError(`cannot impersonate ${JSON.stringify(text)}: it has a control character`)
  return Buffer.from(text).toString('latin1')
}
