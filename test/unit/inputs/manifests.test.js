import assert from 'node:assert/strict'
import {mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {dump} from 'js-yaml'
import {parseManifests, readManifests} from '../../../src/sources/files/manifests.ts'

const pod = (name, metadata) => ({apiVersion: 'v1', kind: 'Pod', metadata: {name, ...metadata}})
const list = (items, kind = 'List') => ({apiVersion: 'v1', kind, metadata: {resourceVersion: ''}, items})
const parse = (value) => parseManifests(typeof value === 'string' ? value : dump(value), 'f')

describe('parsing manifests', () => {
  const pods = [pod('a'), pod('b')]
  for (const [form, value] of Object.entries({
    'a List': list(pods),
    'an array': pods,
    'Lists in a List': list([list([pods[0]]), list(null), list([pods[1]])]),
    'a PodList whose items lack their kind': list(
      pods.map(({metadata}) => ({metadata})),
      'PodList',
    ),
  })) {
    it(`opens ${form}, in YAML and in JSON`, async () => {
      assert.deepEqual(await parse(value), pods)
      assert.deepEqual(await parse(JSON.stringify(value)), pods)
    })
  }

  it('skips what Helm prints as it pulls a chart, and keeps the line numbers', async () => {
    const pulled = 'Pulled: example.test/shop:1_2\r\nDigest: sha256:00ff\r\n'
    const note = 'example.test/shop:1_2 contains an underscore.\n\nA note: on\npulling from a registry.\n'
    assert.deepEqual(await parse(`${pulled}${note}---\n${dump(pods[0])}${pulled}---\n${dump(pods[1])}`), pods)
    await assert.rejects(parse(`${pulled}---\nkind: Pod`), /line 4: the object has no apiVersion/)
  })

  it('refuses the stdout of cluster-info dump, in either format', async () => {
    for (const objects of [JSON.stringify(list(pods)), dump(list(pods))])
      await assert.rejects(parse(`${objects}\n==== START logs for container a of pod b/c ====\n`), /--output-directory/)
  })

  it('keeps a named object whose kind ends in List', async () => {
    const object = {apiVersion: 'example.test/v1', kind: 'AllowList', metadata: {name: 'a'}, items: ['x']}
    assert.deepEqual(await parse(object), [object])
  })

  it('mends harmless slips in metadata', async () => {
    const owner = {kind: 'Job', name: 'j'}
    const labels = {n: 2, on: true, none: null}
    const slips = {namespace: null, creationTimestamp: null, generation: '3', resourceVersion: 7, labels}
    const [{metadata}] = await parse(pod('a', {...slips, ownerReferences: [{...owner, uid: 1}]}))
    assert.deepEqual(metadata, {
      name: 'a',
      generation: 3,
      resourceVersion: '7',
      labels: {n: '2', on: 'true', none: ''},
      ownerReferences: [{...owner, apiVersion: '', uid: '1'}],
    })
  })

  for (const [value, message] of [
    [{...pod('a'), kind: undefined}, /has no kind/],
    [{...pod('a'), apiVersion: undefined}, /has no apiVersion/],
    [{...pod('a'), apiVersion: 'a/b/c'}, /apiVersion must be VERSION or GROUP\/VERSION/],
    [{...pod('a'), metadata: 'a'}, /has no metadata.name/],
    [pod('', {generateName: 'a-'}), /has no metadata.name; generateName/],
    [{apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization'}, /give its folder to -k/],
    [{...pod('a'), kind: 'pod'}, /kind must be spelled Pod/],
    [{...pod('a'), kind: 'Pod.'}, /kind must be one word/],
    [pod(10), /metadata.name must be text; put it in quotes/],
    [pod('web-{{ .Release.Name }}'), /metadata.name .* unrendered template/],
    [pod('a', {namespace: '${NAMESPACE}'}), /metadata.namespace .* unrendered template/],
    [pod('a', {labels: ['a']}), /metadata.labels must be a mapping/],
    [pod('a', {annotations: {a: {b: 1}}}), /metadata.annotations must be a mapping/],
    [pod('a', {generation: 'two'}), /metadata.generation must be a whole number/],
    [pod('a', {deletionTimestamp: true}), /metadata.deletionTimestamp must be a timestamp/],
    [pod('a', {finalizers: 'a'}), /metadata.finalizers must be a list/],
    [pod('a', {ownerReferences: [null]}), /metadata.ownerReferences must be a list of owners/],
    [list('none'), /items of a List must be a list/],
    [['text'], /expected a Kubernetes object/],
  ]) {
    it(`refuses with ${message.source}`, () => assert.rejects(parse(value), {name: 'UsageError', message}))
  }

  it("names the line of a List's faulty item", async () => {
    const value = list([pod('a'), {kind: 'Pod', apiVersion: 'v1'}])
    await assert.rejects(parse(value), {message: /^f, line 10: /})
    await assert.rejects(parse(JSON.stringify(value, null, 1)), {message: /^f, line 15: /})
  })
})

describe('reading the files of -f', () => {
  let root
  const at = (path) => join(root, path)
  const names = async (paths, recursive = false) =>
    (await readManifests(paths, {recursive})).map(({metadata}) => metadata.name).join('')

  before(() => {
    root = mkdtempSync(join(tmpdir(), 'manifests-'))
    for (const [path, content] of Object.entries({
      'app/d.yml': dump(pod('d')),
      'app/a.json': JSON.stringify(pod('a')),
      'app/c/inner.yaml': dump(pod('c')),
      'app/b.yaml': dump(pod('b')),
      'app/off.yaml': '# turned off\n',
      'app/README.md': 'not: [yaml',
      'plain.txt': dump(pod('t')),
      'none.json': JSON.stringify(list([])),
      'huge.yaml': '',
    })) {
      mkdirSync(dirname(at(path)), {recursive: true})
      writeFileSync(at(path), content)
    }
    mkdirSync(at('bare'))
    truncateSync(at('huge.yaml'), 501 * 2 ** 20)
  })
  after(() => rmSync(root, {recursive: true}))

  it("reads a folder's manifests in order, and its subfolders with -R", async () => {
    assert.equal(await names([at('app')]), 'abd')
    assert.equal(await names([at('app')], true), 'abcd')
  })

  it('takes any extension when named, names between commas, wildcards, and an empty List among others', async () => {
    assert.equal(await names([`${at('plain.txt')},${at('app/a.json')}`, at('app/?.y*ml'), at('none.json')]), 'tabd')
  })

  for (const [path, message] of [
    ['nowhere.yaml', /cannot read .*nowhere.yaml: no such file/],
    ['app/off.yaml', /off.yaml, line 1: the input is empty/],
    ['none.json', /none.json: the input is empty/],
    ['bare', /bare holds no .json, .yaml, .yml file/],
    ['*.yml', /no file matches/],
    ['huge.yaml', /huge.yaml is larger than the limit of 500 MiB/],
  ]) {
    it(`refuses ${path}`, () => assert.rejects(names([at(path)]), {name: 'UsageError', message}))
  }

  it('says how to read from a URL, without repeating it', async () => {
    await assert.rejects(names(['https://example.test/a.yaml?token=hunter2']), {
      message: /^URLs are not fetched; .*curl -fsSL URL \| [^?]*$/,
    })
  })
})
