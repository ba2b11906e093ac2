import {describeRight, type ReadFault} from '../../model/errors.js'
import {finding, type Finding} from '../../model/finding.js'
import {unknown} from '../../model/verdict.js'

function advisoryFor(fault: ReadFault): Finding {
  const right = fault.right && describeRight(fault.right)
  const isForbidden = fault.reason === 'Forbidden'
  let message = `more could not be shown: ${right ? `could not ${right}: ` : ''}${fault.message}`
  if (right && isForbidden) message = `the right to ${right} would show more`
  const subject = {
    id: `${isForbidden ? 'rights' : 'unread'}/${right ?? fault.message}`,
    title: isForbidden ? 'Rights' : 'Causes',
  }
  return {...finding(subject, unknown(fault.reason, message)), advisory: true, fault}
}

/** The reads that failed while something was explained, each once. */
export class UnreadCauses {
  private advisories?: Map<string, Finding>

  note(fault: ReadFault): void {
    // The read cannot be made at all, as from files.
    if (fault.reason !== 'Rejected') this.add(advisoryFor(fault))
  }

  merge(other: UnreadCauses): void {
    for (const advisory of other.advisories?.values() ?? []) this.add(advisory)
  }

  addTo(target: Finding): Finding {
    if (!this.advisories) return target
    const sorted = [...this.advisories.values()].sort((a, b) => a.id.localeCompare(b.id))
    return {...target, causes: [...target.causes, ...sorted]}
  }

  private add(advisory: Finding): void {
    ;(this.advisories ??= new Map()).set(advisory.id, advisory)
  }
}
