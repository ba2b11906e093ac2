import {existsSync} from 'node:fs'

import type {InspectOptions} from '../kinds/kind.js'
import {UsageError} from '../model/errors.js'
import {finding, type Finding} from '../model/finding.js'
import {isHook, refOf, type KubeObject} from '../model/object.js'
import type {Probe} from '../model/probe.js'
import {missing, ready} from '../model/verdict.js'
import type {CheckId} from '../probes/cluster/options.js'
import {ownershipOf, type Ownership} from '../probes/resources/nest-owned.js'
import {resourcesProbe} from '../probes/resources/probe.js'
import type {Target} from '../probes/resources/target.js'
import {chosenChecks, clusterOptionsFrom} from './cluster-options.js'
import {fileTargets, releaseTarget} from './object-targets.js'
import {isFleet} from './spec/parse.js'
import {CLUSTER_OPTIONS, type CheckSpec} from './spec/schema.js'
import {refuse} from './spec/spec-error.js'
import {checkSelection, parseTargets} from './targets.js'

/** What a spec asks, before it is known in which cluster. */
export interface Question {
  /** `namespace` is that of `-n`, or else of the context. */
  probeIn: (namespace: string, inspecting: InspectOptions) => Probe
  /** Its targets are a selection, which `--min-ready` counts within each cluster. */
  selects: boolean
  everything?: true
  /** What it is about, for `rbac`. */
  about?: {
    targets: readonly Target[]
    manifests: readonly KubeObject[]
    probed: readonly KubeObject[]
    checks: readonly CheckId[]
  }
  /** With `--local`. */
  local?: {objects: readonly KubeObject[]; ownership: Ownership}
  /** With `--workload`: the check to run inside each workload cluster. */
  workloadProbe?: (inspecting: InspectOptions) => Probe
}

function hasFiles({files, kustomize}: CheckSpec): boolean {
  return files !== undefined || kustomize !== undefined
}

function checkCombination(spec: CheckSpec, isCluster: boolean, hasObjects: boolean): void {
  if (!hasFiles(spec))
    refuse(spec, ['local'], (name) => `needs files to judge; give ${name('files')} or ${name('kustomize')}`)
  if (spec.releases) refuse(spec, ['selector', 'fieldSelector'], 'cannot narrow a Helm release')
  if (hasFiles(spec) && !spec.local) refuse(spec, ['fieldSelector'], 'cannot narrow the objects of a manifest')
  if (!isCluster && !spec.workload) refuse(spec, Object.keys(CLUSTER_OPTIONS), 'applies only to the whole cluster')
  if (hasObjects || !(isCluster || spec.certManager)) return
  refuse(spec, ['for', 'revision', 'http', 'workload'], 'needs objects to look at, and no target was given')
  if (isFleet(spec)) return
  refuse(
    spec,
    ['minReady'],
    (name) => `needs a selection; for the whole cluster use ${name('minNodes')} or ${name('maxUnreadyNodes')}`,
  )
}

async function readObjects(
  {files, recursive = false, kustomize}: CheckSpec,
  signal: AbortSignal,
  mayLackName?: (object: KubeObject) => boolean,
): Promise<KubeObject[]> {
  const {readManifests} = await import('../sources/files/manifests.js')
  const fromFiles = files ? await readManifests(files, {recursive, signal, mayLackName}) : []
  if (kustomize === undefined) return fromFiles
  const kustomization = await import('../sources/files/kustomize.js')
  return fromFiles.concat(await kustomization.kustomize(kustomize, signal))
}

async function wholeCluster(spec: CheckSpec, signal: AbortSignal): Promise<NonNullable<Question['workloadProbe']>> {
  const {clusterProbe} = await import('../probes/cluster/probe.js')
  const options = await clusterOptionsFrom(spec, signal)
  return (inspecting) => clusterProbe(options, inspecting)
}

async function certManager({
  installed,
  minVersion,
}: NonNullable<CheckSpec['certManager']>): Promise<Question['probeIn']> {
  const {certManagerProbe} = await import('../probes/cert-manager/probe.js')
  return (namespace, inspecting) => certManagerProbe({installedOnly: installed, minVersion, namespace}, inspecting)
}

/** Undefined stands for all of them. */
function searchedNamespace({allNamespaces, local, namespace}: CheckSpec, byDefault: string): string | undefined {
  return allNamespaces || (local && !namespace) ? undefined : byDefault
}

async function resources(targets: readonly Target[], spec: CheckSpec): Promise<Question['probeIn']> {
  const goal = spec.for?.length ? await (await import('../probes/goals/goal.js')).goalFrom(spec.for) : undefined
  if (goal?.wantsDeletion) refuse(spec, ['revision', 'http'], (name) => `cannot go with ${name('for')}=delete`)

  return (namespace, inspecting) =>
    resourcesProbe({
      targets,
      goal,
      revision: spec.revision,
      inspecting,
      defaultNamespace: namespace,
      namespace: searchedNamespace(spec, namespace),
    })
}

async function admission(objects: readonly KubeObject[]): Promise<Question['probeIn']> {
  const {admissionFindings} = await import('../probes/dry-run/admission.js')
  return (namespace, {exclusionIn}) =>
    async (context) => {
      const exclusion = await exclusionIn?.(context.read)
      return admissionFindings(
        objects.filter((object) => !exclusion?.has(refOf(object))),
        namespace,
        context,
      )
    }
}

/** Only `--exclude` leaves no target at all. Then nothing is ready, and nothing is left to delete. */
function nothingLeft(spec: CheckSpec): Finding {
  const verdict = spec.for?.some((goal) => /^delete$/i.test(goal))
    ? ready('Deleted', 'gone')
    : missing('NoMatch', '--exclude leaves none', {fact: 'noMatch'})
  return finding({id: 'targets', title: 'Targets'}, verdict)
}

function together(parts: readonly Question['probeIn'][], spec: CheckSpec): Question['probeIn'] {
  return (namespace, inspecting) => {
    const probes = parts.map((part) => part(namespace, inspecting))
    return async (context) => {
      const findings = (await Promise.all(probes.map((probe) => probe(context)))).flat()
      return findings.length > 0 ? findings : [nothingLeft(spec)]
    }
  }
}

async function everything(spec: CheckSpec, signal: AbortSignal): Promise<Question> {
  const {everythingProbe} = await import('../probes/everything/probe.js')
  checkSelection(spec)
  const others = ['releases', 'probe', 'certManager', 'for', 'revision', 'workload', 'fieldSelector']
  refuse(spec, spec.local ? others : [...others, 'files', 'kustomize'], 'cannot go with the target "everything"')
  checkCombination(spec, false, true)
  const objects = spec.local ? await readObjects(spec, signal, isHook) : undefined
  return {
    everything: true,
    selects: true,
    local: objects && {objects, ownership: ownershipOf(objects)},
    probeIn: (namespace, inspecting) =>
      everythingProbe({namespace: searchedNamespace(spec, namespace), labels: spec.selector, inspecting}),
  }
}

/** Reads the targets, and every file that they need. The signal ends the wait for a pipe. */
export async function readQuestion(spec: CheckSpec, signal: AbortSignal): Promise<Question> {
  const {targets: words = []} = spec
  if (words.join() === 'everything') return everything(spec, signal)
  // `-f *.yaml` gives all files but the first as names.
  const file = hasFiles(spec) && words.find((word) => /\.(ya?ml|json)$/i.test(word) && existsSync(word))
  if (file) throw new UsageError(`"${file}" looks like a file; put -f before each file`)
  // Live, files name objects of their own. With --local they are what names select from.
  const byOptions = (hasFiles(spec) || spec.releases !== undefined) && !(spec.local && words.length > 0)
  const typed = parseTargets(words, spec)
  const named = words.length === 0 && byOptions ? [] : typed.objects
  const isCluster = typed.cluster && (words.length > 0 || !(byOptions || spec.probe || spec.certManager))
  checkCombination(spec, isCluster, byOptions || named.length > 0)

  const objects = hasFiles(spec) ? await readObjects(spec, signal, isHook) : []
  const local = spec.local ? {objects, ownership: ownershipOf(objects)} : undefined
  let targets: Target[] = named
  if (byOptions) {
    const fromFiles = hasFiles(spec) ? fileTargets(local?.ownership.roots ?? objects, spec) : []
    targets = targets.concat(fromFiles, spec.releases?.map(releaseTarget) ?? [])
  }
  const cluster = isCluster || spec.workload ? await wholeCluster(spec, signal) : undefined
  const parts: Question['probeIn'][] = []
  if (isCluster && cluster) parts.push((_, inspecting) => cluster(inspecting))
  if (spec.certManager) parts.push(await certManager(spec.certManager))
  if (targets.length > 0) parts.push(await resources(targets, spec))
  const probed = spec.probe ? await readObjects({files: spec.probe, recursive: spec.recursive}, signal) : []
  if (spec.probe) parts.push(await admission(probed))
  const about = {targets, manifests: objects, probed, checks: isCluster ? chosenChecks(spec) : []}
  const selects = targets.some((target) => target.form === 'typed' && !target.name)
  return {probeIn: together(parts, spec), selects, about, local, workloadProbe: spec.workload ? cluster : undefined}
}
