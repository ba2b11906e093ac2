import {COMPONENTS, type InstallPlace} from '../../kinds/cert-manager/components.js'
import {MUTATING, VALIDATING} from '../../kinds/webhooks/configurations.js'
import {ReadFault} from '../../model/errors.js'
import {advisoryOn, faultFinding, finding, type Finding} from '../../model/finding.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {missing, pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {activeInstalls, KINDS, orNone, WEBHOOK_NAME, type Seen, type Survey} from './survey.js'
import {judgeVersion, oldestVersion} from './version.js'

export const INSTALLED = {id: 'installed', title: 'Installed'}

function part(key: string, title: string, seen: Seen<Verdict>): Finding {
  const subject = {id: `${INSTALLED.id}/${key}`, title}
  return seen instanceof ReadFault ? faultFinding(subject, seen) : finding(subject, seen)
}

function judgeDefinitions({served, definitions}: Survey): Seen<Verdict> {
  if (served instanceof ReadFault) return served
  // Discovery is enough for a user who may not list CRDs, but only the list shows one that is going away.
  if (definitions instanceof ReadFault && definitions.reason !== 'Forbidden') return definitions
  const existing =
    definitions instanceof ReadFault
      ? served
      : definitions.filter(({metadata}) => !metadata.deletionTimestamp).map(({metadata}) => metadata.name)
  const lacking = (names: string[]): string[] => KINDS.map(({crd}) => crd).filter((crd) => !names.includes(crd))
  if (existing.length === 0) return missing('CRDsMissing', "none of cert-manager's CRDs is installed")
  if (lacking(existing).length > 0)
    return missing('CRDsMissing', `CRDs are absent: ${listed(lacking(existing), KINDS.length)}`)
  if (lacking(served).length > 0) return pending('CRDsNotServed', `CRDs are not served yet: ${listed(lacking(served))}`)
  return ready('Served', `all ${KINDS.length} are served`)
}

function judgeConfigurations({configurations}: Survey): Seen<Verdict> {
  if (configurations instanceof ReadFault) return configurations
  const absent = [MUTATING.kind, VALIDATING.kind].filter((kind) => !configurations.some((each) => each.kind === kind))
  if (absent.length > 0)
    return missing('WebhookConfigurationMissing', `no ${absent.join(' or ')} holds ${WEBHOOK_NAME}`)
  return ready('Present', listed([...new Set(configurations.map(({metadata}) => metadata.name))]))
}

function describePlace({namespace, instance}: InstallPlace): string {
  return instance ? `release ${instance} in namespace ${namespace}` : `namespace ${namespace}`
}

function judgeDeployments(seen: Survey): Seen<Verdict> {
  if (seen.installs instanceof ReadFault) return seen.installs
  const installs = activeInstalls(seen)
  if (installs.length === 0) return missing('ComponentMissing', 'no Deployment of cert-manager exists')
  for (const install of installs) {
    const absent = COMPONENTS.filter((component) => !install.deployments[component])
    if (absent.length > 0) return missing('ComponentMissing', `${describePlace(install)} has no ${absent.join(' or ')}`)
  }
  return ready('Present', listed(installs.map(describePlace)))
}

/** The Deployments say what runs. CRDs can be older or newer than that, so they only stand in. */
function versionIn(seen: Survey): string | undefined {
  const deployments = activeInstalls(seen).flatMap((install) => Object.values(install.deployments))
  return (
    oldestVersion(deployments) ?? oldestVersion(orNone(seen.configurations)) ?? oldestVersion(orNone(seen.definitions))
  )
}

function rivalry({installs, wired}: Survey): Finding[] {
  const running = orNone(installs)
  const elsewhere = wired.filter(({namespace}) => !running.some((install) => install.namespace === namespace))
  const byNamespace = new Map(elsewhere.map((place) => [place.namespace, place]))
  const places = [...running, ...byNamespace.values()].map(describePlace)
  if (places.length < 2) return []
  const message = `cert-manager is installed ${places.length} times, and the copies compete for the same objects: ${listed(places)}`
  return [advisoryOn(INSTALLED, {reason: 'MultipleInstalls', message})]
}

/** Stage 1, for a cluster that has some trace of cert-manager. */
export function installedStage(seen: Survey, minVersion: string | undefined): Finding {
  const version = versionIn(seen)
  const where = [...new Set([...activeInstalls(seen), ...seen.wired].map(({namespace}) => namespace))]
  const message = `cert-manager${version ? ` ${version}` : ''}${where.length > 0 ? ` in namespace ${listed(where)}` : ''}`
  return withParts(
    finding(INSTALLED, ready('Installed', message)),
    [
      part('crds', 'CRDs', judgeDefinitions(seen)),
      part('configurations', 'Webhook configurations', judgeConfigurations(seen)),
      part('deployments', 'Deployments', judgeDeployments(seen)),
      ...(version || minVersion ? [part('version', 'Version', judgeVersion(version, minVersion))] : []),
      ...rivalry(seen),
    ],
    byMessages,
  )
}
