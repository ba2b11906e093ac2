import {constants} from 'node:os'

import {policyOf} from '../check/policy.js'
import {runCheck} from '../check/run-check.js'
import {Session} from '../check/session.js'
import {unusedScopeNote} from '../check/targets.js'
import {displayOf} from '../kinds/registry.js'
import {messageOf, UsageError} from '../model/errors.js'
import type {CommandName, Report} from '../model/report.js'
import {EXIT_CODES} from '../model/state.js'
import {limit} from '../model/timing.js'
import {defused} from '../output/ci-commands.js'
import type {Format} from '../output/formats.js'
import {plainData} from '../output/plain-text.js'
import {eventWriter} from '../output/progress/events.js'
import {renderInPieces} from '../output/render.js'
import {viewFor, type Folding} from '../output/view.js'
import {closingSentence} from '../output/wording.js'
import {specFrom, type ParsedLine} from './flags.js'
import type {OutputFlags, ReportFile} from './output-flags.js'
import {print} from './print.js'
import {LazyDisplay} from './progress-display.js'
import {checkReportFiles, writeReportFiles} from './report-files.js'
import {writeTerminationLog} from './termination-log.js'

/** Aborts on the first SIGINT or SIGTERM, with the shell's exit code for it as the reason. A second one ends the process. */
function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    const code = 128 + constants.signals[name]
    process.on(name, () => (controller.signal.aborted ? process.exit(code) : controller.abort(code)))
  }
  return controller.signal
}

function exitCodeOf({command, state}: Report): number {
  // It was asked to explain, and it did.
  if (command === 'describe' && (state === 'pending' || state === 'failed')) return EXIT_CODES.ready
  return EXIT_CODES[state]
}

/** What cannot be written is told last, so that it hides neither the verdict nor another file. */
async function publish(
  report: Report,
  format: Format | undefined,
  files: readonly ReportFile[],
  folding: Folding,
  timeline?: boolean,
): Promise<void> {
  const view = {...viewFor(process.stdout, folding), timeline}
  const failures: string[] = []
  if (format) {
    await print(await renderInPieces(report, format, view)).catch((error: unknown) => failures.push(messageOf(error)))
  }
  // Names alone would leave a failure without its cause.
  if (format === 'name' && !report.ready) {
    await print(await renderInPieces(report, 'table', viewFor(process.stderr, folding)), process.stderr)
  }
  // The other formats are for programs, so there the picture goes beside them.
  if (timeline && format && format !== 'table' && format !== 'tree') {
    const {drawTimeline} = await import('../output/timeline/bars.js')
    await print(defused(`${drawTimeline(plainData(report), viewFor(process.stderr, folding))}\n`), process.stderr)
  }
  failures.push(...(await writeReportFiles(files, report, view)))
  if (failures.length > 0) throw new UsageError([...failures, closingSentence(report)].join('\n'))
}

/** Runs a check with progress, prints its report and gives the exit code. */
export async function deliver(command: CommandName, line: ParsedLine): Promise<number> {
  const flags: OutputFlags = line.flags
  const {output: format = 'table', quiet, grouping = true, echo = false, 'report-file': files = []} = flags
  const spec = specFrom(command, line)
  const policy = policyOf(spec, command)
  checkReportFiles(files, spec)
  const note = quiet ? undefined : unusedScopeNote(spec, command)
  if (note) await print(`${note}\n`, process.stderr)
  const signal = interruption()
  const running = limit(Infinity, signal)
  const session = new Session(spec, policy, running.signal)
  const choice = {format, watch: !!spec.watch, logsRequests: !!spec.v, folding: {grouping, echo, displayOf}}
  // Only the live display holds back a prompt.
  const loggedIn = async (): Promise<unknown> => process.stderr.isTTY && session.authenticate(running.signal)
  const display = quiet || format === 'jsonl' ? undefined : new LazyDisplay(choice, loggedIn)
  // An endless watch has no other way to learn that `| head` has had enough.
  if (spec.watch) process.stdout.once('error', running.end)

  let report: Report | undefined
  try {
    report = await runCheck(spec, session, {
      command,
      vetStage: (stage) => checkReportFiles(files, stage),
      thorough: command === 'describe' || format === 'tree',
      onProgress: display?.update.bind(display),
      onJournal: format === 'jsonl' && !quiet ? eventWriter(process.stdout) : undefined,
    })
  } finally {
    running.end()
    await display?.stop(report && {...report, timeoutSeconds: policy.timeoutMs / 1000})
  }
  const code = report.outcome === 'interrupted' && signal.aborted ? Number(signal.reason) : exitCodeOf(report)
  if (code !== EXIT_CODES.ready) writeTerminationLog(closingSentence(report))
  await publish(report, quiet ? undefined : format, files, choice.folding, spec.timeline)
  return code
}
