import * as v from 'valibot'

import {numberAt, valueAt} from '../../model/fields.js'
import type {Ref} from '../../model/object.js'
import {STATES, type State} from '../../model/state.js'
import {nameOf} from '../../sources/files/content.js'
import {readDocuments} from '../../sources/files/documents.js'
import {SpecError} from '../spec/spec-error.js'

/** What a comparison needs of a finding. Every release has written these fields. */
export interface EarlierFinding {
  id: string
  title: string
  state: State
  reason: string
  message: string
  ref?: Ref
  cluster?: string
  replicas?: {ready: number}
  parts: EarlierFinding[]
}

const FINDING: v.GenericSchema<unknown, EarlierFinding> = v.object({
  id: v.string(),
  title: v.string(),
  state: v.picklist(STATES),
  reason: v.optional(v.string(), ''),
  message: v.optional(v.string(), ''),
  ref: v.optional(
    v.object({apiVersion: v.string(), kind: v.string(), namespace: v.optional(v.string()), name: v.string()}),
  ),
  cluster: v.optional(v.string()),
  replicas: v.optional(v.object({ready: v.number()})),
  parts: v.array(v.lazy(() => FINDING)),
})

const REPORT = v.object({
  schemaVersion: v.literal(1),
  context: v.string(),
  server: v.optional(v.string()),
  state: v.picklist(STATES),
  findings: v.array(FINDING),
})

export type SavedReport = v.InferOutput<typeof REPORT> & {file: string}

/** Reads a saved report. In `-o jsonl` it is the last line. */
export async function readSavedReport(path: string, signal: AbortSignal): Promise<SavedReport> {
  const file = nameOf(path)
  const values = (await readDocuments(path, signal)).map(({value}) => value)
  const reports = values.filter((value) => valueAt(value, 'schemaVersion') !== undefined)
  const refuse = (problem: string): never => {
    throw new SpecError('baseline', `takes a report as -o json writes it, but ${file} ${problem}`)
  }
  if (reports.length !== 1)
    refuse(values.length === 0 ? 'is empty' : reports.length === 0 ? 'is no report' : 'holds several')
  if ((numberAt(reports[0], 'schemaVersion') ?? 1) > 1) refuse('is of a later schemaVersion; upgrade kubectl readiness')
  const {success, output, issues} = v.safeParse(REPORT, reports[0], {abortEarly: true})
  return success ? {...output, file} : refuse(`has no valid ${v.getDotPath(issues[0])}`)
}
