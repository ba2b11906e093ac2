import {UsageError} from '../../model/errors.js'
import {valueAt} from '../../model/fields.js'

export type Naming = (key: string) => string

/** A mistake in an option. Its message names keys; the command line words it again with flags. */
export class SpecError extends UsageError {
  readonly wordedWith: (name: Naming) => string

  /** The problem follows the option's name. One that names other options is a function. */
  constructor(
    readonly key: string,
    problem: string | ((name: Naming) => string),
  ) {
    const wordedWith = (name: Naming): string => {
      const rest = typeof problem === 'string' ? problem : problem(name)
      return `${name(key)}${rest.startsWith(':') ? '' : ' '}${rest}`
    }
    super(wordedWith(String))
    this.wordedWith = wordedWith
  }
}

/** An option that is false is as good as absent. */
export function givenAmong(spec: object, keys: readonly string[]): string | undefined {
  return keys.find((key) => (valueAt(spec, key) ?? false) !== false)
}

/** An option that would be ignored is a mistake, and must not pass in silence. */
export function refuse(spec: object, keys: readonly string[], problem: string | ((name: Naming) => string)): void {
  const key = givenAmong(spec, keys)
  if (key) throw new SpecError(key, problem)
}
