import {finding, orUnknown, subjectOf, type Finding} from '../../model/finding.js'
import {refOf, type KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/reader.js'
import {readDryRun} from '../../rules/webhooks/dry-run.js'

export function admissionFindings(
  objects: readonly KubeObject[],
  namespace: string,
  context: ProbeContext,
): Promise<Finding[]> {
  return Promise.all(
    objects.map((given) => {
      const object = {...given, metadata: {namespace, ...given.metadata}}
      const subject = subjectOf(refOf(object))
      return orUnknown(subject, async () => finding(subject, readDryRun(await context.read.dryRun(object)).verdict))
    }),
  )
}
