// The build puts the result of this module in its place, so the plugin reads no files.
import {readdirSync, readFileSync} from 'node:fs'

const FOLDER = new URL('.', import.meta.url)

export default new Map(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml') && !name.endsWith('.cases.yaml'))
    .sort()
    .map((name) => [name.replace(/\.yaml$/, ''), readFileSync(new URL(name, FOLDER), 'utf8').replaceAll('\r\n', '\n')]),
)
