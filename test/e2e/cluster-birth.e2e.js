import assert from 'node:assert/strict'
import {assertExit, startPlane} from '../support/index.js'
import * as kops from '../support/kops-cluster.js'

const WINDOW_MS = 4000

describe('the birth of a cluster', () => {
  let plane
  before(async () => (plane = await startPlane({apiDown: true})))
  after(() => plane?.stop())

  it('is followed from a dead API, and passes only a whole window after the last flap', async () => {
    const [slow, flapping] = kops.WORKERS
    const flags = `--instance-groups examples/instance-groups.yaml --stable-for ${WINDOW_MS}ms --interval 500ms`
    const wait = plane.start(`wait ${flags} --timeout 170s -o json`)
    await wait.untilStderr(/kube-apiserver has not started yet/)

    await plane.startApi()
    await wait.untilStderr(/no nodes have joined/)

    await Promise.all([plane.startControllers(), ...kops.CONTROL_PLANE_NODES.map((name) => kops.joinNode(plane, name))])
    await wait.untilStderr(/runs no pod for kube-apiserver/)

    await plane.kubelet.set(kops.DNS_IMAGE, 'creating')
    await Promise.all(kops.WORKERS.map((name) => kops.joinNode(plane, name, {ready: name !== slow})))
    await wait.untilStderr(/7 of 8 ready/)

    await Promise.all([
      kops.installAddons(plane),
      ...kops.CONTROL_PLANE_NODES.map((name) => kops.startStaticPods(plane, name)),
    ])
    await wait.untilStderr(/20 of 22 pods/)
    await plane.kubelet.setNodeReady(slow, true)
    await wait.untilStderr(/8 of 8 ready/)

    await plane.kubelet.set(kops.DNS_IMAGE, 'run')
    await wait.untilStderr(/ready for \d+s of/)
    await plane.kubelet.setNodeReady(flapping, false)
    await wait.untilStderr(/7 of 8 ready/)
    const mendedAt = Date.now()
    await plane.kubelet.setNodeReady(flapping, true)

    const result = await wait.result
    assertExit(result, 0)
    assert.ok(Date.now() - mendedAt >= WINDOW_MS, 'it passed before the window had run again')
    const {findings, advisories} = result.report
    assert.deepEqual(findings.find(({id}) => id === 'nodes').replicas, {ready: 8, desired: 8})
    assert.deepEqual(
      advisories.filter(({reason}) => reason !== 'VersionSkew'),
      [],
    )
  })
})
