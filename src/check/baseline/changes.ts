import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {hasFault, type Finding} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import {parseApiVersion, type Ref} from '../../model/object.js'
import {listOrNone, type Reader, type Source} from '../../model/reader.js'
import type {BaselineChanges, ChangedSubject} from '../../model/report.js'
import type {SavedReport} from './file.js'
import {homeOf, keyOf, type AnyFinding} from './key.js'

/** A finding under its key, with the context that it was seen in. */
type Entry = [key: string, found: AnyFinding & {context: string}]

/** The objects of a report, and the checks that are about none. A context, a stage or a check stands for its parts. */
function subjectsIn(findings: readonly AnyFinding[], home: string, above?: string, excused = false): Entry[] {
  return findings.flatMap((found): Entry[] => {
    const [cluster, advisory] = [found.cluster ?? above, excused || !!found.advisory]
    const context = cluster ?? home
    const speaksForItself = found.ref ?? (found.state !== 'ready' && !found.parts.some(({state}) => state !== 'ready'))
    return speaksForItself || found.parts.length === 0
      ? [[keyOf(context, found.id), {...found, cluster, advisory, context}]]
      : subjectsIn(found.parts, home, cluster, advisory)
  })
}

function sourcesIn(findings: readonly Finding[]): [string | undefined, Source][] {
  return findings.flatMap(({cluster, source, ref, parts}) =>
    source ? [[cluster, source]] : ref ? [] : sourcesIn(parts),
  )
}

async function exists({apiVersion, kind, namespace, name}: Ref, read: Reader): Promise<boolean | undefined> {
  const {group} = parseApiVersion(apiVersion)
  const found = await attempt(listOrNone(read, {group, kind, namespace, name, detail: 'metadata'}))
  return found instanceof ReadFault ? undefined : found.length > 0
}

/** What is new, what is mended and what has gone since a baseline. */
export class Comparison {
  private readonly then: ReadonlyMap<string, Entry[1]>
  /** Of the objects that only the baseline holds, whether each is still in the cluster. */
  private readonly remains = new Map<string, boolean>()

  constructor(
    baseline: SavedReport,
    private readonly site: {context: string; source: Source},
  ) {
    this.then = new Map(subjectsIn(baseline.findings, homeOf(baseline)))
  }

  /** `context` is that of the whole report, which in a plan may name more than the site's. */
  among(findings: readonly Finding[], context: string): BaselineChanges {
    const now = subjectsIn(findings, homeOf({context, findings}))
    const wasBroken = (key: string): boolean => !['ready', 'unknown'].includes(this.then.get(key)?.state ?? 'ready')
    const named = (entries: Entry[]): ChangedSubject[] =>
      [...new Map(entries).values()].map(({id, title, ref, cluster}) => ({id, title, ref, cluster}))
    return {
      new: named(now.filter(([, {state, advisory}]) => state !== 'ready' && !advisory)),
      mended: named(now.filter(([key, {state}]) => state === 'ready' && wasBroken(key))),
      gone: named(this.absentFrom(findings, context).filter(([key]) => !this.remains.get(key))),
    }
  }

  /** The baseline may be of a wider check. So what only it holds is looked up, once, before it is called gone. */
  async confirm(findings: readonly Finding[], context: string, signal: AbortSignal): Promise<void> {
    const sources = new Map([[this.site.context, this.site.source], ...sourcesIn(findings)])
    const unasked = this.absentFrom(findings, context).filter(([key]) => !this.remains.has(key))
    const lookUps = [...groupBy(unasked, ([, found]) => sources.get(found.context))].flatMap(([source, entries]) => {
      const read = source?.fresh(signal)
      return entries.map(async ([key, {ref}]) => {
        // `everything` promises to read no Secret.
        const remains = read && ref && ref.kind !== 'Secret' ? await exists(ref, read) : undefined
        if (remains !== undefined) this.remains.set(key, remains)
      })
    })
    await Promise.all(lookUps)
  }

  private absentFrom(findings: readonly Finding[], context: string): Entry[] {
    // What could not be seen may well be there.
    if (findings.some(hasFault)) return []
    const now = new Map(subjectsIn(findings, homeOf({context, findings})))
    const checked = new Set([context, ...context.split(',')])
    return [...this.then].filter(
      ([key, {ref, id, state, context}]) =>
        ref &&
        !id.includes('#') &&
        state !== 'missing' &&
        checked.has(context) &&
        (now.get(key)?.state ?? 'missing') === 'missing',
    )
  }
}
