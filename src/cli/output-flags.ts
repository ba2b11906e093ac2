import {Flags, type Interfaces} from '@oclif/core'

import {UsageError} from '../model/errors.js'
import {FORMATS, type Format} from '../output/formats.js'

const helpGroup = 'OUTPUT'

export interface ReportFile {
  format: Format
  path: string
}

function parseReportFile(text: string): ReportFile {
  const [, word, path] = /^([^=]*)=(.+)$/s.exec(text) ?? []
  const format = FORMATS.find((each) => each === word)
  if (format && path) return {format, path}
  throw new UsageError(`"${text}" is not FORMAT=PATH, with one of these formats: ${FORMATS.join(', ')}`)
}

export function formatFlag(byDefault: Format): Interfaces.OptionFlag<Format> {
  return Flags.option({options: FORMATS})({
    char: 'o',
    helpGroup,
    default: byDefault,
    summary: 'The format of the result.',
  })
}

export const outputFlags = {
  output: formatFlag('table'),
  quiet: Flags.boolean({char: 'q', helpGroup, summary: 'Print neither progress nor the result; the exit code tells.'}),
  'report-file': Flags.custom<ReportFile>({parse: (text) => Promise.resolve(parseReportFile(text))})({
    helpGroup,
    helpValue: 'FORMAT=PATH',
    multiple: true,
    summary: 'Also write the report to a file.',
  }),
  grouping: Flags.boolean({helpGroup, allowNo: true, summary: 'Fold alike siblings into one row. Default: on.'}),
  echo: Flags.boolean({helpGroup, summary: 'Show children that only repeat their parent.'}),
}

export type OutputFlags = Partial<Interfaces.InferredFlags<typeof outputFlags>>
