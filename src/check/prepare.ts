import {judge} from '../kinds/judge.js'
import type {InspectOptions} from '../kinds/kind.js'
import {finding, type Finding} from '../model/finding.js'
import type {KubeObject} from '../model/object.js'
import type {Probe} from '../model/probe.js'
import type {Source} from '../model/reader.js'
import type {Outcome} from '../model/report.js'
import {stateOf} from '../model/roll-up.js'
import {unknown} from '../model/verdict.js'
import {minReadyProbe} from '../probes/min-ready.js'
import {nestOwned} from '../probes/resources/nest-owned.js'
import {strictProbe, withoutIdleAdvisories} from '../probes/strict.js'
import {ONE_LOOK, type Policy} from '../retry/policy.js'
import {FileSource} from '../sources/file-source.js'
import type {Baseline} from './baseline/index.js'
import {exclusionFrom} from './exclusion.js'
import {Explaining, type Explain} from './explaining.js'
import {readQuestion, type Question} from './question.js'
import type {Heading} from './report.js'
import type {Session, Site} from './session.js'
import {isFleet} from './spec/parse.js'
import type {CheckSpec} from './spec/schema.js'
import {loadUserRules} from './user-rules.js'

/** A check whose input is read, and which has dialled nothing yet. */
export interface PreparedCheck extends Omit<Heading, 'command'> {
  probe: Probe
  source: Source
  policy: Policy
  explain: (findings: readonly Finding[], signal: AbortSignal) => Promise<readonly Finding[]>
  sendsHttp?: boolean
  /** Of a plan: set when the last pass saw a stage end the wait. */
  outcome?: () => Outcome | undefined
  /** Of a plan: aborts when a stage's time is up in the middle of a pass. */
  overdue?: AbortSignal
}

const DEFAULT_LOG_LINES = 10

function conditionFilter(lists: readonly string[] | undefined): Heading['showsConditions'] {
  const wanted = new Set(lists?.flatMap((list) => list.toLowerCase().split(',')))
  if (wanted.size === 0) return undefined
  return ({kind, metadata}: KubeObject) =>
    ['all', kind, `${kind}/${metadata.name}`].some((word) => wanted.has(word.toLowerCase()))
}

async function explainerFor(
  {local}: Question,
  inspecting: InspectOptions,
  spec: CheckSpec,
  thorough: boolean,
): Promise<Explain> {
  const {createExplainer} = await import('../probes/causes/explain.js')
  const explain = createExplainer({inspecting, logLines: spec.logs ?? DEFAULT_LOG_LINES, thorough})
  return async (findings, context) => {
    const explained = await explain(findings, context)
    const judged = (object: KubeObject) => judge(object, context.now, inspecting)
    return (local ? nestOwned(explained, local.ownership, judged) : explained).map(withoutIdleAdvisories)
  }
}

async function loadBaseline(path: string, spec: CheckSpec, signal: AbortSignal): Promise<Baseline> {
  return (await import('./baseline/index.js')).readBaseline(path, spec, signal)
}

/** Stands in when a signal comes before it is known what to check, so that there is a report all the same. */
export function unreadCheck(): PreparedCheck {
  const unread = finding({id: 'input', title: 'Input'}, unknown('NotRead', 'it had not been read to its end'))
  return {
    context: '',
    source: new FileSource([]),
    probe: () => Promise.resolve([unread]),
    policy: ONE_LOOK,
    explain: (findings) => Promise.resolve(findings),
  }
}

/** Reads every file that the spec names. `thorough` looks for causes under what is ready too. */
export async function prepare(spec: CheckSpec, session: Session, thorough: boolean): Promise<PreparedCheck> {
  const question = await session.read((signal) => readQuestion(spec, signal))
  const inspecting: InspectOptions = {
    memory: session.memory,
    userRules: await session.read((signal) => loadUserRules(spec.rules, signal)),
    failAfter: spec.failAfter,
    shallow: spec.shallow,
    thorough: thorough || spec.strict || spec.local,
    exclusionIn: spec.exclude && exclusionFrom(spec.exclude),
    withoutSecrets: question.everything,
    showMachineSets: spec.showMachinesets,
  }
  const {baseline: path} = spec
  const baseline = path === undefined ? undefined : await session.read((signal) => loadBaseline(path, spec, signal))
  inspecting.workload = question.workloadProbe && {
    probe: question.workloadProbe({...inspecting}),
    open: (kubeconfig) => session.openWorkload(kubeconfig),
  }
  const withHttp = spec.http && (await import('./http.js')).httpFrom(spec)
  const quorum = (probe: Probe): Probe => (spec.minReady ? minReadyProbe(probe, spec.minReady) : probe)
  const countsClusters = isFleet(spec) && !question.selects
  const probeIn = (contextNamespace: string, context: string): Probe => {
    const asked = question.probeIn(spec.namespace || contextNamespace, inspecting)
    const probe = withHttp?.(asked, inspecting) ?? asked
    // In this order, so that --strict does not undo what --baseline and --min-ready forgive.
    const strict = spec.strict ? strictProbe(probe) : probe
    const lenient = baseline?.forgiving(strict, context) ?? strict
    return countsClusters ? lenient : quorum(lenient)
  }
  const explaining = new Explaining(() => explainerFor(question, inspecting, spec, thorough))
  const checkOf = (site: Pick<Site, 'context' | 'server' | 'source'>, probe: Probe): PreparedCheck => ({
    ...{context: site.context, server: site.server, source: site.source, probe, destination: spec},
    everything: question.everything,
    sendsHttp: !!withHttp,
    changes: baseline?.changesAt(site),
    // Files never change, so there is nothing to wait for.
    policy: spec.local ? ONE_LOOK : session.policy,
    showsConditions: conditionFilter(spec.showConditions),
    // In files, objects nest under their owners, ready or not.
    explain: async (findings, signal) =>
      thorough || spec.local || stateOf(findings) !== 'ready'
        ? explaining.explain(findings, site.source, signal)
        : findings,
  })
  if (isFleet(spec)) {
    const members = await session.fleet(spec.contexts, probeIn)
    const probe: Probe = (context) => Promise.all(members.map((member) => context.follow(member)))
    const context = members.map(({cluster}) => cluster).join(',')
    return checkOf({context, source: new FileSource([])}, countsClusters ? quorum(probe) : probe)
  }
  const site = question.local
    ? {context: '', namespace: 'default', source: new FileSource(question.local.objects)}
    : await session.open(spec.context)
  return checkOf(site, probeIn(site.namespace, site.context))
}
