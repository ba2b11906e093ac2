import {COMPONENTS} from '../../kinds/cert-manager/components.js'
import type {InspectContext, InspectOptions} from '../../kinds/kind.js'
import {inspectContext} from '../../kinds/look.js'
import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, finding, withParts, type Finding} from '../../model/finding.js'
import type {Probe} from '../../model/reader.js'
import {missing, ready} from '../../model/verdict.js'
import {withPlainParts} from '../webhooks/wiring.js'
import {apiStage} from './api-stage.js'
import {INSTALLED, installedStage} from './installed-stage.js'
import {absentComponent, inspectComponent} from './installs.js'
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

/** A broken install has one exit code, so a rollout that has given up is `pending` here. */
function neverFailed(found: Finding): Finding {
  return found.state === 'failed' ? {...found, state: 'pending', parts: found.parts.map(neverFailed)} : found
}

async function componentsStage(seen: Survey, context: InspectContext): Promise<Finding | undefined> {
  if (seen.installs instanceof ReadFault) return faultFinding(ROLLOUT, seen.installs)
  const installs = activeInstalls(seen)
  if (installs.length === 0) return undefined
  const parts = await Promise.all(
    installs.flatMap(({namespace, deployments}) =>
      COMPONENTS.map(async (component) => {
        const deployment = deployments[component]
        return deployment ? inspectComponent(component, deployment, context) : absentComponent(component, namespace)
      }),
    ),
  )
  const stage = withParts(
    finding(ROLLOUT, ready('RolledOut', 'controller, webhook and cainjector are rolled out')),
    parts,
  )
  return context.options.failAfter === undefined ? neverFailed(stage) : stage
}

async function wiringStage({configurations}: Survey, context: InspectContext): Promise<Finding | undefined> {
  if (configurations instanceof ReadFault) return faultFinding(WIRING, configurations)
  if (configurations.length === 0) return undefined
  const parts = await Promise.all(configurations.map((configuration) => context.inspect(configuration)))
  return withPlainParts(finding(WIRING, ready('Wired', 'Service, endpoints and CA bundle are in place')), parts)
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

    const context = inspectContext(pass, inspecting)
    const [components, wiring, api] = await Promise.all([
      componentsStage(seen, context),
      wiringStage(seen, context),
      apiStage(namespace, pass.read),
    ])
    // A stage with nothing to look at is left out: the first one blocks on that already.
    const stages = [installed, components, wiring].filter((stage) => stage !== undefined)
    return [...stages.map(yieldingToDryRuns), api]
  }
}
