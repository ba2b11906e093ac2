import {COMPONENTS} from '../../kinds/cert-manager/components.js'
import {absentComponent, inspectComponent} from '../../kinds/cert-manager/installs.js'
import {leaderReads} from '../../kinds/cert-manager/leader.js'
import type {InspectOptions, Look} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {inspects, lists, type Read} from '../../kinds/reads.js'
import {DEFINITIONS, MUTATING, VALIDATING} from '../../kinds/webhooks/configurations.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, failedAsPending, faultFinding, finding, type Finding} from '../../model/finding.js'
import type {Probe} from '../../model/probe.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {missing, ready} from '../../model/verdict.js'
import {apiStage, apiStageReads} from './api-stage.js'
import {INSTALLED, installedStage} from './installed-stage.js'
import {activeInstalls, faultsOf, hasTrace, survey, type Survey} from './survey.js'

export interface CertManagerOptions {
  /** Where the dry runs are made. */
  namespace: string
  /** Stop after stage 1. */
  installedOnly?: boolean
  minVersion?: string
}

const ROLLOUT = {id: 'components', title: 'Components'}
const WIRING = {id: 'wiring', title: 'Webhook wiring'}

async function componentsStage(seen: Survey, look: Look): Promise<Finding | undefined> {
  if (seen.installs instanceof ReadFault) return faultFinding(ROLLOUT, seen.installs)
  const installs = activeInstalls(seen)
  if (installs.length === 0) return undefined
  const parts = await Promise.all(
    installs.flatMap(({namespace, deployments}) =>
      COMPONENTS.map(async (component) => {
        const deployment = deployments[component]
        return deployment ? inspectComponent(component, deployment, look) : absentComponent(component, namespace)
      }),
    ),
  )
  const stage = withParts(
    finding(ROLLOUT, ready('RolledOut', 'controller, webhook and cainjector are rolled out')),
    parts,
  )
  // A broken install has one exit code, so a rollout that has given up is `pending` here.
  return look.options.failAfter === undefined ? failedAsPending(stage) : stage
}

async function wiringStage({configurations}: Survey, look: Look): Promise<Finding | undefined> {
  if (configurations instanceof ReadFault) return faultFinding(WIRING, configurations)
  if (configurations.length === 0) return undefined
  const parts = await Promise.all(configurations.map((configuration) => look.inspect(configuration)))
  return withParts(finding(WIRING, ready('Wired', 'Service, endpoints and CA bundle are in place')), parts, byMessages)
}

/** Only a look that saw everything may say "not installed": installers act on it. */
function untraced(seen: Survey): Finding {
  const [fault] = faultsOf(seen)
  if (fault) return faultFinding(INSTALLED, fault)
  return finding(
    INSTALLED,
    missing('NotInstalled', 'cert-manager is not installed: no CRD, webhook configuration or Deployment of it exists'),
  )
}

function isOnlyForbidden(found: Finding): boolean {
  const blocking = found.parts.filter(blocks)
  return blocking.length > 0 ? blocking.every(isOnlyForbidden) : found.fault?.reason === 'Forbidden'
}

/** A stage that the user may not look at gives way to the dry runs. */
function yieldingToDryRuns(stage: Finding): Finding {
  return isOnlyForbidden(stage)
    ? {...stage, advisory: true, message: `${stage.message}; the dry runs decide instead`}
    : stage
}

/** Is cert-manager installed, and does it work? Each stage is a top-level finding. */
export function certManagerProbe(
  {namespace, installedOnly, minVersion}: CertManagerOptions,
  inspecting: InspectOptions,
): Probe {
  return async (pass) => {
    const seen = await survey(pass.read)
    if (!hasTrace(seen)) return [untraced(seen)]
    const installed = installedStage(seen, minVersion)
    if (installedOnly) return [installed]

    const look = lookFor(pass, inspecting)
    const [components, wiring, api] = await Promise.all([
      componentsStage(seen, look),
      wiringStage(seen, look),
      apiStage(namespace, pass.read),
    ])
    // A stage with nothing to look at is left out: the first one blocks on that already.
    const stages = [installed, components, wiring].filter((stage) => stage !== undefined)
    return [...stages.map(yieldingToDryRuns), api]
  }
}

export function certManagerReads({namespace, installedOnly}: CertManagerOptions): Read[] {
  const surveyed = [MUTATING, VALIDATING, 'Deployment.apps']
  if (installedOnly) return [DEFINITIONS, ...surveyed].map((kind) => lists(kind))
  return [lists(DEFINITIONS), ...surveyed.map((kind) => inspects(kind)), ...leaderReads(), ...apiStageReads(namespace)]
}
