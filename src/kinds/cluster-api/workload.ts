// `--workload`: the whole-cluster checks, run inside the workload cluster through its kubeconfig Secret.
import {textAt} from '../../model/fields.js'
import {advisoryOn, finding, orUnknown, type Finding, type Subject} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {pending, unknown} from '../../model/verdict.js'
import type {Look} from '../kind.js'

const SUFFIX = '-kubeconfig'
// For many Clusters the reader lists Secrets, and then should hold on to no others.
const KUBECONFIGS = {name: 'kubeconfigs', test: ({metadata}: KubeObject) => metadata.name.endsWith(SUFFIX)}

function workloadOf({id}: Finding): Subject {
  return {id: `${id}#Workload`, title: 'Workload'}
}

/** The part for the workload cluster, if that was asked for. `up`: its API server should be answering. */
export async function inspectWorkload(cluster: KubeObject, own: Finding, up: boolean, look: Look): Promise<Finding[]> {
  const {workload} = look.options
  if (!workload || cluster.metadata.deletionTimestamp) return []
  const subject = workloadOf(own)
  // The control plane blocks already, so this need not.
  if (!up) return [advisoryOn(subject, {reason: 'NotChecked', message: 'not checked until the control plane is up'})]

  const {namespace, name} = cluster.metadata
  const secretName = `${name}${SUFFIX}`
  const found = await orUnknown(subject, async () => {
    const query = {group: '', kind: 'Secret', namespace, name: secretName, keep: KUBECONFIGS}
    const secret = await findObject(look.read, query)
    const encoded = textAt(secret, 'data.value')
    if (!secret || !encoded) {
      const message = `its kubeconfig Secret ${secretName} ${secret ? 'has no key "value"' : 'does not exist yet'}`
      return finding(subject, pending('NoKubeconfig', message))
    }
    return look.follow({
      ...subject,
      cluster: namespace ? `${namespace}/${name}` : name,
      // An EKS token lasts 15 minutes, and CAPA renews it by rewriting the Secret.
      revision: secret.metadata.resourceVersion,
      open: () => workload.open(Buffer.from(encoded, 'base64').toString()),
      probe: workload.probe,
    })
  })
  return [found]
}

/** For an object that has no local Cluster: what was asked for and cannot be done is not ready. */
export function unreachableWorkload(own: Finding, {options}: Look): Finding[] {
  const verdict = unknown('NoLocalCluster', '--workload needs a local Cluster, and there is none')
  return options.workload ? [finding(workloadOf(own), verdict)] : []
}
