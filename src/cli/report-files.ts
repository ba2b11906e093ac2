import {closeSync, openSync, writeFileSync} from 'node:fs'

import {messageOf, UsageError} from '../model/errors.js'
import type {Report} from '../model/report.js'
import {render} from '../output/render.js'
import type {View} from '../output/view.js'
import type {ReportFile} from './output-flags.js'

function writing(path: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    throw new UsageError(`cannot write the report file ${path}: ${messageOf(error)}`)
  }
}

/** Before the wait, so that a bad path does not cost it, and so that no old report is taken for this one. */
export function checkReportFiles(files: readonly ReportFile[]): void {
  for (const {path} of files) writing(path, () => closeSync(openSync(path, 'w')))
}

export async function writeReportFiles(files: readonly ReportFile[], report: Report, view: View): Promise<void> {
  for (const {format, path} of files) {
    const text = await render(report, format, {...view, colour: false, width: undefined})
    writing(path, () => writeFileSync(path, text))
  }
}
