/** The next step for a person: one kubectl command, as data. */
export interface Hint {
  /** The words after `kubectl`. */
  args: readonly string[]
  namespace?: string
}

export function kubectl(args: readonly string[], namespace?: string): Hint {
  return {args, namespace}
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** A command that is safe to paste into a POSIX shell, whatever the cluster put in the names. */
export function commandFor({args, namespace}: Hint): string {
  return ['kubectl', ...args, ...(namespace ? ['-n', namespace] : [])].map(quoted).join(' ')
}
