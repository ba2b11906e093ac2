import {dirname, resolve, sep} from 'node:path'
import * as v from 'valibot'

import {UsageError} from '../../model/errors.js'
import {isRecord, textAt} from '../../model/fields.js'
import {parseDocuments} from '../files/documents.js'

// Types are checked strictly: ignoring a field of the wrong type could mean the wrong cluster, namespace or identity.
// Each message completes "must be".
function optional<Input, Output>(schema: v.GenericSchema<Input, Output>) {
  const emptyAsAbsent = v.transform((value: Output | null) => value || undefined)
  return v.optional(v.pipe(v.nullable(schema), emptyAsAbsent))
}
const isMapping = v.custom<Record<string, unknown>>(isRecord, 'a mapping')
const mapping = <Entries extends v.ObjectEntries>(entries: Entries) => v.pipe(isMapping, v.any(), v.object(entries))
const mappings = <Entries extends v.ObjectEntries>(entries: Entries) =>
  optional(v.array(mapping(entries), 'a list of mappings'))
const string = v.string('text; put it in quotes')
const text = optional(string)
const texts = optional(v.array(string, 'a list of texts'))
const flag = optional(v.boolean('true or false'))

const CLUSTER = mapping({
  server: text,
  'certificate-authority': text,
  'certificate-authority-data': text,
  'insecure-skip-tls-verify': flag,
  'tls-server-name': text,
  'proxy-url': text,
  'disable-compression': flag,
  extensions: mappings({name: text, extension: v.optional(v.unknown())}),
})

const EXEC = mapping({
  command: text,
  args: texts,
  env: mappings({name: text, value: text}),
  apiVersion: text,
  interactiveMode: text,
  installHint: text,
  provideClusterInfo: flag,
})

const OIDC = mapping({
  'id-token': text,
  'refresh-token': text,
  'client-id': text,
  'client-secret': text,
  'idp-issuer-url': text,
  'idp-certificate-authority': text,
  'idp-certificate-authority-data': text,
})

const USER = mapping({
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  exec: optional(EXEC),
  'auth-provider': optional(mapping({name: text, config: optional(OIDC)})),
  as: text,
  'as-uid': text,
  'as-groups': texts,
  'as-user-extra': optional(v.pipe(isMapping, v.record(v.string(), texts))),
})

const CONTEXT = mapping({cluster: text, user: text, namespace: text})

const KUBECONFIG = v.object({
  'current-context': text,
  clusters: mappings({name: text, cluster: optional(CLUSTER)}),
  users: mappings({name: text, user: optional(USER)}),
  contexts: mappings({name: text, context: optional(CONTEXT)}),
})

export type ClusterConfig = v.InferOutput<typeof CLUSTER>
export type ExecConfig = v.InferOutput<typeof EXEC>
export type OidcConfig = v.InferOutput<typeof OIDC>
export type UserConfig = v.InferOutput<typeof USER> & {storedAt?: UserEntry}

/** Where a user is written down. */
export interface UserEntry {
  file: string
  name: string
}

export interface Kubeconfig {
  currentContext?: string
  clusters: ReadonlyMap<string, ClusterConfig>
  users: ReadonlyMap<string, UserConfig>
  contexts: ReadonlyMap<string, v.InferOutput<typeof CONTEXT>>
}

/** As in kubectl, only the first document counts, and paths are relative to the file. */
export async function parseKubeconfig(content: string | Uint8Array, file: string): Promise<Kubeconfig> {
  const root = (await parseDocuments(content, file))[0]?.value ?? {}
  if (!isRecord(root)) throw new UsageError(`${file} is not a kubeconfig: it is not a mapping`)
  const kind = textAt(root, 'kind') ?? 'Config'
  if (kind !== 'Config') throw new UsageError(`${file} is not a kubeconfig: its kind is "${kind}", not "Config"`)
  const {success, output, issues} = v.safeParse(KUBECONFIG, root, {abortEarly: true})
  if (!success) throw new UsageError(`${file}: ${fieldOf(issues[0])} must be ${issues[0].message}`)

  const absolute = (path?: string) => path && resolve(dirname(file), path)
  for (const {cluster = {}} of output.clusters ?? [])
    cluster['certificate-authority'] &&= absolute(cluster['certificate-authority'])
  for (const {user = {}} of output.users ?? []) {
    for (const key of ['client-certificate', 'client-key', 'tokenFile'] as const) user[key] &&= absolute(user[key])
    // A bare name is looked up on PATH.
    if (user.exec?.command?.includes('/') || user.exec?.command?.includes(sep))
      user.exec.command = absolute(user.exec.command)
  }

  function byName<Item extends {name?: string}, Noun extends keyof Item & string>(noun: Noun, items: Item[] = []) {
    const section = new Map<string, Partial<NonNullable<Item[Noun]>>>()
    for (const item of items) {
      if (section.has(item.name ?? '')) throw new UsageError(`${file}: two ${noun}s are named "${item.name ?? ''}"`)
      section.set(item.name ?? '', item[noun] ?? {})
    }
    return section
  }
  return {
    currentContext: output['current-context'],
    clusters: byName('cluster', output.clusters),
    users: byName('user', output.users),
    contexts: byName('context', output.contexts),
  }
}

/** Such as `exec.args.0 of user "admin"`. */
function fieldOf(issue: v.BaseIssue<unknown>): string {
  const path = issue.path ?? []
  const keys = path.map(({key}) => String(key))
  if (keys.length <= 3) return keys.join('.')
  return `${keys.slice(3).join('.')} of ${keys[2]} "${textAt(path[1]?.value, 'name') ?? ''}"`
}

/** The first file to set the current context wins, and so does the first to define a name. */
export function mergeKubeconfigs(configs: readonly Kubeconfig[]): Kubeconfig {
  const lastFirst = configs.toReversed()
  return {
    currentContext: configs.find((config) => config.currentContext)?.currentContext,
    clusters: new Map(lastFirst.flatMap((config) => [...config.clusters])),
    users: new Map(lastFirst.flatMap((config) => [...config.users])),
    contexts: new Map(lastFirst.flatMap((config) => [...config.contexts])),
  }
}
