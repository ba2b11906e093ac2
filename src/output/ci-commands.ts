// A CI runner obeys some lines of a job's output: GitHub's `::error::` after any indent, and GitHub's `##[error]`,
// Azure's `##vso[...]` and TeamCity's `##teamcity[...]` anywhere.
// https://github.com/actions/runner/blob/main/src/Runner.Common/ActionCommand.cs
const SECOND_HASH = /(?<=#)#(?=(?:vso|teamcity)?\[)/gi

export function hasCiCommand(text: string): boolean {
  return defused(text) !== text
}

/** Breaks each such command by respelling its second character: for people, with a space in front of it. */
export function defused(text: string, respell = (character: string) => ` ${character}`): string {
  if (!text.includes('::') && !text.includes('##')) return text
  return text.replace(/^[^\S\n]*::/gm, (start) => start.slice(0, -1) + respell(':')).replace(SECOND_HASH, respell)
}

/** JSON, or YAML with every string in double quotes. It parses to the same values. */
export function defusedJson(text: string): string {
  return defused(text, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)
}

export function defusedXml(text: string): string {
  return defused(text, (character) => `&#${character.charCodeAt(0)};`)
}
