import {chmodSync, readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {zipSync} from 'fflate'
import {create} from 'tar'

// Fixed, so that the same files give the same checksum. Zip knows no year before 1980.
const MODIFIED = new Date('2000-01-01T00:00:00Z')
const MODIFIED_LOCAL = new Date(2000, 0, 1)

/** Packs a folder's files with no folder around them. Krew takes their modes from the archive. */
export async function writeArchive(folder, file, executable) {
  const names = readdirSync(folder).sort()
  for (const name of names) chmodSync(join(folder, name), name === executable ? 0o755 : 0o644)
  if (file.endsWith('.zip')) {
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]))
    writeFileSync(file, zipSync(files, {mtime: MODIFIED_LOCAL}))
  } else {
    await create({file, cwd: folder, gzip: true, portable: true, mtime: MODIFIED}, names)
  }
}
