import {isUnstarted} from '../../model/stage.js'
import {ONE_LOOK, type Policy} from '../../retry/policy.js'
import {policyOf} from '../policy.js'
import {prepare, type PreparedCheck} from '../prepare.js'
import type {Session} from '../session.js'
import type {CheckSpec} from '../spec/schema.js'
import {readPlan, type StageSpec} from './read.js'
import {Stage} from './stage.js'
import {Stages} from './stages.js'

/** The policy of a stage in a wait. Its own timeout and the command's must both leave room for it. */
function stagePolicy({spec}: StageSpec, whole: Policy): Policy | undefined {
  if (whole.timeoutMs === 0 || whole.endless) return undefined
  return policyOf({...spec, timeout: Math.min(spec.timeout ?? Infinity, whole.timeoutMs)}, 'wait')
}

/** Reads the plan and every file that its chosen stages name. It is then one check, whose findings are the stages. */
export async function preparePlan(
  plan: string | object,
  whole: CheckSpec,
  session: Session,
  {thorough = false, vetStage}: {thorough?: boolean; vetStage?: (spec: CheckSpec) => void},
): Promise<PreparedCheck> {
  const policy = whole.local ? ONE_LOOK : session.policy
  const all: Stage[] = []
  for (const each of await session.read((signal) => readPlan(plan, whole, signal))) {
    vetStage?.(each.spec)
    all.push(
      await each.located(
        async () => new Stage(each, await prepare(each.spec, session, thorough), stagePolicy(each, policy)),
      ),
    )
  }
  const stages = new Stages(all)
  return {
    context: [...new Set(all.map(({check}) => check.context))].filter(Boolean).join(','),
    // Each stage decides for itself whether its failure ends the wait.
    policy: {...policy, failFast: false},
    destination: whole,
    server: new Set(all.map(({check}) => check.server)).size === 1 ? all[0]?.check.server : undefined,
    changes: whole.baseline === undefined ? undefined : all[0]?.check.changes,
    everything: all.find(({check}) => check.everything)?.check.everything,
    sendsHttp: all.some(({check}) => check.sendsHttp),
    source: stages,
    probe: stages.probe,
    overdue: stages.overdue.signal,
    outcome: () => all.find(({outcome}) => outcome)?.outcome,
    showsConditions: (object) => all.some(({check}) => check.showsConditions?.(object)),
    explain: (findings, signal) =>
      Promise.all(
        findings.map(async (found) => {
          const stage = all.find(({subject}) => subject.id === found.id)
          return stage && !isUnstarted(found) ? stage.explain(found, signal) : found
        }),
      ),
  }
}
