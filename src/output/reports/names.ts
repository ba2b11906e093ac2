import {groupKind} from '../../model/object.js'
import type {Report} from '../../model/report.js'

/** The targets that are ready, as `kubectl wait -o name` prints them. */
export function renderNames({findings}: Report): string {
  return findings
    .filter(({state}) => state === 'ready')
    .map(({ref, id}) => (ref ? `${groupKind(ref).toLowerCase()}/${ref.name}` : id).replace(/\s+/g, ' ') + '\n')
    .join('')
}
