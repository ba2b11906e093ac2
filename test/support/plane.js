// A real control plane on loopback: etcd, kube-apiserver and, if wanted, the controllers with a stand-in for kubelets.

import {randomUUID} from 'node:crypto'
import {closeSync, openSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {Api, uniqueName} from './api.js'
import {createAuthority, newPrivateKey} from './authority.js'
import {killAndWait, removeFolder, spawnOwned, temporaryFolder} from './cleanup.js'
import {Kubelet} from './kubelet.js'
import {runPlugin, startPlugin} from './plugin.js'
import {reservePort} from './ports.js'
import {orSkip} from './runner.js'
import {findTool} from './tools.js'
import {until} from './until.js'
import {createUser} from './users.js'

const PROGRAMS = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'openssl']
const START_TIMEOUT_MS = 150_000

const running = new Set()

class Plane {
  #programs
  #children = new Map()
  #apiFlags
  folder = temporaryFolder()
  context = 'test'
  token = randomUUID()

  constructor(programs) {
    this.#programs = programs
  }

  async prepare(apiFlags) {
    this.authority = await createAuthority()
    this.ca = this.authority.cert
    this.serving = await this.authority.issue({name: 'kube-apiserver'})
    this.port = await reservePort()
    this.server = `https://127.0.0.1:${this.port}`
    this.api = new Api(this)
    this.kubeconfig = this.writeKubeconfig()
    this.kubelet = new Kubelet(this.api, this.serving)
    const accountKey = this.write('accounts.key', newPrivateKey())
    this.#apiFlags = [
      `--etcd-servers=${await this.#startEtcd()}`,
      `--secure-port=${this.port}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      '--endpoint-reconciler-type=none',
      `--tls-cert-file=${this.serving.certFile}`,
      `--tls-private-key-file=${this.serving.keyFile}`,
      `--client-ca-file=${this.authority.certFile}`,
      `--token-auth-file=${this.write('tokens.csv', `${this.token},admin,admin,system:masters\n`)}`,
      '--authorization-mode=RBAC',
      `--service-account-key-file=${accountKey}`,
      `--service-account-signing-key-file=${accountKey}`,
      `--service-account-issuer=${this.server}`,
      '--disable-admission-plugins=ServiceAccount,TaintNodesByCondition',
      // These two keep all that the API server dials on loopback.
      '--service-cluster-ip-range=127.77.0.0/16',
      '--kubelet-preferred-address-types=InternalIP',
      ...apiFlags,
    ]
  }

  #spawn(name, args) {
    const log = openSync(join(this.folder, `${name}.log`), 'a')
    // An empty environment, so that no proxy or cloud setting of the user's applies.
    this.#children.set(name, spawnOwned(this.#programs[name], args, {stdio: ['ignore', log, log], env: {}}))
    closeSync(log)
  }

  async #kill(name) {
    const child = this.#children.get(name)
    this.#children.delete(name)
    if (child) await killAndWait(child)
  }

  #untilUp(what, isUp) {
    const check = () => {
      for (const [name, child] of this.#children) {
        if (child.exitCode === null) continue
        const log = readFileSync(join(this.folder, `${name}.log`), 'utf8')
        throw new Error(`${name} exited with ${child.exitCode}:\n${log.slice(-2000)}`)
      }
      return isUp().catch(() => false)
    }
    return until(check, {what, timeoutMs: START_TIMEOUT_MS, intervalMs: 100})
  }

  async #startEtcd() {
    const clients = `http://127.0.0.1:${await reservePort()}`
    const peers = `http://127.0.0.1:${await reservePort()}`
    this.#spawn('etcd', [
      `--data-dir=${join(this.folder, 'etcd')}`,
      `--listen-client-urls=${clients}`,
      `--advertise-client-urls=${clients}`,
      `--listen-peer-urls=${peers}`,
      `--initial-advertise-peer-urls=${peers}`,
      `--initial-cluster=default=${peers}`,
      '--unsafe-no-fsync',
      // A lone member still sits out an election before it serves.
      '--heartbeat-interval=20',
      '--election-timeout=100',
    ])
    await this.#untilUp('etcd', async () => (await fetch(`${clients}/health`)).ok)
    return clients
  }

  async startApi() {
    this.#spawn('kube-apiserver', this.#apiFlags)
    await this.#untilUp('the API server', async () => {
      await this.api.request('GET', '/readyz')
      await this.api.request('GET', '/api/v1/namespaces/kube-system')
      return this.api.request('GET', '/api/v1/namespaces/default')
    })
  }

  /** Kills the API server. Its data and its port stay. */
  stopApi() {
    return this.#kill('kube-apiserver')
  }

  async restartApi() {
    await this.stopApi()
    await this.startApi()
  }

  /** SIGSTOP freezes `etcd`, `kube-apiserver` or another program of the plane, and SIGCONT thaws it. */
  signal(name, signal) {
    this.#children.get(name).kill(signal)
  }

  /** Starts the controller manager, the scheduler and the kubelet stand-in. It adds no Node. */
  async startControllers() {
    const flags = [`--kubeconfig=${this.kubeconfig}`, '--secure-port=0', '--leader-elect=false']
    flags.push('--kube-api-qps=500', '--kube-api-burst=500')
    // Nothing renews the Nodes' leases, so that controller would mark them all as lost.
    this.#spawn('kube-controller-manager', [...flags, '--controllers=*,-node-lifecycle-controller'])
    this.#spawn('kube-scheduler', flags)
    this.kubelet.start()
    await this.#untilUp('the controllers', () =>
      this.api.request('GET', '/api/v1/namespaces/default/serviceaccounts/default'),
    )
  }

  /** Writes a file that lasts as long as the plane, and gives its path. What is not a string is written as JSON. */
  write(name, content) {
    const path = join(this.folder, name)
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content), {mode: 0o600})
    return path
  }

  /** The admin's kubeconfig as an object. `user` replaces the credentials, and `cluster` adds or overrides fields. */
  config({namespace, user = {token: this.token}, cluster, context: name = this.context} = {}) {
    const authority = Buffer.from(this.ca).toString('base64')
    return {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': name,
      clusters: [{name, cluster: {server: this.server, 'certificate-authority-data': authority, ...cluster}}],
      users: [{name, user}],
      contexts: [{name, context: {cluster: name, user: name, namespace}}],
    }
  }

  writeKubeconfig(options) {
    return this.write(uniqueName('kubeconfig'), this.config(options))
  }

  /** A user with just these RBAC rules: `{name, token, kubeconfig}`. */
  async user(rules, {namespace} = {}) {
    const user = await createUser(this.api, rules, namespace)
    return {...user, kubeconfig: this.writeKubeconfig({namespace, user: {token: user.token}})}
  }

  run(args, options) {
    return runPlugin(args, {kubeconfig: this.kubeconfig, ...options})
  }

  start(args, options) {
    return startPlugin(args, {kubeconfig: this.kubeconfig, ...options})
  }

  async stop() {
    running.delete(this)
    await this.kubelet?.stop()
    await Promise.all([...this.#children.keys()].map((name) => this.#kill(name)))
    this.api?.agent.destroy()
    removeFolder(this.folder)
  }
}

async function findPrograms() {
  const programs = {}
  for (const name of PROGRAMS) programs[name] = await orSkip(findTool(name))
  return programs
}

/**
 * A plane of the caller's own.
 * - `controllers`: also run the controllers and the kubelet stand-in, with one Node, `node-1`.
 * - `apiFlags`: more flags for the API server.
 * - `apiDown`: start only etcd, and leave `startApi()` and `startControllers()` to the caller.
 */
export async function startPlane({controllers = false, apiFlags = [], apiDown = false} = {}) {
  const plane = new Plane(await findPrograms())
  running.add(plane)
  try {
    await plane.prepare(apiFlags)
    if (apiDown) return plane
    await plane.startApi()
    if (controllers) await Promise.all([plane.kubelet.addNode('node-1'), plane.startControllers()])
    return plane
  } catch (error) {
    await plane.stop()
    throw error
  }
}

function shared(options) {
  let starting
  return async () => {
    // Each caller must be the one to skip, so this stays outside the shared promise.
    await findPrograms()
    return (starting ??= startPlane(options))
  }
}

/** The run's plane with controllers. Work in a fresh namespace, and leave nothing that affects the whole cluster. */
export const sharedPlane = shared({controllers: true})

/** The run's plane without controllers, where a test writes every status itself. */
export const barePlane = shared({})

export function stopPlanes() {
  return Promise.all([...running].map((plane) => plane.stop()))
}
