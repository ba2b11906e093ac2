import type {Report} from '../../model/report.js'
import {drawGrid} from '../text/grid.js'
import type {View} from '../view.js'
import {drawEnding, page, type Section} from './ending.js'
import {blockersBeyondRows, gridsOf} from './grids.js'

export async function renderTable(report: Report, view: View): Promise<string> {
  const sections: Section[] = [
    ['Advisories', report.advisories],
    ['Blockers', blockersBeyondRows(report)],
  ]
  const grids = gridsOf(report, view).map((grid) => drawGrid(grid, view))
  return page(await Promise.all([...grids, drawEnding(report, sections, view)]))
}
