import assert from 'node:assert/strict'
import {once} from 'node:events'
import {
  assertExit,
  barePlane,
  crd,
  orSkip,
  pinnedTool,
  pluginEnvironment,
  sideBySide,
  spawnOwned,
  uniqueName,
} from '../support/index.js'

const GROUP = 'goals.example.test'
const TYPE = `gadgets.${GROUP}`
const STATUS = {
  observedGeneration: 1,
  phase: 'Up and running',
  count: 3,
  open: true,
  none: null,
  ports: [
    {name: 'a=b', port: 80},
    {name: 'tls', port: 443, secure: true},
  ],
  conditions: [
    {type: 'Synced', status: 'True'},
    {type: 'Ready', status: 'False'},
  ],
}

// Lines on which both agree: the object, the goal, and whether it is met.
const ALIKE = [
  ['current', 'condition=Synced', true],
  ['current', 'condition=ready=FALSE', true],
  ['current', 'condition=Ready', false],
  ['current', 'condition=Absent=False', false],
  ['stale', 'condition=Synced', false],
  ['current', 'create', true],
  ['current', 'delete', false],
  ['absent', 'delete', true],
  ['current', "jsonpath={.status.phase}='Up and running'", true],
  ['current', 'jsonpath={.status.phase}=up and running', false],
  ['current', 'jsonpath=status.count=3', true],
  ['current', 'jsonpath={status.open}=true', true],
  ['current', 'jsonpath=.status.ports', true],
  ['current', 'jsonpath={.status.absent}', false],
  ['current', 'jsonpath={.status.none}', false],
  ['current', 'jsonpath={.status.ports[-1].port}=443', true],
  ['current', 'jsonpath={.status.ports[*].port}', false],
  ['current', 'jsonpath={.status.ports[?(@.port>80)].name}=tls', true],
  ['current', 'jsonpath={..ports[?(@.secure)].port}=443', true],
  ['current', 'jsonpath={.status.conditions[?(@.type=="Synced")].status}=True', true],
  ['current', String.raw`jsonpath={.metadata.labels.app\.kubernetes\.io/name}=web`, true],
  ['current', String.raw`jsonpath={.metadata.labels['app\.kubernetes\.io/name']}=web`, true],
]

// The differences in docs/conditions-and-rules.md: the object, the goals, and our exit code. kubectl does the opposite.
const DIFFERENT = [
  ['current', ['condition=Ready', 'condition=Synced'], 1],
  ['stale', ['jsonpath={.status.count}=3'], 1],
  ['leaving', ['condition=Synced'], 1],
  ['current', ['jsonpath={.status.ports[?(@.name=="a=b")].port}=80'], 0],
  ['current', ['jsonpath={.status.ports[?(@.name!="tls")].port}=80'], 0],
  ['current', ["jsonpath={.metadata.labels['app.kubernetes.io/name']}=web"], 0],
]

describe('--for', () => {
  const it = sideBySide()
  let plane, namespace, kubectl

  function gadget(name, metadata) {
    const labels = {'app.kubernetes.io/name': 'web'}
    return {apiVersion: `${GROUP}/v1`, kind: 'Gadget', metadata: {name, namespace, labels, ...metadata}, status: STATUS}
  }

  function line(name, goals, timeout) {
    return ['wait', `${TYPE}/${name}`, '-n', namespace, ...goals.map((goal) => `--for=${goal}`), `--timeout=${timeout}`]
  }

  /** With a timeout of 0, kubectl cannot tell that `create` is met, so what should pass gets time. */
  async function kubectlPasses(name, goals, expected) {
    const args = [...line(name, goals, expected ? '60s' : '0'), '--cache-dir', `${plane.kubeconfig}.cache`]
    const [code] = await once(spawnOwned(kubectl, args, {env: pluginEnvironment(plane), stdio: 'ignore'}), 'close')
    return code === 0
  }

  before(async () => {
    plane = await barePlane()
    // The differences are those from this version.
    kubectl = await orSkip(pinnedTool('kubectl', 'kubernetes-client=1.34.3'))
    namespace = await plane.api.namespace()
    await plane.api.installCrd(crd(GROUP, 'Gadget'))
    await plane.api.create(gadget('current'))
    await plane.api.patch(await plane.api.create(gadget('stale')), {spec: {size: 2}})
    const leaving = await plane.api.create(gadget('leaving', {finalizers: ['example.test/keep']}))
    await plane.api.delete(leaving)
    await plane.api.patchStatus(leaving, {observedGeneration: 2})
  })

  for (const [name, goal, met] of ALIKE) {
    it(`agrees with kubectl that ${goal} is ${met ? 'met' : 'not met'} by the ${name} object`, async () => {
      const {code, stderr} = await plane.run(line(name, [goal], 0))
      assert.notEqual(code, 2, stderr)
      assert.deepEqual({ours: code === 0, kubectl: await kubectlPasses(name, [goal], met)}, {ours: met, kubectl: met})
    })
  }

  for (const [name, goals, code] of DIFFERENT) {
    it(`exits ${code}, unlike kubectl, for ${goals.join(' and ')} on the ${name} object`, async () => {
      assertExit(await plane.run(line(name, goals, 0)), code)
      assert.equal(await kubectlPasses(name, goals, code !== 0), code !== 0)
    })
  }

  it('waits for an object to appear, and then for all goals to hold at once', async () => {
    const name = uniqueName('late')
    const waiting = plane.start(line(name, ['create', 'condition=Ready', 'cel=status.count + 1 == 5'], '2m'))
    await waiting.untilStderr(/not found/)
    const object = await plane.api.create(gadget(name))
    await waiting.untilStderr(/Ready is False/)
    await plane.api.patchStatus(object, {count: 4, conditions: [{type: 'Ready', status: 'True'}]})
    assertExit(await waiting.result, 0)
  })

  it('names the finalizers of a stuck deletion, and passes once they are gone', async () => {
    const object = await plane.api.create(gadget(uniqueName('stuck'), {finalizers: ['example.test/keep']}))
    await plane.api.delete(object)
    const waiting = plane.start(line(object.metadata.name, ['delete'], '2m'))
    await waiting.untilStderr(/finalizer example.test\/keep/)
    await plane.api.patch(object, {metadata: {finalizers: null}})
    assertExit(await waiting.result, 0)
  })

  it("waits on a Secret's data without printing it", async () => {
    await plane.api.create({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: {name: 'key', namespace},
      data: {key: 'aHVudGVy'},
    })
    const result = await plane.run(`wait secret/key -n ${namespace} --for=jsonpath={.data.key}=aHVudGVy -o json`)
    assertExit(result, 0)
    assert.doesNotMatch(result.stdout + result.stderr, /aHVudGVy/)
  })
})
