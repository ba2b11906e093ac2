import {ReadFault} from '../model/errors.js'
import type {Finding} from '../model/finding.js'
import type {ProbeContext} from '../model/probe.js'
import type {Source} from '../model/reader.js'

export type Explain = (findings: readonly Finding[], context: ProbeContext) => Promise<readonly Finding[]>

function cannotFollow(): Promise<never> {
  return Promise.reject(new ReadFault('Rejected', 'explaining does not open other clusters'))
}

/** Explains findings with the reader of the cluster that each was seen in. */
export class Explaining {
  // An explainer remembers things by uid, so each cluster has its own.
  private readonly explainers = new WeakMap<Source, Promise<Explain>>()

  constructor(private readonly create: () => Promise<Explain>) {}

  /** Never fails: the findings are the answer, with or without their causes. */
  async explain(findings: readonly Finding[], source: Source, signal: AbortSignal): Promise<readonly Finding[]> {
    const explainer = this.explainers.get(source) ?? this.create()
    this.explainers.set(source, explainer)
    const context = {read: source.cached(signal), now: Date.now(), follow: cannotFollow}
    const everywhereElse = await this.explainMembers(findings, signal)
    return (await explainer)(everywhereElse, context).catch(() => everywhereElse)
  }

  private async explainMembers(findings: readonly Finding[], signal: AbortSignal): Promise<readonly Finding[]> {
    if (!findings.some(reachesMember)) return findings
    return Promise.all(
      findings.map(async (found) => ({
        ...found,
        parts: await (found.source
          ? this.explain(found.parts, found.source, signal)
          : this.explainMembers(found.parts, signal)),
      })),
    )
  }
}

function reachesMember({source, parts}: Finding): boolean {
  return source !== undefined || parts.some(reachesMember)
}
