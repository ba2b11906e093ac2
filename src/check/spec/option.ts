// The sorts of option. Each is a schema, with the help that its flag and the plan's JSON Schema are made from.
import * as v from 'valibot'

import {parseDuration} from '../../model/duration.js'
import {messageOf} from '../../model/errors.js'

export interface OptionHelp {
  summary: string
  /** Stands for the value in help. An option without one is true or false. */
  value?: string
  isList?: boolean
  isNumber?: boolean
  /** In a plan, it is relative to the plan's file. */
  isPath?: boolean
}

export type Option<In = unknown, Out = unknown> = v.OptionalSchema<v.GenericSchema<In, Out>, undefined> & {
  help: OptionHelp
}

export function option<In, Out>(schema: v.GenericSchema<In, Out>, help: OptionHelp): Option<In, Out> {
  return {...v.optional(schema), help}
}

/** Text or a number, read by a function that throws what is wrong with it. */
export function parsed<Out>(
  value: string,
  summary: string,
  parse: (text: string) => Out,
): Option<string | number, Out> {
  const schema = v.pipe(
    v.union([v.string(), v.number()], 'must be text or a number'),
    v.rawTransform(({dataset, addIssue, NEVER}) => {
      try {
        return parse(String(dataset.value))
      } catch (error) {
        addIssue({message: messageOf(error)})
        return NEVER
      }
    }),
  )
  return option(schema, {summary, value})
}

/** In milliseconds. */
export function duration(summary: string): Option<string | number, number> {
  return parsed('DURATION', summary, parseDuration)
}

export function toggle(summary: string): Option<boolean, boolean> {
  return option(v.boolean('must be true or false'), {summary})
}

export function integer(summary: string, value = 'N'): Option<number, number> {
  const problem = 'must be a whole number, 0 or more'
  return option(v.pipe(v.number(problem), v.integer(problem), v.minValue(0, problem)), {summary, value, isNumber: true})
}

export function text(value: string, summary: string, isPath = false): Option<string, string> {
  return option(v.string('must be text'), {summary, value, isPath})
}

/** A repeatable flag. One text stands for a list of it. */
export function texts(value: string, summary: string, isPath = false): Option<string | readonly string[], string[]> {
  const schema = v.pipe(
    v.union([v.string(), v.array(v.string())], 'must be a list of texts'),
    v.transform((given) => [given].flat()),
  )
  return option(schema as v.GenericSchema<string | readonly string[], string[]>, {summary, value, isList: true, isPath})
}

export function path(value: string, summary: string): Option<string, string> {
  return text(value, summary, true)
}

export function paths(value: string, summary: string): Option<string | readonly string[], string[]> {
  return texts(value, summary, true)
}
