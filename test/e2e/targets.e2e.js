import assert from 'node:assert/strict'
import {mkdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {assertExit, barePlane, crd, runPlugin, sideBySide, temporaryFolder, uniqueName} from '../support/index.js'
import {configMap, readyDeployment, requestsIn} from '../support/settled.js'

const titles = ({report}) =>
  report.findings
    .map(({title}) => title)
    .sort()
    .join(' ')

describe('targets', () => {
  const it = sideBySide()
  let plane, ns, other, group

  before(async () => {
    plane = await barePlane()
    ;[ns, other, group] = [await plane.api.namespace(), await plane.api.namespace(), `${uniqueName('forms')}.test`]
    const gadgets = crd(group, 'Gadget', {statusSubresource: false})
    Object.assign(gadgets.spec.names, {shortNames: [`g${ns.slice(-8)}`], categories: [`c${ns.slice(-8)}`]})
    const labels = {suite: ns}
    await Promise.all([
      plane.api.installCrd(gadgets),
      plane.api.create(readyDeployment(ns, 'web', labels)),
      plane.api.create(readyDeployment(ns, 'db')),
      plane.api.create(readyDeployment(other, 'far', labels)),
      plane.api.create(configMap(ns, 'web')),
    ])
    await plane.api.create({apiVersion: `${group}/v1`, kind: 'Gadget', metadata: {namespace: ns, name: 'one'}})
  })

  const forms = {
    'deploy/web cm/web': 'ConfigMap/web Deployment/web',
    'deployments.v1.apps web db': 'Deployment/db Deployment/web',
    'Deployment,statefulsets': 'Deployment/db Deployment/web',
    '-l suite': 'Deployment/web',
    'deploy -A -l suite=NS': 'Deployment/far Deployment/web',
    'deploy --field-selector metadata.name!=web': 'Deployment/db',
    'gadgets.GROUP/one gSUFFIX/one': 'Gadget/one',
    'cSUFFIX --all': 'Gadget/one',
    'clusterrole/system:basic-user': 'ClusterRole/system:basic-user',
  }
  for (const [form, expected] of Object.entries(forms)) {
    it(`finds ${form}`, async () => {
      const words = form.replace('NS', ns).replace('GROUP', group).replace('SUFFIX', ns.slice(-8))
      const result = await plane.run(`validate ${words} -n ${ns} -o json`)
      assertExit(result, 0)
      assert.equal(titles(result), expected)
    })
  }

  const absent = {
    'deploy/nope': [5, 'NotFound'],
    'deploy -l app=nope': [5, 'NoMatch'],
    'deploymnts/web': [5, 'UnknownType'],
    'deploymnts/web --for=delete': [5, 'UnknownType'],
    'deploy web nope': [1, 'NotFound'],
  }
  for (const [form, [code, reason]] of Object.entries(absent)) {
    it(`never passes ${form}`, async () => {
      const result = await plane.run(`validate ${form} -n ${ns} -o json`)
      assertExit(result, code)
      assert.deepEqual(
        result.report.blockers.map((blocker) => blocker.reason),
        [reason],
      )
    })
  }

  it("reads folders, Lists and standard input, in the context's namespace", async () => {
    const folder = temporaryFolder()
    mkdirSync(join(folder, 'deeper'))
    writeFileSync(
      join(folder, 'list.json'),
      JSON.stringify({apiVersion: 'v1', kind: 'List', items: [configMap(undefined, 'web')]}),
    )
    writeFileSync(join(folder, 'deeper/far.json'), JSON.stringify(readyDeployment(other, 'far')))
    const options = {
      kubeconfig: plane.writeKubeconfig({namespace: ns}),
      stdin: JSON.stringify(readyDeployment(undefined, 'db')),
    }
    const result = await plane.run(['validate', '-Rf', folder, '-f', '-', '-ojson'], options)
    assertExit(result, 0)
    assert.equal(titles(result), 'ConfigMap/web Deployment/db Deployment/far')
  })

  it('refuses a manifest that -n contradicts, and a field that cannot be selected', async () => {
    const clash = await plane.run(`validate -f - -n ${ns}`, {stdin: JSON.stringify(configMap(other, 'x'))})
    assertExit(clash, 2)
    assert.match(clash.stderr, /is in namespace/)
    assertExit(await plane.run(`validate pods --field-selector spec.nope=1 -n ${ns}`), 2)
  })

  it('reads many named objects with one list', async () => {
    const namespace = await plane.api.namespace()
    const objects = Array.from({length: 12}, (_, index) => readyDeployment(namespace, `app-${index}`))
    await Promise.all(objects.map((object) => plane.api.create(object)))
    const result = await plane.run('wait -f - -v 6', {stdin: JSON.stringify(objects)})
    assertExit(result, 0)
    assert.equal(requestsIn(result.stderr).length, 1)
  })
})

describe('--local', () => {
  const owned = (kind, name, owner, status) => ({
    apiVersion: kind === 'Pod' ? 'v1' : 'example.test/v1',
    kind,
    metadata: {
      name,
      uid: name,
      ownerReferences: owner && [{apiVersion: 'example.test/v1', kind: 'Widget', name: owner, uid: owner}],
    },
    status,
  })
  const isReady = (status) => ({conditions: [{type: 'Ready', status}]})
  const local = (objects, words = '') =>
    runPlugin(`validate --local -f - -o json ${words}`, {stdin: JSON.stringify(objects)})

  it('nests an owned object under its owner, whose verdict stands', async () => {
    const result = await local([
      owned('Pod', 'old', 'w', {phase: 'Failed'}),
      owned('Widget', 'w', undefined, isReady('True')),
    ])
    assertExit(result, 0)
    assert.equal(titles(result), 'Widget/w')
    assert.equal(result.report.findings[0].causes[0].title, 'Pod/old')
  })

  it('judges objects that own each other', async () => {
    const result = await local([
      owned('Widget', 'a', 'b', isReady('True')),
      owned('Widget', 'b', 'a', isReady('False')),
    ])
    assertExit(result, 1)
    assert.equal(titles(result), 'Widget/a Widget/b')
  })

  it('takes targets from a dump', async () => {
    const dump = [owned('Widget', 'a', undefined, isReady('True')), owned('Widget', 'b', undefined, isReady('False'))]
    assertExit(await local(dump, 'widget/a'), 0)
    assertExit(await local(dump, 'widget/c'), 5)
    assertExit(await local(dump, '-l app=none'), 5)
  })
})
