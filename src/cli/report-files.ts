import {closeSync, constants, fstatSync, openSync, realpathSync, statSync, type Stats} from 'node:fs'
import {homedir} from 'node:os'
import {basename, delimiter, dirname, join, resolve} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'

import {SPEC_SCHEMA, type CheckSpec} from '../check/spec/schema.js'
import {messageOf, UsageError} from '../model/errors.js'
import type {Report} from '../model/report.js'
import {renderInPieces} from '../output/render.js'
import type {View} from '../output/view.js'
import type {ReportFile} from './output-flags.js'
import {codeOf, print, readerHasGone, writeAll} from './print.js'

const READER_WAIT_MS = 5000
const READER_POLL_MS = 50

/** A path that cannot be looked at is reported when it is read or written. */
function statsOf(file: string | number): Stats | undefined {
  try {
    return typeof file === 'number' ? fstatSync(file) : statSync(file)
  } catch {
    return undefined
  }
}

function isSame(a: Stats | undefined, b: Stats | undefined): boolean {
  return a !== undefined && a.ino !== 0 && a.ino === b?.ino && a.dev === b.dev
}

function inputsOf(spec: CheckSpec): string[] {
  const named = Object.entries(SPEC_SCHEMA.entries).flatMap(([key, {help}]) =>
    help.isPath || key === 'kubeconfig' ? spec[key as keyof CheckSpec] : [],
  )
  const {KUBECONFIG = join(homedir(), '.kube', 'config'), READINESS_RULES = ''} = process.env
  return [...named, ...KUBECONFIG.split(delimiter), ...READINESS_RULES.split(delimiter)].filter(
    (path) => typeof path === 'string',
  )
}

function isRead(path: string, input: string, {recursive}: CheckSpec): boolean {
  const [file, read] = [statsOf(path), statsOf(input === '-' ? 0 : input)]
  if (!file?.isFile()) return false
  if (!read?.isDirectory()) return isSame(file, read)
  const [folder, root] = [realpathSync(dirname(path)), realpathSync(input)]
  return /\.(json|ya?ml)$/i.test(path) && (folder === root || (!!recursive && folder.startsWith(join(root, '/'))))
}

/** The same for each way to spell a path, also that of a file which does not exist yet. */
function identityOf(path: string): string {
  const file = statsOf(path)
  if (file?.isFile()) return `${file.dev} ${file.ino}`
  return statsOf(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : resolve(path)
}

/** Refuses, before the check, a report file that would destroy an input or another report. It touches none. */
export function checkReportFiles(files: readonly ReportFile[], spec: CheckSpec): void {
  const taken = new Set<string>()
  for (const {path} of files) {
    if (inputsOf(spec).some((input) => isRead(path, input, spec))) {
      throw new UsageError(`--report-file: ${path} is an input of this check, and would be overwritten`)
    }
    if (taken.has(identityOf(path))) throw new UsageError(`--report-file: ${path} is given twice`)
    taken.add(identityOf(path))
  }
}

/** A FIFO would block the process until it had a reader, and there may never be one. */
async function openToWrite(path: string): Promise<number> {
  // /dev/fd/3 is open already, perhaps to append.
  if (!statsOf(path)?.isFIFO()) return openSync(path, /^\/(dev|proc\/\w+)\/fd\//.test(path) ? 'a' : 'w')
  for (let waited = 0; waited < READER_WAIT_MS; waited += READER_POLL_MS) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK)
    } catch (error) {
      if (codeOf(error) !== 'ENXIO') throw error
      await sleep(READER_POLL_MS)
    }
  }
  throw new Error('nothing reads this FIFO')
}

async function writeReportFile(path: string, pieces: Iterable<string>): Promise<void> {
  // Opened anew, /dev/stdout would start again at the top of a file, and fail for a socket.
  const stream = [process.stdout, process.stderr].find(({fd}) => isSame(statsOf(path), statsOf(fd)))
  if (stream) return print(pieces, stream)
  const fd = await openToWrite(path)
  try {
    for (const piece of pieces) await writeAll(fd, piece)
  } finally {
    closeSync(fd)
  }
}

/** Tries every file, and gives what went wrong with each. */
export async function writeReportFiles(files: readonly ReportFile[], report: Report, view: View): Promise<string[]> {
  const failures: string[] = []
  for (const {format, path} of files) {
    const pieces = await renderInPieces(report, format, {...view, colour: false, width: undefined, height: undefined})
    await writeReportFile(path, pieces).catch((error: unknown) => {
      if (!readerHasGone(error)) failures.push(`cannot write the report file ${path}: ${messageOf(error)}`)
    })
  }
  return failures
}
