// Finds the programs that tests need, or installs conda-forge's pinned builds into a cache.

import {execFile} from 'node:child_process'
import {accessSync, constants, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync} from 'node:fs'
import {homedir} from 'node:os'
import {basename, delimiter, join} from 'node:path'
import {promisify} from 'node:util'

const KUBERNETES_SERVER = 'kubernetes-server=1.34.3'
const PINNED = {
  etcd: 'etcd=3.4.16',
  'kube-apiserver': KUBERNETES_SERVER,
  'kube-controller-manager': KUBERNETES_SERVER,
  'kube-scheduler': KUBERNETES_SERVER,
  kubectl: 'kubernetes-client=1.34.3',
  openssl: 'openssl=3',
}
const INSTALLERS = ['micromamba', 'mamba', 'conda']
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'kubectl-readiness', 'tools')

export class ToolUnavailable extends Error {
  name = 'ToolUnavailable'
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

function lookUp(name) {
  const folders = [process.env.KUBEBUILDER_ASSETS, ...(process.env.PATH ?? '').split(delimiter)]
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, name))
    .find(isExecutable)
}

async function install(spec, link) {
  const installer = INSTALLERS.map(lookUp).find(Boolean)
  if (!installer) throw new Error(`none of ${INSTALLERS.join(', ')} is on PATH to install it`)
  console.warn(`installing ${spec} from conda-forge into ${CACHE}`)
  mkdirSync(CACHE, {recursive: true})
  // An environment cannot be moved, so a link publishes it: no other run ever sees half of one.
  const folder = mkdtempSync(`${link}-`)
  const args = ['create', '--yes', '--quiet', '--prefix', join(folder, 'env'), '--override-channels']
  try {
    await promisify(execFile)(installer, [...args, '--channel', 'conda-forge', spec], {maxBuffer: Infinity})
  } catch (error) {
    rmSync(folder, {recursive: true, force: true})
    const detail = error.stderr?.trim() || error.message
    throw new Error(`${basename(installer)} could not install ${spec}: ${detail}`, {cause: error})
  }
  symlinkSync(join(folder, 'env'), join(folder, 'link'))
  renameSync(join(folder, 'link'), link)
}

const installs = new Map()
let lastInstall = Promise.resolve()

/** The path of a program in a pinned conda-forge package, such as `nodejs=22.21.1`, whatever PATH holds. */
export async function pinnedTool(name, spec) {
  const link = join(CACHE, spec.replace(/[^\w.]+/g, '-'))
  const path = join(link, 'bin', name)
  if (isExecutable(path)) return path
  if (!installs.has(spec)) {
    // One at a time, since installers lock their package cache.
    installs.set(
      spec,
      lastInstall.then(() => install(spec, link)),
    )
    lastInstall = installs.get(spec).catch(() => {})
  }
  try {
    await installs.get(spec)
    return path
  } catch (error) {
    const advice = `Put ${name} on PATH or in $KUBEBUILDER_ASSETS, or install micromamba.`
    throw new ToolUnavailable(`${name} was not found, and ${error.message}. ${advice}`)
  }
}

/** Tests compare with one version's behaviour, and the kubectl on PATH may be another, or a wrapper that dials too. */
export function findKubectl() {
  return pinnedTool('kubectl', PINNED.kubectl).catch(() => findTool('kubectl'))
}

/** The path of a program: from KUBEBUILDER_ASSETS, from PATH, or else from its pinned package. */
export async function findTool(name, spec = PINNED[name]) {
  return lookUp(name) ?? pinnedTool(name, spec)
}
