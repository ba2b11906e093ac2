// https://github.com/kubernetes-sigs/gateway-api/blob/main/apis/v1/gateway_types.go

import {conditionOf} from '../../model/conditions.js'
import {recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import {blocks, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {Verdict} from '../../model/verdict.js'
import {inspectTlsSecrets, tlsReads, type TlsSecret} from '../built-in/route-tls.js'
import {readStatus} from '../conventions/index.js'
import {notYet} from '../conventions/unread.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {besideOwnReason, gatedBy} from '../leaves.js'
import {inspectNamed} from '../named.js'
import {ownedCauses, ownedReads} from '../owned-workloads.js'
import {inspects} from '../reads.js'
import {requiredCondition, without} from '../rules/requirements.js'
import {GATEWAY_API, isObjection, objectionIn} from './status.js'

function unreportedListener(gateway: KubeObject): Verdict | undefined {
  const namesAt = (path: string): (string | undefined)[] => recordsAt(gateway, path).map((each) => textAt(each, 'name'))
  const reported = namesAt('status.listeners')
  // Some implementations report on no listener at all.
  const name = reported.length ? namesAt('spec.listeners').find((each) => !reported.includes(each)) : undefined
  return name ? notYet(`on listener ${name}`, 'status.listeners') : undefined
}

/** Programmed=True needs only one working listener, so each is read too. */
function judgeGateway(gateway: KubeObject): Verdict {
  const general = readStatus(without(gateway, ['status.listeners']))
  const own = isObjection(general) ? general : requiredCondition(gateway, 'Programmed')
  if (isObjection(own)) return own
  const listeners = recordsAt(gateway, 'status.listeners').map((listener) =>
    objectionIn(gateway, listener, `listener ${textAt(listener, 'name') ?? ''}`, 'status.listeners'),
  )
  return listeners.find(Boolean) ?? unreportedListener(gateway) ?? own
}

function secretsOf(listener: Fields, {metadata}: KubeObject): TlsSecret[] {
  if (textAt(listener, 'tls.mode') === 'Passthrough') return []
  const ignored = metadata.annotations?.['cert-manager.io/ignore-tls-listeners']?.split(',') ?? []
  const isIssuable = !!textAt(listener, 'hostname') && !ignored.some((each) => each.trim() === listener.name)
  return recordsAt(listener, 'tls.certificateRefs').flatMap((reference) => {
    const name = textAt(reference, 'name')
    const isSecret = !textAt(reference, 'group') && (textAt(reference, 'kind') ?? 'Secret') === 'Secret'
    return name && isSecret ? {namespace: textAt(reference, 'namespace'), name, isIssuable} : []
  })
}

async function inspectGateway(gateway: KubeObject, look: Look, own: Finding): Promise<Finding> {
  if (look.options.shallow || own.fact === 'deleting') return own
  const secrets = recordsAt(gateway, 'spec.listeners').flatMap((listener) => secretsOf(listener, gateway))
  return gatedBy(own, await inspectTlsSecrets(gateway, secrets, look))
}

/** The Gateway as a route sees it that uses only this listener, or none: what is wrong with the others is left out. */
export function narrowedTo(gateway: KubeObject, name: string | undefined): KubeObject {
  const only = (path: string): Fields[] => recordsAt(gateway, path).filter((each) => textAt(each, 'name') === name)
  const isUnreported = only('status.listeners').length === 0 && recordsAt(gateway, 'status.listeners').length > 0
  const isAboutOthers = ({type, status, reason}: Fields): boolean =>
    reason === 'ListenersNotValid' ? status === 'True' : type === 'ResolvedRefs' && reason === 'ListenersNotResolved'
  return {
    ...gateway,
    spec: {...recordAt(gateway, 'spec'), listeners: only('spec.listeners')},
    status: {
      ...recordAt(gateway, 'status'),
      conditions: recordsAt(gateway, 'status.conditions').map((each) =>
        isAboutOthers(each) ? {...each, status: 'True', reason: undefined, message: undefined} : each,
      ),
      // An entry with no name keeps it plain that this controller does report on listeners.
      listeners: isUnreported ? [{}] : only('status.listeners'),
    },
  }
}

/** Its class, or else the proxies that its controller runs for it. */
const gatewayCauses: CauseFinder = async (gateway, look, found) => {
  const name = textAt(gateway, 'spec.gatewayClassName')
  const isUnaccepted = name && conditionOf(gateway, 'Accepted')?.status !== 'True'
  const classes = isUnaccepted ? await inspectNamed({group: GATEWAY_API, kind: 'GatewayClass', name}, look) : []
  const unready = classes.filter((each) => blocks(each) && !each.fault)
  return unready.length > 0 ? besideOwnReason(found, unready) : ownedCauses(gateway, look, found)
}

export const gatewayKind: Kind = {
  match: [`Gateway.${GATEWAY_API}`, `ListenerSet.${GATEWAY_API}`, 'XListenerSet.gateway.networking.x-k8s.io'],
  judge: judgeGateway,
  inspect: inspectGateway,
  causes: gatewayCauses,
  reads: {
    named: 'certificates in other namespaces',
    inspect: (gateway, {shallow}) =>
      shallow
        ? []
        : [
            ...tlsReads(),
            ...recordsAt(gateway, 'spec.listeners')
              .flatMap((listener) => secretsOf(listener, gateway))
              .flatMap(({namespace}) => tlsReads(namespace)),
          ],
    causes: (gateway) => [inspects(`GatewayClass.${GATEWAY_API}`), ...ownedReads(gateway)],
  },
}
