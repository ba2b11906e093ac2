/** The text of each rules file, by the domain of its API groups. */
export const files: readonly [domain: string, text: string][]

/** Each `Kind.group` that has a case. */
export const testedTypes: readonly string[]
