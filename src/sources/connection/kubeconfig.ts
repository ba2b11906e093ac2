import {dirname, resolve, sep} from 'node:path'

import {UsageError} from '../../model/errors.js'
import {isRecord, recordAt, recordsAt, textAt, textsAt, valueAt, type Fields} from '../../model/fields.js'
import {parseDocuments} from '../files/documents.js'

/** PEM text, given inline as base64 or by an absolute path. */
export interface Pem {
  data?: string
  file?: string
}

export interface Cluster {
  server?: string
  ca: Pem
  insecure?: boolean
  tlsServerName?: string
  proxyUrl?: string
  disableCompression?: boolean
  /** The extension that is meant for credential plugins. */
  execConfig?: unknown
}

export interface ExecConfig {
  command?: string
  args: readonly string[]
  env: Readonly<Record<string, string>>
  apiVersion?: string
  interactiveMode?: string
  installHint?: string
  provideClusterInfo?: boolean
}

export interface User {
  cert: Pem
  key: Pem
  token?: string
  tokenFile?: string
  username?: string
  password?: string
  exec?: ExecConfig
  authProvider?: {name?: string; idToken?: string}
  as?: string
  asUid?: string
  asGroups?: readonly string[]
  asExtra?: Readonly<Record<string, readonly string[]>>
}

export interface Context {
  cluster?: string
  user?: string
  namespace?: string
}

export interface Kubeconfig {
  currentContext?: string
  clusters: ReadonlyMap<string, Cluster>
  users: ReadonlyMap<string, User>
  contexts: ReadonlyMap<string, Context>
}

/** As in kubectl, only the first document counts, and paths are relative to the file. */
export async function parseKubeconfig(content: string | Uint8Array, file: string): Promise<Kubeconfig> {
  const root = (await parseDocuments(content, file))[0]?.value ?? {}
  if (!isRecord(root)) throw new UsageError(`${file} is not a kubeconfig: it is not a mapping`)
  const kind = textAt(root, 'kind') ?? 'Config'
  if (kind !== 'Config') throw new UsageError(`${file} is not a kubeconfig: its kind is "${kind}", not "Config"`)
  const section = <T>(noun: string, read: (entry: Entry) => T) => readSection(root, noun, file, read)
  return {
    currentContext: new Entry(root, file, 'the file').text('current-context'),
    clusters: section('cluster', readCluster),
    users: section('user', readUser),
    contexts: section('context', (entry) => ({
      cluster: entry.text('cluster'),
      user: entry.text('user'),
      namespace: entry.text('namespace'),
    })),
  }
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

function readSection<T>(root: Fields, noun: string, file: string, read: (entry: Entry) => T): Map<string, T> {
  const section = new Map<string, T>()
  for (const item of new Entry(root, file, 'the file').records(`${noun}s`)) {
    const named = new Entry(item, file, `a ${noun}`)
    const name = named.text('name') ?? ''
    if (section.has(name)) throw new UsageError(`${file}: two ${noun}s are named "${name}"`)
    section.set(name, read(new Entry(named.record(noun) ?? {}, file, `${noun} "${name}"`)))
  }
  return section
}

function readCluster(entry: Entry): Cluster {
  return {
    server: entry.text('server'),
    ca: entry.pem('certificate-authority'),
    insecure: entry.flag('insecure-skip-tls-verify'),
    tlsServerName: entry.text('tls-server-name'),
    proxyUrl: entry.text('proxy-url'),
    disableCompression: entry.flag('disable-compression'),
    execConfig: entry.records('extensions').find(({name}) => name === 'client.authentication.k8s.io/exec')?.extension,
  }
}

function readUser(entry: Entry): User {
  const extra = Object.entries(entry.record('as-user-extra') ?? {})
  return {
    cert: entry.pem('client-certificate'),
    key: entry.pem('client-key'),
    token: entry.text('token'),
    tokenFile: entry.path('tokenFile'),
    username: entry.text('username'),
    password: entry.text('password'),
    exec: entry.record('exec') && readExec(entry),
    authProvider: entry.record('auth-provider') && {
      name: entry.text('auth-provider.name'),
      idToken: entry.text('auth-provider.config.id-token'),
    },
    as: entry.text('as'),
    asUid: entry.text('as-uid'),
    asGroups: entry.texts('as-groups'),
    asExtra: Object.fromEntries(extra.map(([key, values]) => [key, textsAt({values}, 'values')])),
  }
}

function readExec(entry: Entry): ExecConfig {
  const command = entry.text('exec.command')
  const env = entry.records('exec.env').map((item) => entry.within(item))
  return {
    // A bare name is looked up on PATH.
    command: command?.includes('/') || command?.includes(sep) ? entry.path('exec.command') : command,
    args: entry.texts('exec.args'),
    env: Object.fromEntries(env.map((item) => [item.text('name') ?? '', item.text('value') ?? ''])),
    apiVersion: entry.text('exec.apiVersion'),
    interactiveMode: entry.text('exec.interactiveMode'),
    installHint: entry.text('exec.installHint'),
    provideClusterInfo: entry.flag('exec.provideClusterInfo'),
  }
}

/** Reads fields strictly: ignoring one of the wrong type could mean the wrong cluster, namespace or identity. */
class Entry {
  constructor(
    private readonly fields: Fields,
    private readonly file: string,
    private readonly title: string,
  ) {}

  within(fields: Fields): Entry {
    return new Entry(fields, this.file, this.title)
  }

  text(key: string): string | undefined {
    this.expect(key, 'text; put it in quotes', isText)
    return textAt(this.fields, key)
  }

  texts(key: string): string[] {
    this.expect(key, 'a list of texts; put numbers in quotes', (value) => Array.isArray(value) && value.every(isText))
    return textsAt(this.fields, key)
  }

  flag(key: string): boolean {
    this.expect(key, 'true or false', (value) => typeof value === 'boolean')
    return valueAt(this.fields, key) === true
  }

  record(key: string): Fields | undefined {
    this.expect(key, 'a mapping', isRecord)
    return recordAt(this.fields, key)
  }

  records(key: string): Fields[] {
    this.expect(key, 'a list of mappings', (value) => Array.isArray(value) && value.every(isRecord))
    return recordsAt(this.fields, key)
  }

  path(key: string): string | undefined {
    const path = this.text(key)
    return path && resolve(dirname(this.file), path)
  }

  pem(key: string): Pem {
    return {file: this.path(key), data: this.text(`${key}-data`)}
  }

  private expect(key: string, wanted: string, test: (value: unknown) => boolean): void {
    const value = valueAt(this.fields, key)
    if (value === undefined || test(value)) return
    throw new UsageError(`${this.file}: ${key} of ${this.title} must be ${wanted}`)
  }
}

function isText(value: unknown): boolean {
  return typeof value === 'string'
}
