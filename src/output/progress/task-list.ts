import {once} from 'node:events'
import cliTruncate from 'cli-truncate'
import {figures, Listr, Spinner, type ListrTask} from 'listr2'
import stringWidth from 'string-width'

import type {Progress, ReportFinding} from '../../model/report.js'
import {isStage} from '../../model/stage.js'
import {compareStates, type State} from '../../model/state.js'
import {defused} from '../ci-commands.js'
import {groupByFault} from '../grouping.js'
import {oneLine, plainText} from '../plain-text.js'
import {paint} from '../text/colour.js'
import {viewFor} from '../view.js'
import {andMore, describeBlocker, lastSeenSentence, namerFor, stateWord} from '../wording.js'
import {causesBelowTargets} from './changes.js'
import {headline, type ProgressOptions} from './display.js'
import {LiveArea} from './live-area.js'

const REFRESH_MS = 200
const MOST_TARGETS = 10
const CAUSES_PER_TARGET = 2
const USUAL_COLUMNS = 80

/** What one task shows: a target, a check, or a plan's stage with its targets beneath. */
interface TaskOutline {
  title: string
  state: State | 'advisory'
  causes?: readonly string[]
  subtasks?: readonly TaskOutline[]
}

function heightOf({causes = [], subtasks = []}: TaskOutline): number {
  return subtasks.reduce((sum, subtask) => sum + heightOf(subtask), 1 + causes.length)
}

/** The worst findings with their causes, in about `height` lines. */
function outlinesOf(findings: readonly ReportFinding[], progress: Progress, height: number): TaskOutline[] {
  const nameOf = namerFor(progress)
  const blockers = causesBelowTargets(progress)
  const groups = groupByFault(findings.toSorted((a, b) => compareStates(a.state, b.state)))
  const outlines: TaskOutline[] = []
  let rest = findings.length
  for (const alike of groups.slice(0, MOST_TARGETS)) {
    const [found] = alike
    const state = stateWord(found)
    const title = `${andMore(nameOf(found), alike.length)} ${state}: ${found.message || found.reason}`
    const own = blockers.filter(({targets}) => targets.includes(found.id)).slice(0, CAUSES_PER_TARGET)
    // A Pod's name would push its cause off the line.
    const causes = own.map((cause) =>
      cause.container ? `${cause.reason}: ${cause.message}` : describeBlocker(cause, nameOf),
    )
    const opens = isStage(found) && state !== 'ready'
    const subtasks = opens ? outlinesOf(found.parts, progress, height - causes.length - groups.length) : []
    const outline = {title, state, causes, subtasks}
    height -= heightOf(outline)
    if (outlines.length > 0 && height < 1) break
    outlines.push(outline)
    rest -= alike.length
  }
  return rest > 0 ? [...outlines, {title: `and ${rest} more`, state: 'advisory'}] : outlines
}

/** A task that is neither ready nor failed runs until the next pass replaces it. */
function taskFor({title, state, causes = [], subtasks = []}: TaskOutline, replaced: Promise<unknown>): ListrTask {
  return {
    title,
    skip: state === 'advisory',
    task(_, task) {
      task.output = causes.map(oneLine).join('\n')
      // The last has no title and is not drawn. It keeps a stage running when all its targets are done.
      const below = [...subtasks.map((subtask) => taskFor(subtask, replaced)), {task: () => replaced}]
      if (subtasks.length > 0) return task.newListr(below)
      if (state === 'failed') throw new Error(title)
      return state === 'ready' ? undefined : replaced
    },
  }
}

/**
 * The tasks of a wait, on a terminal. Each pass gets a new list, since a target can go back from ready to pending and a
 * task cannot. Listr's own renderer is not used: it takes its width from stdout, and hides the cursor.
 */
export class TaskList {
  readonly #spinner = new Spinner()
  readonly #area: LiveArea
  #replaced = new AbortController()
  #latest?: {progress: Progress; at: number; tasks: Listr['tasks']}

  constructor(private readonly options: ProgressOptions) {
    this.#area = new LiveArea(options.stream)
    this.#spinner.start(() => this.#draw(), REFRESH_MS)
  }

  show(progress: Progress, at: number): void {
    this.#replaced.abort()
    this.#replaced = new AbortController()
    const replaced = once(this.#replaced.signal, 'abort')
    const outlines = outlinesOf(progress.findings, progress, this.#area.height - (progress.lastObservation ? 2 : 1))
    const list = new Listr<unknown>(
      outlines.map((outline) => taskFor(outline, replaced)),
      {concurrent: true, exitOnError: false, silentRendererCondition: true, registerSignalListeners: false},
    )
    this.#latest = {progress, at, tasks: list.tasks}
    void list.run()
  }

  stop(): void {
    this.#replaced.abort()
    this.#spinner.stop()
    this.#area.clear()
  }

  #draw(): void {
    if (!this.#latest) return
    const {progress, at, tasks} = this.#latest
    const {stream, view} = this.options
    const width = viewFor(stream, view).width ?? USUAL_COLUMNS
    const line = (lead: string, text: string): string =>
      lead + cliTruncate(defused(oneLine(plainText(text))), width - stringWidth(lead), {truncationCharacter: '...'})
    const linesOf = (task: Listr['tasks'][number], indent: string): string[] => [
      line(`${indent}${this.#iconOf(task)} `, task.title ?? ''),
      ...(task.output ? task.output.split('\n') : []).map((cause) => line(`${indent}  `, cause)),
      ...(task.subtasks ?? []).filter(({title}) => title).flatMap((subtask) => linesOf(subtask, `${indent}  `)),
    ]
    this.#area.draw([
      line('', headline(progress, Date.now() - at)),
      ...(progress.lastObservation ? [line('', lastSeenSentence(progress))] : []),
      ...tasks.flatMap((task) => linesOf(task, '')),
    ])
  }

  #iconOf(task: Listr['tasks'][number]): string {
    const {view} = this.options
    if (task.isCompleted()) return paint(figures.tick, 'ready', view)
    if (task.hasFailed()) return paint(figures.cross, 'failed', view)
    return task.isSkipped()
      ? paint(figures.pointerSmall, 'advisory', view)
      : paint(this.#spinner.fetch(), 'pending', view)
  }
}
