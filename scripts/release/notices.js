import {readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {BUN_VERSION} from './platforms.js'

// A path with a colon is a stand-in that the build made, and no package.
const PACKAGE_FOLDER = /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i

// Bun's packages hold no licence file.
const BUN = `Bun ${BUN_VERSION} (MIT)

The executable contains the Bun runtime, unmodified: https://github.com/oven-sh/bun
Bun statically links JavaScriptCore and WebKit (LGPL-2), whose source is at
https://github.com/oven-sh/webkit, and TinyCC (LGPL-2.1). Its other libraries, their
licences and the steps to relink it are at https://bun.com/docs/project/license.
The plugin's own source builds with a relinked Bun, and also runs on Node.js.`

function noticeOf(folder) {
  const {name, version, license, licenses, author} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const licence = license ?? licenses?.map(({type}) => type).join(' OR ')
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  if (!licence && texts.length === 0) throw new Error(`${name} is in the bundle, but states no licence`)
  if (texts.length === 0) texts.push(`By ${author?.name ?? author ?? 'its authors'}. The package holds no licence file.`)
  return [`${name} ${version} (${licence ?? 'see below'})`, ...texts].join('\n\n')
}

/** The licences of the runtime, and of every package that esbuild's metafile shows in the bundle. */
export function thirdPartyNotices({outputs}) {
  const bundled = Object.values(outputs).flatMap(({inputs}) => Object.keys(inputs))
  const folders = new Set(bundled.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []))
  const notices = [...new Set([...folders].map(noticeOf))].sort()
  return `${['kubectl-readiness includes the following software.', BUN, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
