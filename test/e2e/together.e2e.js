// What `everything` and a drain print, alone and in a plan.
import assert from 'node:assert/strict'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {app, dumpOf} from '../support/incident.js'
import {assertExit, runPlugin, sideBySide, temporaryFolder} from '../support/index.js'

const object = (apiVersion, kind, name, more) => ({apiVersion, kind, metadata: {name, namespace: 'shop'}, ...more})
const NODE = {apiVersion: 'v1', kind: 'Node', metadata: {name: 'old'}}

function run(words, objects, names = ['all']) {
  const cwd = temporaryFolder()
  writeFileSync(join(cwd, 'dump.json'), dumpOf(objects))
  writeFileSync(
    join(cwd, 'plan.json'),
    JSON.stringify({
      version: 1,
      stages: names.map((name) => ({name, needs: [], files: ['dump.json'], targets: ['everything']})),
    }),
  )
  return runPlugin(words.includes('--plan') ? `${words} plan.json --local` : `${words} --local -f dump.json`, {cwd})
}

describe('the words of an incident', () => {
  const it = sideBySide()

  it('count what a stage of everything could not judge', async () => {
    const odd = object('example.test/v1', 'Widget', 'odd', {status: {colour: 'mauve'}})
    const result = await run('validate --plan', [...app('web'), odd])
    assertExit(result, 0)
    assert.match(result.stdout, /; 1 object not judged\.\n$/)
  })

  it('end on a whole cause, however many stages are broken', async () => {
    const objects = [app('search', 'pull'), app('checkout', 'crash'), app('reports', 'unschedulable')].flat()
    const {stdout} = await run('validate --plan', objects, ['applications', 'monitoring', 'the-last-one'])
    const closing = stdout.trim().split('\n').at(-1)
    assert.match(closing, /^Not ready: Stage\/applications: .*manifest unknown.*and 2 more stages\.$/)
    assert.doesNotMatch(closing, /\.\.\./)
  })

  it('tell a crash once in the tree of a stage', async () => {
    const {stdout} = await run('describe --plan', app('web', 'crash'))
    assert.equal(stdout.match(/2 Pods\.\.\./g).length, 1, stdout)
  })

  it('give the namespace of the problems when the healthy are in others', async () => {
    const elsewhere = app('db').map((each) => ({...each, metadata: {...each.metadata, namespace: 'data'}}))
    const {stdout} = await run('validate everything', [...app('web', 'crash'), ...elsewhere])
    assert.match(stdout, /^shop +Deployment\/web/m)
  })

  it('name an absent object once in its line', async () => {
    const claim = object('v1', 'PersistentVolumeClaim', 'data', {spec: {storageClassName: 'fast'}})
    const slow = {apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass', metadata: {name: 'slow'}}
    for (const command of ['validate', 'describe']) {
      const {stdout} = await run(`${command} everything`, [claim, slow])
      assert.match(stdout, /StorageClass\/fast (does not exist|is not in the input)/)
      assert.doesNotMatch(stdout, /fast: .*StorageClass\/fast/)
    }
  })

  it('do not hang what is held up on the last clause of a cause', async () => {
    const {stdout} = await run('validate node/old --for=drainable', [
      NODE,
      object('v1', 'Pod', 'bare', {spec: {nodeName: 'old'}}),
    ])
    assert.match(stdout, /nothing replaces it; this holds up Node\/old\.\n$/)
  })

  it('do not vouch for pods that the input lacks', async () => {
    const {stdout} = await run('validate node/old --for=drained', [NODE])
    assert.match(stdout, /was not checked\.\n$/)
  })
})
