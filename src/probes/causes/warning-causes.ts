// Events outlive what they report, and most repeat the status. So one becomes a blocker only where the status names no
// cause; any other is an advisory, or is left out.

import type {Warning} from '../../kinds/kind.js'
import {leafOn, namesNoCause} from '../../kinds/leaves.js'
import {known} from '../../kinds/registry.js'
import {blocks, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'

const MOST_SHOWN = 3

function isRepeat({reason, message}: Warning, found: Finding): boolean {
  const repeats = (told: Finding): boolean => told.reason === reason || told.message.includes(message)
  const namesAbsent = ({state, ref}: Finding): boolean => state === 'missing' && message.includes(`"${ref?.name}"`)
  return repeats(found) || [...found.parts, ...found.causes].some((told) => repeats(told) || namesAbsent(told))
}

/** What the warnings add to a finding and its causes: the latest of each reason. */
export function warningCauses(object: KubeObject, found: Finding, warnings: readonly Warning[]): Finding[] {
  if (warnings.length === 0) return []
  const latest = [...new Map(warnings.toReversed().map((warning) => [warning.reason, warning])).values()]
  const advisory = !namesNoCause(found) || [...found.parts, ...found.causes].some(blocks)
  return latest
    .sort((a, b) => b.at - a.at)
    .flatMap((warning) => {
      const meaning = isRepeat(warning, found) ? 'noNews' : known('readWarning', object)?.(object, warning, found)
      return meaning === 'noNews' ? [] : {...leafOn(found, warning.reason, warning.message), advisory, ...meaning}
    })
    .slice(0, MOST_SHOWN)
    .sort((a, b) => a.reason.localeCompare(b.reason))
}
