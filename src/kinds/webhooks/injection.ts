import {blocks, finding, subjectOf, type Finding} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import type {KubeObject} from '../../model/object.js'
import {missing, pending} from '../../model/verdict.js'
import {componentCauses} from '../cert-manager/installs.js'
import type {Look} from '../kind.js'
import {injectorOf, type CaSource} from './injector.js'

const ALLOW_INJECTION = 'cert-manager.io/allow-direct-injection'

async function sourceCauses(source: CaSource, look: Look): Promise<Finding[]> {
  const {kind, namespace, name} = source
  const isSecret = kind === 'Secret'
  const subject = subjectOf({apiVersion: isSecret ? 'v1' : 'cert-manager.io/v1', ...source})
  const objects = await look.read.list(
    isSecret ? {group: '', ...source, detail: 'metadata'} : {group: 'cert-manager.io', ...source},
  )
  if (objects === 'not-served') {
    const verdict = missing('CertManagerNotInstalled', 'the cluster serves no Certificates: is cert-manager installed?')
    return look.read.live && !isSecret
      ? [{...finding(subject, verdict), hint: kubectl(['readiness', 'certmanager', 'check'])}]
      : []
  }
  const [object] = objects
  if (!object) {
    const message = `${kind} ${namespace}/${name}, which the CA bundle is injected from, does not exist`
    return [finding(subject, missing('CASourceNotFound', message))]
  }
  if (!isSecret) return [await look.inspect(object)].filter(blocks)
  if (object.metadata.annotations?.[ALLOW_INJECTION] === 'true') return []
  return [finding(subject, pending('InjectionNotAllowed', `cainjector skips a Secret without ${ALLOW_INJECTION}=true`))]
}

/** Why cert-manager has not written a usable CA bundle: its source is not there, or else cainjector is down. */
export async function injectionCauses(owner: KubeObject, look: Look): Promise<Finding[]> {
  const injector = injectorOf(owner)
  if (!injector?.isCainjector) return []
  const causes = injector.source ? await sourceCauses(injector.source, look) : []
  return causes.length > 0 ? causes : componentCauses('cainjector', look)
}
