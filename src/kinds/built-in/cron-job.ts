import {asList, asText, asTime} from '../../model/fields.js'
import {asAdvisory, blocks} from '../../model/finding.js'
import {ready, type Advisory, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind} from '../kind.js'
import {unreadyAmong} from '../leaves.js'
import {inspects} from '../reads.js'
import {JOBS, newestFirst, ownedBy} from './related.js'
import type {CronJob} from './types.js'

/** A schedule has nothing to wait for, so it is ready. How its last run went is an advisory. */
function judgeCronJob(cronJob: CronJob): Verdict {
  const advisories: Advisory[] = []
  if (cronJob.spec?.suspend === true) advisories.push({reason: 'Suspended', message: 'suspended, so it starts no jobs'})
  const scheduledAt = asTime(cronJob.status?.lastScheduleTime) ?? 0
  const succeededAt = asTime(cronJob.status?.lastSuccessfulTime) ?? 0
  if (scheduledAt > succeededAt && asList(cronJob.status?.active).length === 0) {
    advisories.push({reason: 'LastRunFailed', message: 'its last run did not succeed'})
  }
  return ready('Scheduled', `on the schedule ${asText(cronJob.spec?.schedule) ?? 'that it was given'}`, {advisories})
}

/** Its latest run. */
const cronJobCauses: CauseFinder<CronJob> = async (cronJob, look, found) => {
  const latest = newestFirst(await ownedBy(cronJob, JOBS, look.read)).slice(0, 1)
  const runs = await unreadyAmong(latest, look)
  return blocks(found) ? runs : runs.map(asAdvisory)
}

export const cronJobKind: Kind<CronJob> = {
  match: 'CronJob.batch',
  judge: judgeCronJob,
  causes: cronJobCauses,
  causesWhenReady: cronJobCauses,
  reads: {causes: [inspects(JOBS)]},
}
