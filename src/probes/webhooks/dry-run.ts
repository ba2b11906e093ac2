import {ReadFault} from '../../model/errors.js'
import type {KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {readDryRun, type DryRunOutcome} from '../../rules/webhooks/dry-run.js'

/** A dry run and what its answer means. */
export async function tryAdmission(object: KubeObject, read: Reader): Promise<DryRunOutcome> {
  try {
    return readDryRun(await read.dryRun(object))
  } catch (error) {
    if (!(error instanceof ReadFault) || error.reason !== 'NoAnswer') throw error
    throw new ReadFault('NoAnswer', `${error.message}; if a webhook hangs, a dry run takes up to 30s to say so`)
  }
}
