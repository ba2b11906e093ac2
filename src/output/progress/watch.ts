import type {Progress, Report} from '../../model/report.js'
import {render} from '../render.js'
import {canRedraw, viewFor} from '../view.js'
import type {ProgressDisplay, ProgressOptions} from './display.js'
import {LiveArea} from './live-area.js'

/** Keeps ages and the width current on a terminal. */
const REFRESH_MS = 1000
const FIRST_PROBE_MS = 100
const LONGEST_PROBE_MS = 10_000

function reportOf(progress: Progress): Report {
  const report = {...progress, timeoutSeconds: undefined, holding: undefined}
  return {...report, outcome: progress.ready ? 'met' : 'unmet'}
}

/** Leaves out the middle of what is too tall, so that the answer at the end stays in sight. */
function cutToHeight(lines: readonly string[], height: number): readonly string[] {
  if (lines.length <= height) return lines
  const ending = lines.slice(lines.lastIndexOf('') + 1).slice(0, Math.floor(height / 3))
  const head = lines.slice(0, height - ending.length - 1)
  return [...head, `... ${lines.length - head.length - ending.length} more lines`, ...ending]
}

/** `describe --watch`: the report, redrawn on a terminal, and elsewhere printed again whenever it changes. */
export function showWatch({stream, format, view}: ProgressOptions): ProgressDisplay {
  const area = canRedraw(stream) ? new LiveArea(stream) : undefined
  let latest: Report | undefined
  let printed: string | undefined
  let probe: NodeJS.Timeout | undefined
  let showing = Promise.resolve()

  async function redraw(report: Report, area: LiveArea): Promise<void> {
    if (report !== latest) return
    const current = viewFor(stream, view)
    const linesWith = async (logLines?: number): Promise<string[]> =>
      (await render(report, format, {...current, colour: view.colour, logLines})).trimEnd().split('\n')
    let lines = await linesWith()
    // Logs give way before a problem does.
    for (const logLines of [3, 1, 0]) if (lines.length > area.height) lines = await linesWith(logLines)
    area.draw(cutToHeight(lines, area.height))
  }

  async function print(report: Report): Promise<void> {
    // The passing of time alone is no change.
    const lastObservation = report.lastObservation && {...report.lastObservation, ageSeconds: 0}
    const timeless = await render({...report, elapsedSeconds: 0, lastObservation}, format, view)
    if (timeless === printed) return
    const text = await render(report, format, {...view, now: Date.now()})
    stream.write(printed === undefined ? text : `\n${text}`)
    printed = timeless
    probeReader(FIRST_PROBE_MS)
  }

  /** Only a write tells that a pipe's reader has gone. Ever more slowly, a space goes on the blank line between reports. */
  function probeReader(afterMs: number): void {
    clearTimeout(probe)
    if (stream.isTTY) return
    probe = setTimeout(() => {
      stream.write(' ')
      probeReader(Math.min(2 * afterMs, LONGEST_PROBE_MS))
    }, afterMs).unref()
  }

  function show(report = latest): void {
    if (report) showing = showing.then(() => (area ? redraw(report, area) : print(report)))
  }

  const timer = area && setInterval(() => show(), REFRESH_MS).unref()
  return {
    update(progress) {
      latest = reportOf(progress)
      show()
    },
    async stop() {
      clearInterval(timer)
      await showing
      clearTimeout(probe)
      if (printed !== undefined) stream.write('\n')
      area?.clear()
    },
  }
}
