// The flags of a check are made from its options in check/spec/schema.ts. Here is only what a command line adds.
import {Flags, type Interfaces} from '@oclif/core'

import type {OptionHelp} from '../check/spec/option.js'
import {parseSpec} from '../check/spec/parse.js'
import {
  CERT_MANAGER_OPTIONS,
  CLUSTER_OPTIONS,
  CONNECTION_OPTIONS,
  DETAIL_OPTIONS,
  EXEMPTION_OPTIONS,
  GOAL_OPTIONS,
  HTTP_OPTIONS,
  PLAN_OPTIONS,
  SCOPE_OPTIONS,
  SPEC_SCHEMA,
  TARGET_OPTIONS,
  TIMELINE_OPTIONS,
  VERDICT_OPTIONS,
  WAIT_OPTIONS,
  type CheckSpec,
} from '../check/spec/schema.js'
import type {Naming} from '../check/spec/spec-error.js'
import type {CommandName} from '../model/report.js'
import {outputFlags} from './output-flags.js'

const RENAMED: Readonly<Record<string, string>> = {files: 'filename', releases: 'release'}
const LETTERS: Readonly<Record<string, Interfaces.AlphabetLowercase | Interfaces.AlphabetUppercase>> = {
  ...{files: 'f', recursive: 'R', kustomize: 'k', selector: 'l', allNamespaces: 'A', namespace: 'n'},
  ...{server: 's', v: 'v', watch: 'w'},
}
const ON_BY_DEFAULT = ['failFast']

function flagName(key: string): string {
  return RENAMED[key] ?? key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}

export function flagsFor(helpGroup: string, options: Record<string, {help: OptionHelp}>): Interfaces.FlagInput {
  const flags = Object.entries(options).map(([key, {help}]) => {
    const shown = {helpGroup, char: LETTERS[key], summary: help.summary, helpValue: help.value}
    if (!help.value) return [flagName(key), Flags.boolean({...shown, allowNo: ON_BY_DEFAULT.includes(key)})]
    if (help.isNumber) return [flagName(key), Flags.integer(shown)]
    return [flagName(key), help.isList ? Flags.string({...shown, multiple: true}) : Flags.string(shown)]
  })
  return Object.fromEntries(flags) as Interfaces.FlagInput
}

export function deadlineFlag(
  summary: string,
  alias?: string,
  byDefault?: string,
): Interfaces.OptionFlag<string | undefined> {
  return Flags.string({
    helpGroup: 'POLICY',
    helpValue: 'DURATION',
    summary,
    aliases: alias ? [alias] : undefined,
    default: byDefault,
  })
}

// These change nothing here. They are accepted so that a script can pass one set of flags to every kubectl command.
const ignoredFlags = {
  ...Object.fromEntries(
    ['cache-dir', 'kuberc', 'log-flush-frequency', 'profile', 'profile-output', 'vmodule'].map((name) => [
      name,
      Flags.string({hidden: true}),
    ]),
  ),
  'match-server-version': Flags.boolean({hidden: true}),
  'warnings-as-errors': Flags.boolean({hidden: true}),
}

export const waitFlags = flagsFor('POLICY', WAIT_OPTIONS)

/** What every check takes. */
export const commonFlags = {
  ...flagsFor('TARGET', SCOPE_OPTIONS),
  ...flagsFor('POLICY', VERDICT_OPTIONS),
  ...outputFlags,
  ...flagsFor('OUTPUT', {...TIMELINE_OPTIONS, ...DETAIL_OPTIONS}),
  ...flagsFor('CONNECTION', CONNECTION_OPTIONS),
  ...ignoredFlags,
}

/** What `validate`, `wait` and `describe` share. */
export const checkFlags = {
  ...flagsFor('TARGET', {...TARGET_OPTIONS, ...PLAN_OPTIONS}),
  ...flagsFor('POLICY', {...GOAL_OPTIONS, ...EXEMPTION_OPTIONS}),
  ...flagsFor('HTTP', HTTP_OPTIONS),
  ...flagsFor('WHOLE CLUSTER', CLUSTER_OPTIONS),
  ...commonFlags,
}

export const TARGETS_HELP = `TARGETS are what kubectl takes: TYPE/NAME..., TYPE NAME..., TYPE[,TYPE] with or without a selector, or -f.

None, or "cluster", is the cluster as a whole; "cluster/NAME" and "clusters" are Cluster API's.

"everything" is each top-level owner of every kind. Names, "cluster", -f, -k and --release can stand together.`

/** A command line as oclif has parsed it. */
export interface ParsedLine {
  argv: unknown[]
  flags: Record<string, unknown>
}

export function specFrom(command: CommandName, {argv, flags}: ParsedLine): CheckSpec {
  const given = (options: object): object =>
    Object.fromEntries(Object.keys(options).map((key) => [key, flags[flagName(key)]]))
  const certManager = command === 'certmanager check' ? given(CERT_MANAGER_OPTIONS) : undefined
  return parseSpec({...given(SPEC_SCHEMA.entries), targets: argv, timeout: flags.timeout ?? flags.wait, certManager})
}

/** How an error names an option on this command line. */
export function flagNaming(argv: readonly string[]): Naming {
  return (path) => {
    const key = path.slice(path.lastIndexOf('.') + 1)
    if (key === 'targets') return 'a target'
    if (key === 'timeout' && argv.some((word) => /^--wait\b/.test(word))) return '--wait'
    return Object.hasOwn({...TARGET_OPTIONS, ...SCOPE_OPTIONS}, key) && LETTERS[key]
      ? `-${LETTERS[key]}`
      : `--${flagName(key)}`
  }
}
