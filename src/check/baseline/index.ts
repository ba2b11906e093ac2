import type {Probe} from '../../model/probe.js'
import type {Source} from '../../model/reader.js'
import type {Report} from '../../model/report.js'
import type {CheckSpec} from '../spec/schema.js'
import {SpecError} from '../spec/spec-error.js'
import {Comparison} from './changes.js'
import {forgivingProbe} from './compare.js'
import {readSavedReport, type SavedReport} from './file.js'

/** `--baseline`. */
export interface Baseline {
  forgiving(probe: Probe, context: string): Probe
  /** It refuses a check of another cluster. */
  changesAt(site: Pick<Report, 'context' | 'server'> & {source: Source}): Comparison
}

function placeOf(context: string): string {
  return context ? `context "${context}"` : 'files'
}

/** Many clusters share a context's name, so the server's address must agree too, where both are known. */
function difference(saved: SavedReport, {context, server}: Pick<Report, 'context' | 'server'>): string[] {
  const known = saved.context.split(',')
  if (context.split(',').some((name) => !known.includes(name))) return [placeOf(saved.context), placeOf(context)]
  return server && saved.server && server !== saved.server ? [saved.server, server] : []
}

export async function readBaseline(path: string, spec: CheckSpec, signal: AbortSignal): Promise<Baseline> {
  const saved = await readSavedReport(path, signal)
  const hasGoal = spec.revision !== undefined || !!spec.for?.some((goal) => !/^ready$/i.test(goal))
  return {
    forgiving: (probe, context) => forgivingProbe(probe, saved, context, hasGoal),
    changesAt(site) {
      const [then, now] = difference(saved, site)
      if (then) throw new SpecError('baseline', `is of another cluster: ${saved.file} is about ${then}, not ${now}`)
      return new Comparison(saved, site)
    },
  }
}
