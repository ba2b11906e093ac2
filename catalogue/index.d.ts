/** The text of each rules file, by the domain of its API groups. */
declare const files: ReadonlyMap<string, string>
export default files
