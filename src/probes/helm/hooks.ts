import type {Look} from '../../kinds/kind.js'
import {detailToJudge} from '../../kinds/named.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {asAdvisory, blocks, faultFinding, subjectOf, type Finding} from '../../model/finding.js'
import {generatedPrefixOf, parseApiVersion, refOf, type KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import type {Hook} from './storage.js'

async function liveObjectOf({object, hasFailed}: Hook, {read, options}: Look): Promise<KubeObject | undefined> {
  const ref = refOf(object)
  const prefix = generatedPrefixOf(object)
  const query = {
    ...{group: parseApiVersion(ref.apiVersion).group, kind: ref.kind, detail: detailToJudge(ref, options)},
    ...{namespace: ref.namespace, name: prefix ? undefined : ref.name},
  }
  const listed = await listOrNone(read, query)
  // The policy hook-failed deletes it at once.
  const candidates = listed.length === 0 && hasFailed ? read.removed(query) : listed
  const createdAt = ({metadata}: KubeObject): string => metadata.creationTimestamp ?? ''
  return candidates
    .filter(({metadata}) => !prefix || metadata.generateName === prefix)
    .sort((a, b) => createdAt(b).localeCompare(createdAt(a)))[0]
}

/** The hooks that hold up a revision, or that failed it. */
export async function hookFindings(hooks: readonly Hook[], look: Look): Promise<Finding[]> {
  const findings = await Promise.all(
    hooks.map(async (hook) => {
      const object = await attempt(liveObjectOf(hook, look))
      if (object instanceof ReadFault) return [asAdvisory(faultFinding(subjectOf(refOf(hook.object)), object))]
      return object ? [await look.inspect(object)].filter(blocks) : []
    }),
  )
  return findings.flat()
}
