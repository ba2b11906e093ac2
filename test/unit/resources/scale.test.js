import assert from 'node:assert/strict'

import {evicted, ingresses, ownerChain} from '../../../scripts/bench/dumps.js'
import {lookFor} from '../../../src/kinds/look.ts'
import {objectFinding} from '../../../src/model/finding.ts'
import {createExplainer} from '../../../src/probes/causes/explain.ts'
import {leftoverTest} from '../../../src/probes/resources/leftovers.ts'
import {nestOwned, ownershipOf} from '../../../src/probes/resources/nest-owned.ts'
import {allFindings} from '../../support/findings.js'
import {clusterOf} from '../built-in/objects.js'

const PENDING = {state: 'pending', reason: 'NotReady', message: ''}

/** How often the job reads the metadata of the objects: its work, counted and not timed. */
function readsOf(objects, job) {
  let reads = 0
  job(objects.map(({metadata, ...rest}) => Object.defineProperty(rest, 'metadata', {get: () => (reads++, metadata)})))
  return reads
}

describe('large inputs', () => {
  it('explains and nests a Service once for all the Ingresses that reach it', async () => {
    const objects = ingresses(30)
    const context = clusterOf(objects)
    const look = lookFor(context, {})
    const found = await Promise.all(objects.filter(({kind}) => kind === 'Ingress').map(look.inspect))
    const explained = await createExplainer({inspecting: {}, logLines: 0})(found, context)
    const services = nestOwned(explained, ownershipOf(objects), look.judge).map((ingress) =>
      allFindings([ingress]).find(({title}) => title === 'Service/web'),
    )
    assert.equal(services[29].causes.length, 3)
    assert.equal(new Set(services.map(({causes}) => causes)).size, 1)
  })

  const namesakes = (count) =>
    Array.from({length: count}, (_, index) =>
      ownerChain(2).map((link) => ({...link, metadata: {...link.metadata, namespace: `team-${index}`}})),
    ).flat()
  const findLeftovers = (objects) => {
    const findings = objects.map((object) => objectFinding(object, PENDING))
    assert.deepEqual(findings.filter(leftoverTest(findings)), [])
  }
  for (const [what, make, job] of [
    ['evicted pods beside Deployments', evicted, findLeftovers],
    ['owners of one name in many namespaces', namesakes, ownershipOf],
  ]) {
    it(`does ten times the work for ten times the ${what}`, () =>
      assert.ok(readsOf(make(500), job) <= 12 * readsOf(make(50), job)))
  }

  it('shows 24 levels of owners, and then where their line ends', () => {
    const chain = ownerChain(20_000)
    const all = allFindings(nestOwned([objectFinding(chain[0], PENDING)], ownershipOf(chain), () => PENDING))
    assert.equal(all.length, 26)
    assert.deepEqual([all[24].title, all[24].advisory], ['Link/link-19999', false])
    assert.deepEqual([all[25].message, all[25].advisory], ['left out: 19975 owners more than 24 levels deep', true])
  })
})
