import assert from 'node:assert/strict'

import fc from 'fast-check'

import {fileTargets} from '../../../src/check/object-targets.ts'
import {parseTargets} from '../../../src/check/targets.ts'
import {UsageError} from '../../../src/model/errors.ts'

const CAPI = 'clusters.cluster.x-k8s.io'

function read(line, selection = {}) {
  const {cluster, objects} = parseTargets(line.split(' ').filter(Boolean), selection)
  return [...(cluster ? ['the cluster'] : []), ...objects.map(({type, name}) => `${type}/${name ?? '*'}`)].join(' ')
}

describe('targets', () => {
  const cases = [
    ['', {}, 'the cluster'],
    ['cluster', {}, 'the cluster'],
    ['', {allNamespaces: true}, 'the cluster'],
    ['', {selector: 'a=b'}, 'all/*'],
    ['clusters', {}, `${CAPI}/*`],
    ['cluster', {allNamespaces: true}, `${CAPI}/*`],
    ['cluster', {all: true}, `${CAPI}/*`],
    ['cluster prod', {}, `${CAPI}/prod`],
    ['cluster/prod deploy/web', {}, `${CAPI}/prod deploy/web`],
    ['cluster deploy/web', {}, 'the cluster deploy/web'],
    ['deploy/web cluster', {}, 'the cluster deploy/web'],
    ['cluster cluster', {}, `${CAPI}/cluster`],
    ['cm cluster', {}, 'cm/cluster'],
    ['deploy,svc a b', {}, 'deploy/a deploy/b svc/a svc/b'],
    ['deploy.apps,sts', {selector: 'a'}, 'deploy.apps/* sts/*'],
    ['clusterrole/system:Node', {}, 'clusterrole/system:Node'],
  ]
  for (const [line, selection, expected] of cases) {
    it(`reads "${line}" with ${JSON.stringify(selection)}`, () => assert.equal(read(line, selection), expected))
  }

  const refused = [
    ['deploy/', {}, /cannot be the name/],
    ['deploy/..', {}, /cannot be the name/],
    ['deploy/a b', {}, /not TYPE\/NAME/],
    ['deploy deploy/a', {}, /not TYPE\/NAME/],
    ['a/b/c', {}, /not TYPE\/NAME/],
    ['deploy,', {}, /not a resource type/],
    ['app.yaml', {}, /put -f/],
    ['deploy a', {selector: 'x'}, /not both/],
    ['deploy/a', {allNamespaces: true}, /use namespace/],
    ['deploy', {selector: ''}, /needs a selector/],
  ]
  for (const [line, selection, message] of refused) {
    it(`refuses "${line}" with ${JSON.stringify(selection)}`, () => {
      assert.throws(() => read(line, selection), {name: 'UsageError', message})
    })
  }

  it('are refused, or keep every name and let none climb out of its URL', () => {
    const words = fc.array(fc.string({unit: fc.constantFrom(...'ab./,%'), maxLength: 4}), {minLength: 1, maxLength: 3})
    const check = (given) => {
      let targets
      try {
        targets = parseTargets(given, {}).objects
      } catch (error) {
        return error instanceof UsageError
      }
      assert.ok(targets.length >= Math.max(1, given.length - 1))
      for (const {name = 'x'} of targets) assert.doesNotMatch(name, /^\.{0,2}$|[/%]/)
    }
    fc.assert(fc.property(words, check), {seed: 1, numRuns: 2000})
  })
})

describe('a manifest beside -n', () => {
  it('may name another namespace on a kind that has none', () => {
    const object = {apiVersion: 'v1', kind: 'Namespace', metadata: {name: 'shop', namespace: 'stray'}}
    assert.equal(fileTargets([object], {namespace: 'shop'}).length, 1)
  })
})
