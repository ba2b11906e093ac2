import type {Explain} from '../check/explaining.js'
import type {Check} from '../check/run-check.js'
import {judge} from '../kinds/judge.js'
import type {InspectOptions} from '../kinds/kind.js'
import {UsageError} from '../model/errors.js'
import {finding} from '../model/finding.js'
import type {KubeObject} from '../model/object.js'
import type {Probe} from '../model/reader.js'
import type {CommandName} from '../model/report.js'
import {limit} from '../model/timing.js'
import {unknown, type RuleTable} from '../model/verdict.js'
import {minReadyProbe} from '../probes/min-ready.js'
import {nestOwned} from '../probes/resources/nest-owned.js'
import {strictProbe} from '../probes/strict.js'
import {deadlineOf, ONE_LOOK, type Policy} from '../retry/policy.js'
import {ClusterSource} from '../sources/cluster/cluster-source.js'
import {connectUntrusted} from '../sources/connection/connect.js'
import {FileSource} from '../sources/file-source.js'
import {openClusters, type Site} from './clusters.js'
import {connectionOptionsFrom} from './flags/connection.js'
import type {OutputFlags} from './flags/output.js'
import type {VerdictFlags} from './flags/policy.js'
import {isFleet, type PlaceFlags} from './flags/targets.js'
import type {Subject} from './subject.js'
import {loadUserRules} from '../check/user-rules.js'

export type PlanFlags = PlaceFlags & VerdictFlags & OutputFlags & Parameters<typeof connectionOptionsFrom>[0]
export type Plan = Check & Site

/** What a command line, or a caller of the library, asks for. */
export interface CheckRequest {
  command: CommandName
  /** The signal ends the wait for a pipe. */
  subject: (signal: AbortSignal) => Promise<Subject>
  policy: Policy
  flags: PlanFlags
}

const DEFAULT_LOG_LINES = 10

function conditionFilter(lists: readonly string[] | undefined): Check['showsConditions'] {
  const wanted = new Set(lists?.flatMap((list) => list.toLowerCase().split(',')))
  if (wanted.size === 0) return undefined
  return ({kind, metadata}: KubeObject) =>
    ['all', kind, `${kind}/${metadata.name}`].some((word) => wanted.has(word.toLowerCase()))
}

function checkNamespace(namespace: string | undefined): void {
  if (namespace && !/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(namespace)) {
    throw new UsageError(`"${namespace}" cannot be the name of a namespace`)
  }
}

/** Files never change, so there is nothing to wait for. */
function localPolicy({stableForMs, count, endless}: Policy): Policy {
  if (stableForMs > 0 || count > 1 || endless) {
    throw new UsageError('--local is a single look at files, so --stable-for, --count and --watch do not apply')
  }
  return ONE_LOOK
}

async function explainerFor(
  subject: Subject,
  inspecting: InspectOptions,
  flags: PlanFlags,
  thorough: boolean,
): Promise<Explain> {
  const {createExplainer} = await import('../probes/causes/explain.js')
  const explain = createExplainer({inspecting, logLines: flags.logs ?? DEFAULT_LOG_LINES, thorough})
  if (!subject.local) return explain
  const {ownership} = subject.local
  return async (findings, context) =>
    (await explain(findings, context)).map((found) =>
      // A finding with no object is a check of the whole cluster, which shows only what matters to it.
      found.object ? nestOwned(found, ownership, (object) => judge(object, context.now, inspecting)) : found,
    )
}

/** A silent standard input gets as long as the check itself would. */
async function readInput(
  {subject, policy, flags}: CheckRequest,
  signal: AbortSignal | undefined,
): Promise<{subject: Subject; userRules?: RuleTable}> {
  const reading = limit(deadlineOf(policy), signal)
  try {
    const input = {subject: await subject(reading.signal), userRules: await loadUserRules(flags.rules, reading.signal)}
    // Ctrl-C ends the writer of a pipe too, so what came may be only a part.
    signal?.throwIfAborted()
    return input
  } finally {
    reading.end()
  }
}

/** Stands in when a signal comes before it is known what to check, so that there is a report all the same. */
function unreadPlan(command: CommandName): Plan {
  const unread = finding({id: 'input', title: 'Input'}, unknown('NotRead', 'it had not been read to its end'))
  return {
    command,
    context: '',
    source: new FileSource([]),
    probe: () => Promise.resolve([unread]),
    policy: ONE_LOOK,
    thorough: false,
    createExplainer: () => Promise.resolve((findings) => Promise.resolve(findings)),
  }
}

async function plan(request: CheckRequest, signal: AbortSignal | undefined): Promise<Plan> {
  const {command, policy, flags} = request
  checkNamespace(flags.namespace)
  const {subject, userRules} = await readInput(request, signal)
  const {intervalMs} = policy
  const connection = connectionOptionsFrom(flags)
  const inspecting: InspectOptions = {
    userRules,
    failAfter: flags['fail-after'],
    showMachineSets: flags['show-machinesets'],
  }
  inspecting.workload = subject.workloadProbe && {
    probe: subject.workloadProbe({...inspecting}),
    open: async (kubeconfig) => new ClusterSource(await connectUntrusted(kubeconfig, connection), intervalMs),
  }
  const quorum = (probe: Probe): Probe => (flags['min-ready'] ? minReadyProbe(probe, flags['min-ready']) : probe)
  const countsClusters = isFleet(flags) && !subject.selects
  const probeIn = (namespace: string): Probe => {
    const probe = subject.probeIn(namespace, inspecting)
    // In this order, so that --strict does not undo what --min-ready forgives.
    const strict = flags.strict ? strictProbe(probe) : probe
    return countsClusters ? strict : quorum(strict)
  }
  const site: Site = subject.local
    ? {context: '', source: new FileSource(subject.local.objects), probe: probeIn(flags.namespace || 'default')}
    : await openClusters({flags, connection, intervalMs, probeIn})
  const thorough = command === 'describe' || flags.output === 'tree'
  return {
    ...site,
    command,
    probe: countsClusters ? quorum(site.probe) : site.probe,
    policy: subject.local ? localPolicy(policy) : policy,
    thorough: thorough || !!subject.local,
    showsConditions: conditionFilter(flags['show-conditions']),
    createExplainer: () => explainerFor(subject, inspecting, flags, thorough),
  }
}

/** Reads the input, and makes a check that is ready to run. It dials nothing yet. */
export function planCheck(request: CheckRequest, signal?: AbortSignal): Promise<Plan> {
  return plan(request, signal).catch((error: unknown) => {
    if (signal?.aborted) return unreadPlan(request.command)
    throw error
  })
}
