import {delimiter} from 'node:path'

import type {UserRule} from '../kinds/rules/coverage.js'
import type {ParsedRule} from '../kinds/rules/rule.js'
import {UsageError} from '../model/errors.js'

async function readRules(path: string, signal?: AbortSignal): Promise<ParsedRule[]> {
  const {parseRules} = await import('../kinds/rules/rules-file.js')
  const {nameOf} = await import('../sources/files/content.js')
  const {readDocuments} = await import('../sources/files/documents.js')
  const rules = (await readDocuments(path, signal)).flatMap(({value, lineOf}) =>
    parseRules(value, (node, key) => `${nameOf(path)}, line ${lineOf(node, key)}`),
  )
  if (rules.length === 0) throw new UsageError(`${nameOf(path)}, line 1: the input is empty: it holds no rules`)
  const places = new Map<string, string>()
  for (const {apiVersion, kinds = ['every kind'], place} of rules) {
    for (const type of kinds.map((kind) => `${kind} in ${apiVersion}`)) {
      const first = places.get(type)
      if (first) throw new UsageError(`${place}: a second rule for ${type}; the first is in ${first}`)
      places.set(type, place)
    }
  }
  return rules
}

/** The rules in the files of `--rules`, or else in those that READINESS_RULES lists. */
export async function loadUserRules(
  paths: readonly string[] | undefined,
  signal?: AbortSignal,
): Promise<(ParsedRule & UserRule)[] | undefined> {
  const files = paths ?? process.env.READINESS_RULES?.split(delimiter).filter(Boolean) ?? []
  if (files.length === 0) return undefined
  const {judgeByRule} = await import('../kinds/rules/rule.js')
  try {
    const rules = (await Promise.all(files.map((file) => readRules(file, signal)))).flat()
    return rules.map((rule) => ({
      ...rule,
      judge: (object, now) => ({...judgeByRule(rule, object, now), basis: `the rule in ${rule.place}`}),
    }))
  } catch (error) {
    // Nothing on the command line would show where the file came from.
    throw error instanceof UsageError && !paths ? new UsageError(`READINESS_RULES: ${error.message}`) : error
  }
}
