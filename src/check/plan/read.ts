import {dirname, isAbsolute, join} from 'node:path'

import {UsageError} from '../../model/errors.js'
import {isRecord, numberAt, textAt, valueAt} from '../../model/fields.js'
import {suggestion} from '../../model/suggestion.js'
import {nameOf} from '../../sources/files/content.js'
import {errorAt} from '../../sources/files/document.js'
import {readDocuments} from '../../sources/files/documents.js'
import {checkSpec, parseOptions} from '../spec/parse.js'
import {
  CHECK_OPTIONS,
  CLUSTER_OPTIONS,
  CONNECTION_OPTIONS,
  DETAIL_OPTIONS,
  EXEMPTION_OPTIONS,
  HTTP_ROUTE_OPTIONS,
  SCOPE_OPTIONS,
  VERDICT_OPTIONS,
  type CheckSpec,
} from '../spec/schema.js'
import {givenAmong, refuse, SpecError} from '../spec/spec-error.js'
import {PLAN_SCHEMA, STAGE_SCHEMA} from './schema.js'

export interface StageSpec {
  name: string
  needs: readonly string[]
  spec: CheckSpec
  /** Runs a step, and gives a mistake that it finds the stage's file and line. */
  located: <Result>(step: () => Result | Promise<Result>) => Promise<Result>
}

/** A stage must have one of these. Elsewhere none means the whole cluster, but here it is more likely a slip. */
const ASKING = ['targets', 'files', 'kustomize', 'releases', 'selector', 'fieldSelector', 'all', 'probe', 'certManager']
/** Given beside a plan, these are the defaults of its stages. */
const INHERITED = [
  ...Object.keys({
    ...SCOPE_OPTIONS,
    ...HTTP_ROUTE_OPTIONS,
    ...VERDICT_OPTIONS,
    ...EXEMPTION_OPTIONS,
    ...DETAIL_OPTIONS,
  }),
  'local',
  'interval',
  'failFast',
]
/** And these are of the whole. */
const OF_THE_WHOLE = ['timeout', 'stableFor', 'count']

interface PlanText {
  value: unknown
  folder: string
  /** Where a mapping, or one of its keys, is. */
  where: (node: unknown, key?: string) => string
}

async function textOfPlan(plan: string | object, signal: AbortSignal): Promise<PlanText> {
  if (typeof plan !== 'string') return {value: plan, folder: '.', where: () => 'plan'}
  const [first, second] = await readDocuments(plan, signal)
  if (!first) throw errorAt(nameOf(plan), 1, 'the input is empty: it holds no plan')
  if (second) throw errorAt(nameOf(plan), second.line, 'a plan is one document, and here is a second')
  const where = (node: unknown, key?: string): string =>
    `${nameOf(plan)}, line ${isRecord(node) ? first.lineOf(node, key) : first.line}`
  return {value: first.value, folder: dirname(plan), where}
}

function locator({where, value}: PlanText, node: unknown): StageSpec['located'] {
  const name = textAt(node, 'name')
  return async (step) => {
    try {
      return await step()
    } catch (error) {
      if (!(error instanceof UsageError)) throw error
      const [key = ''] = error instanceof SpecError ? error.key.split('.') : []
      const place = isRecord(node) ? where(node, Object.hasOwn(node, key) ? key : undefined) : where(value, 'stages')
      throw new UsageError(`${place}: ${name ? `stage "${name}": ` : ''}${error.message}`)
    }
  }
}

function withoutEmptyTargets(spec: CheckSpec): CheckSpec {
  return spec.targets?.length ? spec : {...spec, targets: undefined}
}

function withPathsFrom(folder: string, spec: CheckSpec): CheckSpec {
  const entries = Object.entries(spec).map(([key, given]) => {
    if (!valueAt(CHECK_OPTIONS, `${key}.help.isPath`) || given === undefined) return [key, given]
    const resolved = (path: string): string => {
      if (path === '-' || path === '') throw new SpecError(key, 'must name a file; a plan cannot read standard input')
      return isAbsolute(path) ? path : join(folder, path)
    }
    return [key, Array.isArray(given) ? given.map(resolved) : resolved(given as string)]
  })
  return Object.fromEntries(entries) as CheckSpec
}

function parseStage(
  node: unknown,
  folder: string,
  whole: CheckSpec,
  earlier: readonly StageSpec[],
): Omit<StageSpec, 'located'> {
  if (!isRecord(node)) throw new UsageError('a stage must be a mapping, with a name and what to check')
  const ofConnection = Object.keys(CONNECTION_OPTIONS).filter((key) => key !== 'context')
  refuse(node, ofConnection, 'is of the connection, which a plan does not hold; give it beside the plan')
  const {name, needs = earlier.slice(-1).map((stage) => stage.name), ...own} = parseOptions(STAGE_SCHEMA, node)
  if (earlier.some((stage) => stage.name === name)) throw new SpecError('name', 'is that of an earlier stage')
  if (!givenAmong(withoutEmptyTargets(own), [...ASKING, ...Object.keys(CLUSTER_OPTIONS)])) {
    throw new UsageError('it is empty; give it targets, files, releases or certManager, or targets: [cluster]')
  }
  if (whole.server ?? whole.cluster) refuse(own, ['context'], 'cannot be used when one server is given for the plan')
  if (!own.http) refuse(own, Object.keys(HTTP_ROUTE_OPTIONS), 'needs http')
  const inherits = (key: string): boolean => INHERITED.includes(key) && !(own.context && /contexts$/i.test(key))
  const defaults = Object.fromEntries(Object.entries(whole).filter(([key]) => inherits(key)))
  return {name, needs, spec: checkSpec({...defaults, ...withPathsFrom(folder, own)})}
}

/** For each stage, all that it needs, directly or not. */
async function closureOf(stages: readonly StageSpec[]): Promise<Map<string, Set<string>>> {
  const byName = new Map(stages.map((stage) => [stage.name, stage]))
  const closure = new Map<string, Set<string>>()
  async function visit({name, needs, located}: StageSpec, path: readonly string[]): Promise<void> {
    const all = new Set(needs)
    for (const need of needs) {
      const needed = await located(() => {
        const circle = path.includes(need) && [...path.slice(path.indexOf(need)), need].join(' needs ')
        if (circle) throw new SpecError('needs', `makes a circle: ${circle}`)
        const stage = byName.get(need)
        if (stage) return stage
        throw new SpecError(
          'needs',
          `names "${need}", which is an unknown stage${suggestion(need, [...byName.keys()])}`,
        )
      })
      if (!closure.has(need)) await visit(needed, [...path, need])
      for (const each of closure.get(need) ?? []) all.add(each)
    }
    closure.set(name, all)
  }
  for (const stage of stages) if (!closure.has(stage.name)) await visit(stage, [stage.name])
  return closure
}

/** The stages to run, in the plan's order. The whole plan is validated, whichever are chosen. */
export async function readPlan(plan: string | object, whole: CheckSpec, signal: AbortSignal): Promise<StageSpec[]> {
  const ofStages = Object.keys(CHECK_OPTIONS).filter((key) => ![...INHERITED, ...OF_THE_WHOLE].includes(key))
  refuse(withoutEmptyTargets(whole), ofStages, (name) => `cannot be given with ${name('plan')}; it belongs in a stage`)
  const text = await textOfPlan(plan, signal)
  const {stages: nodes} = await locator(
    text,
    text.value,
  )(() => {
    // A later version may have keys that this one does not know.
    if (numberAt(text.value, 'version'))
      parseOptions(PLAN_SCHEMA, {version: numberAt(text.value, 'version'), stages: [{}]})
    return parseOptions(PLAN_SCHEMA, text.value)
  })
  const stages: StageSpec[] = []
  for (const node of nodes) {
    const located = locator(text, node)
    stages.push({...(await located(() => parseStage(node, text.folder, whole, stages))), located})
  }
  const closure = await closureOf(stages)
  const chosen = whole.stage
  if (!chosen) return stages
  const stranger = chosen.find((name) => !closure.has(name))
  if (stranger !== undefined) {
    throw new SpecError(
      'stage',
      `: "${stranger}" is an unknown stage; the stages are ${stages.map(({name}) => name).join(', ')}`,
    )
  }
  // The chosen keep their order, also where a stage between them is left out.
  return stages
    .filter(({name}) => chosen.includes(name))
    .map((stage) => ({...stage, needs: chosen.filter((name) => closure.get(stage.name)?.has(name))}))
}
