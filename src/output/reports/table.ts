import type {Report} from '../../model/report.js'
import {drawGrid} from '../text/grid.js'
import {onceEach} from '../text/leads.js'
import type {View} from '../view.js'
import {drawAnswer, drawList, fitted, page} from './ending.js'
import {gridsOf, listsOf} from './grids.js'

export function renderTable(report: Report, given: View): string {
  const {advisories, blockers} = listsOf(report)
  return fitted(report, given, (view) => {
    const fresh = onceEach()
    // The blockers have first call on logs and hints.
    const blockerList = drawList('Blockers', blockers, report, view, fresh)
    return page([
      ...gridsOf(report, view).map((grid) => drawGrid(grid, view)),
      drawList('Advisories', advisories, report, view, fresh),
      blockerList,
      drawAnswer(report, view),
    ])
  })
}
