import {existsSync} from 'node:fs'
import {readdir, stat} from 'node:fs/promises'
import {basename, dirname, extname, join} from 'node:path'

import {UsageError} from '../../model/errors.js'
import {STDIN, unreadable} from './content.js'

const EXTENSIONS = ['.json', '.yaml', '.yml']

async function entriesOf(folder: string): Promise<{name: string; path: string; isFolder: boolean}[]> {
  const entries = await readdir(folder, {withFileTypes: true}).catch((error: unknown) => {
    throw unreadable(folder, error)
  })
  return entries
    .map((entry) => ({name: entry.name, path: join(folder, entry.name), isFolder: entry.isDirectory()}))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
}

// As in kubectl, links to folders are not followed, so there can be no cycle.
async function filesIn(folder: string, recursive: boolean): Promise<string[]> {
  const files: string[][] = []
  for (const {path, isFolder} of await entriesOf(folder)) {
    if (isFolder) files.push(recursive ? await filesIn(path, true) : [])
    else if (EXTENSIONS.includes(extname(path))) files.push([path])
  }
  return files.flat()
}

// For shells that leave wildcards alone, as on Windows.
async function matching(pattern: string): Promise<string[]> {
  const {default: picomatch} = await import('picomatch')
  const matches = picomatch(basename(pattern), {dot: true})
  const paths = (await entriesOf(dirname(pattern))).filter(({name}) => matches(name)).map(({path}) => path)
  if (paths.length === 0) throw new UsageError(`no file matches ${pattern}`)
  return paths
}

/** The files that one value of `-f` means: a file, a folder, a pattern, or several of these between commas. */
export async function filesNamed(path: string, recursive: boolean): Promise<string[]> {
  if (path === '') throw new UsageError('the name of a file is empty')
  if (path === STDIN || path.includes('://')) return [path]
  if (!existsSync(path) && /[,*?]/.test(path)) {
    const paths = path.includes(',') ? path.split(',') : await matching(path)
    return (await Promise.all(paths.map((each) => filesNamed(each, recursive)))).flat()
  }
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isDirectory()) return [path]
  const files = await filesIn(path, recursive)
  if (files.length > 0) return files
  throw new UsageError(
    `${path} holds no ${EXTENSIONS.join(', ')} file${recursive ? '' : '; -R reads its subfolders too'}`,
  )
}
