import type {InspectOptions} from '../kinds/kind.js'
import {UsageError} from '../model/errors.js'
import type {KubeObject} from '../model/object.js'
import type {Probe} from '../model/reader.js'
import {ownershipOf, type Ownership} from '../probes/resources/nest-owned.js'
import {resourcesProbe} from '../probes/resources/probe.js'
import type {Target} from '../probes/resources/target.js'
import {clusterFlags, clusterOptionsFrom, type ClusterFlags} from './flags/cluster.js'
import type {VerdictFlags} from './flags/policy.js'
import {isFleet, type TargetFlags} from './flags/targets.js'
import {readInputs} from './inputs.js'
import {fileTargets, releaseTarget} from './object-targets.js'
import {parseTargets} from './targets.js'

/** What a command line asks about, before it is known in which cluster. */
export interface Subject {
  /** `namespace` is that of `-n`, or else of the context. */
  probeIn: (namespace: string, inspecting: InspectOptions) => Probe
  /** Its targets are a selection, which `--min-ready` counts within each cluster. */
  selects?: boolean
  /** With `--local`. */
  local?: {objects: readonly KubeObject[]; ownership: Ownership}
  /** With `--workload`: the check to run inside each workload cluster. */
  workloadProbe?: (inspecting: InspectOptions) => Probe
}

type SubjectFlags = TargetFlags & VerdictFlags & ClusterFlags

function refuse(flags: object, names: readonly string[], why: string): void {
  const given = Object.entries(flags).find(([name, value]) => names.includes(name) && value !== undefined)
  if (given) throw new UsageError(`--${given[0]} ${why}`)
}

function hasFiles({filename, kustomize}: TargetFlags): boolean {
  return filename !== undefined || kustomize !== undefined
}

/** A flag that would be ignored is a mistake, and must not pass in silence. */
function checkCombination([word]: readonly string[], flags: SubjectFlags, isCluster: boolean): void {
  if (flags.local && !hasFiles(flags)) throw new UsageError('--local needs files to judge; give -f or -k')
  if (!flags.local && (hasFiles(flags) || flags.release) && word !== undefined) {
    throw new UsageError(`"${word}" cannot be given beside -f, -k or --release; each file needs its own -f`)
  }
  if (flags.release) refuse(flags, ['selector', 'field-selector'], 'cannot narrow a Helm release')
  if (hasFiles(flags) && !flags.local) refuse(flags, ['field-selector'], 'cannot narrow the objects of a manifest')
  if (isCluster) refuse(flags, ['for', 'workload'], 'needs objects to look at, and no target was given')
  if (!isCluster && !flags.workload) refuse(flags, Object.keys(clusterFlags), 'applies only to the whole cluster')
  if (isCluster && !isFleet(flags)) {
    refuse(flags, ['min-ready'], 'needs a selection; for the whole cluster use --min-nodes or --max-unready-nodes')
  }
}

async function wholeCluster(flags: SubjectFlags, signal: AbortSignal): Promise<NonNullable<Subject['workloadProbe']>> {
  const {clusterProbe} = await import('../probes/cluster/probe.js')
  const options = await clusterOptionsFrom(flags, signal)
  return (inspecting) => clusterProbe(options, inspecting)
}

async function resources(targets: readonly Target[], flags: SubjectFlags): Promise<Subject['probeIn']> {
  const goal = flags.for && (await (await import('../probes/goals/goal.js')).goalFrom(flags.for))
  const everywhere = flags['all-namespaces'] || (flags.local && !flags.namespace)
  return (namespace, inspecting) =>
    resourcesProbe({
      targets,
      goal,
      inspecting,
      defaultNamespace: namespace,
      namespace: everywhere ? undefined : namespace,
    })
}

async function admission(flags: TargetFlags, signal: AbortSignal): Promise<Subject['probeIn']> {
  const {admissionFindings} = await import('../probes/dry-run/admission.js')
  const objects = await readInputs({filename: flags.probe, recursive: flags.recursive}, signal)
  return (namespace) => (context) => admissionFindings(objects, namespace, context)
}

function together(parts: readonly Subject['probeIn'][]): Subject['probeIn'] {
  return (namespace, inspecting) => {
    const probes = parts.map((part) => part(namespace, inspecting))
    return async (context) => (await Promise.all(probes.map((probe) => probe(context)))).flat()
  }
}

/** Reads the targets, and every file that they need. */
export async function readSubject(
  words: readonly string[],
  flags: SubjectFlags,
  signal: AbortSignal,
): Promise<Subject> {
  const {selector: labels, 'field-selector': fields, all, 'all-namespaces': allNamespaces} = flags
  const typed = parseTargets(words, {labels, fields, all, allNamespaces})
  const byFlags = words.length === 0 && (hasFiles(flags) || flags.release !== undefined)
  const isCluster = typed === 'cluster' && !byFlags && (words.length > 0 || !flags.probe)
  checkCombination(words, flags, isCluster)

  const objects = hasFiles(flags) ? await readInputs(flags, signal) : []
  const local = flags.local ? {objects, ownership: ownershipOf(objects)} : undefined
  let targets: Target[] = typed === 'cluster' ? [] : typed
  if (byFlags) {
    const fromFiles = hasFiles(flags) ? fileTargets(local?.ownership.roots ?? objects, flags) : []
    targets = fromFiles.concat(flags.release?.map(releaseTarget) ?? [])
  }
  const cluster = isCluster || flags.workload ? await wholeCluster(flags, signal) : undefined
  const parts: Subject['probeIn'][] = []
  if (isCluster && cluster) parts.push((_, inspecting) => cluster(inspecting))
  if (targets.length > 0) parts.push(await resources(targets, flags))
  if (flags.probe) parts.push(await admission(flags, signal))
  const selects = targets.some((target) => target.form === 'typed' && !target.name)
  return {probeIn: together(parts), selects, local, workloadProbe: flags.workload ? cluster : undefined}
}
