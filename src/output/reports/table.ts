import type {Report} from '../../model/report.js'
import {drawGrid} from '../text/grid.js'
import type {View} from '../view.js'
import {drawEnding, page, type BlockerList} from './ending.js'
import {gridsOf, listsOf} from './grids.js'

export function renderTable(report: Report, view: View): string {
  const {advisories, blockers} = listsOf(report)
  const sections: BlockerList[] = [
    ['Advisories', advisories],
    ['Blockers', blockers],
  ]
  const grids = gridsOf(report, view).map((grid) => drawGrid(grid, view))
  return page([...grids, drawEnding(report, sections, view)])
}
