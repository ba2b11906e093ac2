import type {ProgressDisplay, ProgressOptions} from './progress/display.js'

export async function startProgress(options: ProgressOptions): Promise<ProgressDisplay> {
  switch (options.mode) {
    case 'live':
      return (await import('./progress/live.js')).showLive(options)
    case 'lines':
      return (await import('./progress/lines.js')).showLines(options)
    case 'watch':
      return (await import('./progress/watch.js')).showWatch(options)
  }
}
