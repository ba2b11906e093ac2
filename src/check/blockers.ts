import type {Finding} from '../model/finding.js'
import type {Blocker} from '../model/report.js'
import {advisoriesUnder, rootCausesOf, type Problem} from '../model/root-causes.js'
import {commandFor, type Destination} from '../output/command.js'

function blockerFor({members, targets}: Problem, destination: Destination): Blocker {
  const first = members.find(({found}) => found.logs) ?? members[0]
  const {id, title, state, reason, message, ref, since, container, hint, logs} = first.found
  const others = members.filter((member) => member !== first).map(({found}) => found.title)
  return {
    ...{id, title, state, reason, message, ref, since, cluster: first.place.cluster, container},
    hint: hint && commandFor(hint, destination, first.place),
    logs,
    count: members.length,
    others: others.length > 0 ? others : undefined,
    targets: [...new Set(targets.map((target) => target.id))],
  }
}

export function blockersOf(
  findings: readonly Finding[],
  destination: Destination = {},
  causes = rootCausesOf(findings),
): Blocker[] {
  return causes.map((cause) => blockerFor(cause, destination))
}

export function advisoriesOf(findings: readonly Finding[], destination: Destination = {}): Blocker[] {
  return advisoriesUnder(findings).map((advisory) => blockerFor(advisory, destination))
}
