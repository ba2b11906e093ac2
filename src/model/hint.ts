function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** A kubectl command that is safe to paste into a POSIX shell, whatever the cluster put in the names. */
export function kubectlCommand(words: readonly string[], namespace?: string): string {
  return ['kubectl', ...words, ...(namespace ? ['-n', namespace] : [])].map(quoted).join(' ')
}
