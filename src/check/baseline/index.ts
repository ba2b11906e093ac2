import type {Finding} from '../../model/finding.js'
import type {Probe} from '../../model/probe.js'
import type {BaselineChanges, Report} from '../../model/report.js'
import {SpecError} from '../spec/spec-error.js'
import {changesSince, forgivingProbe} from './compare.js'
import {readSavedReport, type SavedReport} from './file.js'

/** `--baseline`. */
export interface Baseline {
  forgiving(probe: Probe, member?: string): Probe
  /** It refuses a check of another cluster. */
  comparerFor(site: Pick<Report, 'context' | 'server'>): (findings: readonly Finding[]) => BaselineChanges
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

export async function readBaseline(path: string, signal: AbortSignal): Promise<Baseline> {
  const saved = await readSavedReport(path, signal)
  return {
    forgiving: (probe, member) => forgivingProbe(probe, saved, member),
    comparerFor(site) {
      const [then, now] = difference(saved, site)
      if (then) throw new SpecError('baseline', `is of another cluster: ${saved.file} is about ${then}, not ${now}`)
      return (findings) => changesSince(saved, findings)
    },
  }
}
