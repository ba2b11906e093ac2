import assert from 'node:assert/strict'
import {execFileSync} from 'node:child_process'
import {join} from 'node:path'

import {assertExit, barePlane, pod, reservePort, sideBySide, temporaryFolder, until} from '../support/index.js'
import {failure, withRelay} from '../support/relay.js'
import {deploymentStatus, readyDeployment, unreadyDeployment} from '../support/settled.js'

const lists = (plural) => (call) => call.path.endsWith(`/${plural}`) && !call.isWatch
const podStatus = (status) => ({phase: 'Running', conditions: [{type: 'Ready', status}]})

describe('a server that is slow, stale or partly down', () => {
  const it = sideBySide()
  let plane

  before(async () => (plane = await barePlane()))

  const scene = (title, body) =>
    it(title, () =>
      withRelay(plane, async (relay) => {
        const namespace = await plane.api.namespace()
        const kubeconfig = relay.writeKubeconfig({namespace})
        await body({relay, namespace, start: (args) => plane.start(`${args} -o json`, {kubeconfig})})
      }),
    )

  scene('gives no ready for objects that were ready only in turn', async ({relay, namespace, start}) => {
    const web = await plane.api.create(readyDeployment(namespace, 'web'))
    const db = await plane.api.create({...pod(namespace, 'db'), status: podStatus('False')})
    let wasRead = false
    relay.handle = async (call) => {
      if (lists('deployments')(call)) return call.reply(200, await call.fetch().finally(() => (wasRead = true)))
      if (relay.requests.filter(lists('pods')).length > 1) return call.pass()
      await until(() => wasRead)
      await plane.api.patchStatus(web, deploymentStatus(0))
      await plane.api.patchStatus(db, podStatus('True'))
      call.reply(429, failure(429, 'TooManyRequests'), {'retry-after': 2})
    }
    const {report} = await start('validate deploy/web pod/db').result
    assert.deepEqual(
      report.findings.map(({state}) => state),
      ['pending', 'ready'],
    )
  })

  scene('believes its watch over an older list', async ({relay, namespace, start}) => {
    const web = await plane.api.create(readyDeployment(namespace, 'web'))
    const other = await plane.api.create({...pod(namespace, 'db'), status: podStatus('False')})
    let cached
    relay.handle = async (call) =>
      lists('deployments')(call) ? call.reply(200, (cached ??= await call.fetch())) : call.pass()
    const waiting = start('wait deploy/web pod/db --interval 200ms')
    await waiting.untilStderr(/db pending/)
    await plane.api.patchStatus(web, deploymentStatus(0))
    await waiting.untilStderr(/web pending/)
    await plane.api.patchStatus(other, podStatus('True'))
    await waiting.untilStderr(/db ready/)
    const before = relay.requests.filter(lists('deployments')).length
    await until(() => relay.requests.filter(lists('deployments')).length > before + 1 || !waiting.isRunning())
    const result = await waiting.kill()
    assertExit(result, 130)
    assert.equal(result.report.blockers[0].title, 'Deployment/web')
  })

  scene('holds the window while a neighbour on the same watch flaps', async ({namespace, start}) => {
    const [noisy] = await Promise.all(
      ['noisy', 'a', 'b', 'c'].map((name) => plane.api.create(readyDeployment(namespace, name))),
    )
    const waiting = start('wait deploy a b c --stable-for 2s')
    for (let flips = 0; waiting.isRunning() && flips < 50_000; flips++)
      await plane.api.patchStatus(noisy, deploymentStatus(flips % 2))
    assertExit(await waiting.result, 0)
    assert.doesNotMatch(waiting.seen.stderr, /restart/)
  })

  for (const [fault, answer, message] of [
    [
      '503',
      (call) => call.reply(503, failure(503, 'Unavailable', 'etcd is down')),
      /could not list pods.*503: etcd is down/,
    ],
    ['silence', () => {}, /could not list pods.*answer/],
  ]) {
    scene(`says that ${fault} from the list of Pods hid the cause`, async ({relay, namespace, start}) => {
      await plane.api.create(unreadyDeployment(namespace, 'web'))
      relay.handle = (call) => (lists('pods')(call) ? answer(call) : call.pass())
      const result = await start('validate deploy/web --request-timeout 4s').result
      assertExit(result, 1)
      assert.match(result.report.advisories.map((advisory) => advisory.message).join(), message)
    })
  }

  scene('stops at a continue token that repeats', async ({relay, start}) => {
    relay.handle = (call) => call.reply(200, {metadata: {continue: 'again'}, items: []})
    const result = await start('validate deploy').result
    assertExit(result, 4)
    assert.match(result.report.message, /repeats a continue token/)
    assert.ok(relay.requests.length <= 3)
  })

  describe('known by name', () => {
    /** The resolver is replaced in the plugin and in its children, so that no query leaves this machine. */
    function runResolving(source, args, server) {
      const preload = plane.write(`resolver-${server.port}.cjs`, `require('node:dns').lookup = ${source}`)
      const kubeconfig = plane.writeKubeconfig({cluster: {server: server.origin, 'tls-server-name': 'localhost'}})
      return plane.run(args, {kubeconfig, env: {NODE_OPTIONS: `--require ${preload}`}})
    }

    before(function () {
      if (process.env.READINESS_BIN) this.skip()
    })

    globalThis.it('is reached, or its failed look-up is named', async () => {
      const server = new URL(`https://api.test:${plane.port}`)
      const found = `(host, {all}, done) => all ? done(null, [{address: '127.0.0.1', family: 4}]) : done(null, '127.0.0.1', 4)`
      assertExit(await runResolving(found, 'validate namespace/default', server), 0)
      const absent = `(host, options, done) => done(Object.assign(new Error('no ' + host), {code: 'ENOTFOUND'}))`
      const {report} = await runResolving(absent, 'validate namespace/default -o json', server)
      assert.match(`${report.blockers[0].reason} ${report.message}`, /^DNSFailure .*no api.test/)
    })

    globalThis.it('does not hold the process when its look-up never ends', async () => {
      // Opening a pipe that has no writer blocks a thread of the pool, as the system's resolver does.
      const pipe = join(temporaryFolder(), 'pipe')
      execFileSync('mkfifo', [pipe])
      const hanging = `() => require('node:fs').open(${JSON.stringify(pipe)}, () => {})`
      const server = new URL(`https://api.test:${await reservePort()}`)
      assertExit(await runResolving(hanging, 'wait namespace/default --timeout 1s', server), 4)
    })
  })
})
