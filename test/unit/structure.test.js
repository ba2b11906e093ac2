import assert from 'node:assert/strict'
import {readdirSync, readFileSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {ROOT} from '../support/project.js'

const sources = new Map(
  readdirSync(join(ROOT, 'src'), {recursive: true})
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(join(ROOT, 'src', path), 'utf8')]),
)

/** Of types and of values, at the top or on demand. */
function importsOf(path) {
  const specifiers = [...(sources.get(path) ?? '').matchAll(/(?:from |import\()'(\.[^']*)\.js'/g)]
  return specifiers.map(([, specifier]) => join(dirname(path), `${specifier}.ts`))
}

describe('the source', () => {
  it('has no import circle', () => {
    const visited = new Set()
    const circles = []
    function visit(path, above) {
      if (above.includes(path)) circles.push([...above.slice(above.indexOf(path)), path].join(' > '))
      if (visited.has(path)) return
      visited.add(path)
      for (const next of importsOf(path)) visit(next, [...above, path])
    }
    visit('plugin.ts', [])
    visit('index.ts', [])
    assert.deepEqual(circles, [])
    assert.deepEqual(
      [...sources.keys()].filter((path) => !visited.has(path) && !path.endsWith('.d.ts')),
      [],
      'nothing imports these',
    )
  })

  it('gives no name to two types', () => {
    const declared = [...sources].flatMap(([path, text]) =>
      [...text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)].map(([, name]) => ({name, path})),
    )
    assert.deepEqual(
      declared.filter((one) => declared.some((other) => other !== one && other.name === one.name)),
      [],
    )
  })
})
