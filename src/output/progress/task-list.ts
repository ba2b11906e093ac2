import {setTimeout as sleep} from 'node:timers/promises'
import {figures, Listr, Spinner, type ListrRenderer, type ListrTaskObject} from 'listr2'

import type {Progress} from '../../model/report.js'
import {compareStates} from '../../model/state.js'
import {groupByFault} from '../grouping.js'
import {oneLine, plainText} from '../plain-text.js'
import {paint, type Tone} from '../text/colour.js'
import {measureFor, truncate} from '../text/measure.js'
import {viewFor} from '../view.js'
import {andMore, describeBlocker, lastSeenSentence, namerFor, stateWord} from '../wording.js'
import {causesBelowTargets} from './changes.js'
import {headline, type ProgressOptions} from './display.js'
import {Frame} from './frame.js'

interface Entry {
  text: string
  tone?: Tone
}

const REFRESH_MS = 200
const MOST_TARGETS = 10
const CAUSES_PER_TARGET = 2
const USUAL_COLUMNS = 80

/** Listr's own renderer takes its width and terminal from stdout, and installs signal handlers that end the process. */
class FrameRenderer implements ListrRenderer {
  static nonTTY = true
  static rendererOptions: {frame?: Frame} = {}
  static rendererTaskOptions = {}
  readonly #spinner = new Spinner()

  constructor(
    private readonly tasks: ListrTaskObject<unknown, typeof FrameRenderer>[],
    private readonly options: typeof FrameRenderer.rendererOptions,
  ) {}

  render(): void {
    const linesOf = ({title, output}: {title?: string; output?: string}): string[] => [
      `${this.#spinner.fetch()} ${title}`,
      ...(output?.split('\n').filter(Boolean) ?? []),
    ]
    this.#spinner.start(() => this.options.frame?.draw(this.tasks.flatMap(linesOf)), REFRESH_MS)
  }

  end(): void {
    this.#spinner.stop()
    this.options.frame?.clear()
  }
}

/** The worst targets with their causes, in at most `height` lines. */
function entriesOf(progress: Progress, height: number): Entry[] {
  const nameOf = namerFor(progress)
  const causes = causesBelowTargets(progress)
  const findings = progress.findings.toSorted((a, b) => compareStates(a.state, b.state))
  const entries: Entry[] = progress.lastObservation ? [{text: lastSeenSentence(progress)}] : []
  let shown = 0
  for (const alike of groupByFault(findings).slice(0, MOST_TARGETS)) {
    const [finding] = alike
    const tone = stateWord(finding)
    const own = causes.filter(({targets}) => targets.includes(finding.id)).slice(0, CAUSES_PER_TARGET)
    if (shown > 0 && entries.length + own.length + 2 > height) break
    entries.push(
      {text: `${andMore(nameOf(finding), alike.length)} ${tone}: ${finding.message || finding.reason}`, tone},
      ...own.map((cause) => ({text: describeBlocker(cause, nameOf)})),
    )
    shown += alike.length
  }
  return shown < findings.length ? [...entries, {text: `and ${findings.length - shown} more`}] : entries
}

async function drawEntries(entries: readonly Entry[], {stream, view}: ProgressOptions): Promise<string> {
  const width = viewFor(stream, view).width ?? USUAL_COLUMNS
  const icons: Partial<Record<Tone, string>> = {ready: figures.tick, failed: figures.cross, advisory: figures.warning}
  const texts = entries.map(({text}) => oneLine(plainText(text)))
  const measure = await measureFor(texts)
  const lines = entries.map(({tone}, index) => {
    const icon = tone ? paint(icons[tone] ?? figures.pointerSmall, tone, view) : ' '
    return `  ${icon} ${truncate(texts[index] ?? '', width - 4, measure)}`
  })
  return lines.join('\n')
}

/** The wait is one task, since a target can go back from ready to pending and a task of Listr's cannot. */
export async function runTaskList(
  latest: () => {progress: Progress; at: number} | undefined,
  stopped: AbortSignal,
  options: ProgressOptions,
): Promise<void> {
  const frame = new Frame(options.stream)
  const list = new Listr<unknown, typeof FrameRenderer>([], {
    renderer: FrameRenderer,
    rendererOptions: {frame},
    registerSignalListeners: false,
  })
  list.add({
    title: 'Waiting for a first answer',
    async task(_, task) {
      let drawn: Progress | undefined
      while (!stopped.aborted) {
        const {progress, at = 0} = latest() ?? {}
        if (progress) task.title = plainText(headline(progress, Date.now() - at))
        if (progress && progress !== drawn)
          task.output = await drawEntries(entriesOf(progress, frame.height - 1), options)
        drawn = progress
        await sleep(REFRESH_MS, undefined, {signal: stopped}).catch(() => undefined)
      }
    },
  })
  await list.run()
}
