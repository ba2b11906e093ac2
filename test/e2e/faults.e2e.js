import assert from 'node:assert/strict'
import {assertExit, barePlane, crd, sideBySide, startPlane, uniqueName, until} from '../support/index.js'
import {failure, withRelay} from '../support/relay.js'
import {deploymentStatus, readyDeployment, unreadyDeployment} from '../support/settled.js'

const HTML = '<html><head><title>Sign in</title></head><body>Sign in to go on</body></html>'
const PATIENT = '--timeout 120s --interval 500ms'
const SHORT_SECONDS = 4
// Nothing but the deadline can end a request, so a wait that overlooks it never ends.
const SHORT = `--timeout ${SHORT_SECONDS}s --request-timeout 1h`

const isList = ({path, isWatch}) => path.endsWith('/deployments') && !isWatch
const isWatch = ({path, isWatch}) => path.endsWith('/deployments') && isWatch
const throttle = (call, seconds) => call.reply(429, failure(429, 'TooManyRequests'), {'retry-after': seconds})
const rule = (verbs, more) => ({apiGroups: ['apps'], resources: ['deployments'], verbs, ...more})

/** A busy loop makes dozens of requests a second. */
function assertCalm({requests}) {
  const seconds = requests.length > 0 ? (requests.at(-1).at - requests[0].at) / 1000 : 0
  assert.ok(requests.length <= 20 + 6 * seconds, `${requests.length} requests in ${seconds}s`)
}

function assertUnknown(result, reason, message = /./) {
  assertExit(result, 4)
  assert.equal(result.report.blockers[0].reason, reason, result.stdout)
  assert.match(result.report.message, message)
}

function assertEndedByDeadline({report}) {
  assert.equal(report.outcome, 'timeout')
  assert.ok(report.elapsedSeconds >= SHORT_SECONDS - 0.1)
}

describe('faults between the plugin and the API server', () => {
  const it = sideBySide({concurrency: 6})
  let plane

  before(async () => (plane = await barePlane()))

  /** Gives the body a relay and a Deployment `web` of its own, and checks afterwards that there was no busy loop. */
  const scene = (build, body) => () =>
    withRelay(plane, async (relay) => {
      const namespace = await plane.api.namespace()
      const web = await plane.api.create(build(namespace, 'web'))
      const start = (args, user) =>
        plane.start(`${args} -o json`, {kubeconfig: relay.writeKubeconfig({namespace, user})})
      await body({
        relay,
        namespace,
        start,
        run: (args, user) => start(args, user).result,
        becomeReady: () => plane.api.patchStatus(web, deploymentStatus(1)),
        watched: () => until(() => relay.watches.find(isWatch)),
      })
      assertCalm(relay)
    })
  const whenReady = (title, body) => it(title, scene(readyDeployment, body))
  const whenPending = (title, body) => it(title, scene(unreadyDeployment, body))

  // The longest cases come first.

  it('waits for a real API server to start, outlasts its restart, and sees past a dead aggregated API', async () => {
    const own = await startPlane({apiDown: true})
    try {
      const waiting = own.start(`wait deploy/web ${PATIENT}`)
      await waiting.untilStderr(/refused the connection/)
      await own.startApi()
      const web = await own.api.create(unreadyDeployment('default', 'web'))
      await waiting.untilStderr(/web pending/)
      await own.stopApi()
      await waiting.untilStderr(/web unknown/)
      await own.startApi()
      await own.api.patchStatus(web, deploymentStatus(1))
      assertExit(await waiting.result, 0)

      await own.api.installCrd(crd('living.test', 'Widget'))
      const service = {namespace: 'default', name: 'absent'}
      await own.api.create({
        apiVersion: 'apiregistration.k8s.io/v1',
        kind: 'APIService',
        metadata: {name: 'v1.dead.test'},
        spec: {group: 'dead.test', version: 'v1', service, groupPriorityMinimum: 100, versionPriority: 100},
      })
      const dead = await until(async () => {
        const result = await own.run('validate gadgets.dead.test/one -o json')
        return result.code !== 5 && result
      })
      assertUnknown(dead, 'DiscoveryFailed', /v1.dead.test/)
      assertExit(await own.run('validate widgets/one'), 5)
      assertExit(await own.run('validate deploy/web'), 0)
    } finally {
      await own.stop()
    }
  })

  whenPending('passes although its watch is half open', async ({relay, start, watched, becomeReady}) => {
    const waiting = start(`wait deploy/web ${PATIENT}`)
    await watched()
    relay.halfOpen()
    await becomeReady()
    assertExit(await waiting.result, 0)
  })

  whenReady('does not trust a silent watch for the stability window', async ({relay, namespace, start}) => {
    relay.handle = async (call) => {
      if (call.isWatch) return call.response.writeHead(200).flushHeaders()
      if (relay.requests.filter(isList).length === 2)
        await plane.api.patchStatus(readyDeployment(namespace, 'web'), deploymentStatus(0))
      return call.pass()
    }
    const waiting = start('wait deploy/web --stable-for 1s --timeout 120s --interval 30s')
    await waiting.untilStderr(/web pending/)
    assertExit(await waiting.kill(), 130)
  })

  whenReady('shows an outage in progress, and starts the stability window again', async ({relay, start, watched}) => {
    const waiting = start(`wait deploy/web --stable-for 4s ${PATIENT}`)
    await watched()
    await relay.stop()
    await waiting.untilStderr(/web unknown ConnectionRefused/)
    const healedAt = Date.now()
    await relay.heal()
    assertExit(await waiting.result, 0)
    assert.ok(relay.requests.findLast(isList).at - healedAt >= 4000)
  })

  whenReady('takes a frozen spell for an outage', async ({relay, start, watched}) => {
    const waiting = start(`wait deploy/web --stable-for 3s ${PATIENT} --request-timeout 1s`)
    await watched()
    relay.handle = () => {}
    await waiting.untilStderr(/web unknown NoAnswer/)
    const healedAt = Date.now()
    await relay.heal()
    assertExit(await waiting.result, 0)
    assert.ok(relay.requests.findLast(isList).at - healedAt >= 3000)
  })

  whenReady('starts the stability window again when a watch is cut', async ({relay, start}) => {
    let cutAt
    // With no poll due, the next list is the one that would end the wait.
    relay.handle = (call) => {
      if (cutAt || !isList(call) || !relay.watches.some(isWatch)) return call.pass()
      cutAt = Date.now()
      relay.cut()
    }
    const waiting = start('wait deploy/web --stable-for 4s --timeout 120s --interval 1m')
    assertExit(await waiting.result, 0)
    assert.ok(relay.requests.findLast(isList).at - cutAt >= 4000)
  })

  whenReady('ends at the deadline when the server is frozen from the start', async ({relay, run}) => {
    relay.freeze()
    const result = await run(`wait deploy/web ${SHORT}`)
    assertUnknown(result, 'NoAnswer', new RegExp(relay.server))
    assertEndedByDeadline(result)
  })

  whenReady('gives up one look at a frozen server by --request-timeout', async ({relay, run}) => {
    relay.freeze()
    assertUnknown(await run('validate deploy/web --request-timeout 300ms'), 'NoAnswer', /within 300ms/)
  })

  whenPending('is unknown when the server freezes mid-wait', async ({relay, run}) => {
    relay.handle = (call) => (call.isWatch ? relay.freeze() : call.pass())
    assertUnknown(await run('wait deploy/web --timeout 7s'), 'NoAnswer')
  })

  whenPending('gives the last observation and its age when the API is lost for good', async ({relay, run}) => {
    relay.handle = (call) => (call.isWatch ? relay.stop() : call.pass())
    const result = await run('wait deploy/web --timeout 7s')
    assertUnknown(result, 'ConnectionRefused')
    assert.equal(result.report.lastObservation.state, 'pending')
    assert.ok(result.report.lastObservation.ageSeconds > 0)
  })

  const event = (type, object) => `${JSON.stringify({type, object})}\n`
  const badWatches = {
    'ends at once': (call) => call.reply(200),
    'has expired': (call) => call.reply(200, event('ERROR', failure(410, 'Expired'))),
    'is refused with 410': (call) => call.reply(410, failure(410, 'Gone')),
    'is cut inside an event': ({response}) => response.write('{"type":"MODIFIED","obj', () => response.destroy()),
    'gets an HTML page': (call) => call.reply(200, HTML, {'content-type': 'text/html'}),
  }
  for (const [what, answer] of Object.entries(badWatches)) {
    whenPending(`passes when every watch ${what}`, async ({relay, start, becomeReady}) => {
      relay.handle = (call) => (isWatch(call) ? answer(call) : call.pass())
      const waiting = start(`wait deploy/web --stable-for 1s ${PATIENT}`)
      await until(() => relay.requests.filter(isWatch).length >= 2)
      await becomeReady()
      assertExit(await waiting.result, 0)
    })
  }

  const badAnswers = {
    503: ['ServerError', /503: etcd is down/, (call) => call.reply(503, failure(503, 'Unavailable', 'etcd is down'))],
    "a proxy's error page": ['ServerError', /502: an HTML page/, (call) => call.reply(502, HTML)],
    "a proxy's login page": ['BadResponse', /HTML page titled "Sign in"/, (call) => call.reply(200, HTML)],
    "a proxy's 404 page": ['BadResponse', /404/, (call) => call.reply(404, HTML)],
    'a redirect': ['BadResponse', /redirect.*\/login/, (call) => call.reply(302, '', {location: '/login'})],
    'truncated JSON': ['BadResponse', /truncated/, async (call) => call.reply(200, (await call.fetch()).slice(0, -9))],
    'other JSON': ['BadResponse', /API server/, (call) => call.reply(200, {ok: true})],
    'a hang-up': ['ConnectionClosed', /closed the connection/, (call) => call.response.destroy()],
  }
  for (const [what, [reason, message, answer]] of Object.entries(badAnswers)) {
    whenReady(`names ${what} in a wait, and passes once it stops`, async ({relay, start}) => {
      relay.handle = answer
      const waiting = start(`wait deploy/web ${PATIENT}`)
      await waiting.untilStderr(new RegExp(`unknown ${reason}: .*${message.source}`))
      await relay.heal()
      assertExit(await waiting.result, 0)
    })
  }

  whenReady('rides out a burst of 5xx in one look', async ({relay, run}) => {
    relay.handle = (call) => (relay.requests.length <= 2 ? call.reply(500, failure(500, 'InternalError')) : call.pass())
    assertExit(await run('validate deploy/web'), 0)
  })

  whenReady('waits as long as Retry-After asks', async ({relay, run}) => {
    relay.handle = (call) => (relay.requests.length === 1 ? throttle(call, 2) : call.pass())
    assertExit(await run('validate deploy/web'), 0)
    assert.ok(relay.requests[1].at - relay.requests[0].at >= 1950)
  })

  whenPending('waits as long as Retry-After asks of a watch', async ({relay, start, becomeReady}) => {
    relay.handle = (call) => (isWatch(call) ? throttle(call, 2) : call.pass())
    const waiting = start(`wait deploy/web ${PATIENT}`)
    await until(() => relay.requests.filter(isWatch).length >= 2)
    await becomeReady()
    assertExit(await waiting.result, 0)
    const [first, second] = relay.requests.filter(isWatch)
    assert.ok(second.at - first.at >= 1950)
  })

  whenReady('never takes a strange answer for a deletion', async ({relay, run}) => {
    const answers = [
      (call) => call.reply(200, {items: 'none'}),
      (call) => call.reply(isList(call) ? 403 : 200, {ok: true}),
    ]
    for (const answer of answers) {
      relay.handle = answer
      assertUnknown(await run('wait deploy/web --for delete --timeout 0'), 'BadResponse')
    }
  })

  whenReady('ends at the deadline although Retry-After reaches past it', async ({relay, run}) => {
    relay.handle = (call) => throttle(call, 3600)
    const result = await run(`wait deploy/web ${SHORT}`)
    assertUnknown(result, 'Throttled')
    assertEndedByDeadline(result)
    assert.equal(relay.requests.length, 1)
  })

  whenReady('starts a list again when a page has expired', async ({relay, namespace, run}) => {
    await plane.api.create(unreadyDeployment(namespace, 'worker'))
    let expiries = 1
    relay.handle = (call) => {
      if (call.query.has('continue') && expiries-- > 0) return call.reply(410, failure(410, 'Expired'))
      call.query.set('limit', 1)
      return call.pass(`${call.path}?${call.query}`)
    }
    const result = await run('validate deploy --all')
    assertExit(result, 1)
    assert.equal(result.report.findings.length, 2)
    expiries = Infinity
    assertUnknown(await run('validate deploy --all'), 'ServerError', /410/)
  })

  whenReady('follows a kind whose CRD is replaced by another version', async ({namespace, start}) => {
    const group = `${uniqueName('replaced')}.test`
    const widget = (version, status) => ({
      apiVersion: `${group}/${version}`,
      kind: 'Widget',
      metadata: {namespace, name: 'one'},
      status: {conditions: [{type: 'Ready', status}]},
    })
    const definition = crd(group, 'Widget')
    await plane.api.installCrd(definition)
    await plane.api.create(widget('v1', 'False'))
    const waiting = start(`wait widgets.${group}/one --timeout 120s --interval 1s`)
    await waiting.untilStderr(/one pending/)
    await plane.api.delete(definition)
    await until(async () => !(await plane.api.get(definition)))
    await waiting.untilStderr(/one missing/)
    definition.spec.versions[0].name = 'v2'
    await plane.api.installCrd(definition)
    await plane.api.create(widget('v2', 'True'))
    assertExit(await waiting.result, 0)
  })

  const roles = {
    'only get': [rule(['get'])],
    'get on one name': [rule(['get'], {resourceNames: ['web']})],
    'no watch': [rule(['get', 'list'])],
    'one namespace, without Pods or Events': [rule(['get', 'list', 'watch'])],
  }
  for (const [what, rules] of Object.entries(roles)) {
    whenPending(`passes with a role that has ${what}`, async ({namespace, start, becomeReady}) => {
      const {token} = await plane.user(rules, {namespace})
      const waiting = start('wait deploy/web --timeout 120s --interval 1s', {token})
      await waiting.untilStderr(/web pending/)
      await becomeReady()
      assertExit(await waiting.result, 0)
    })
  }

  whenPending('keeps the verdict without Pods, and says which right would explain more', async ({namespace, run}) => {
    const {token} = await plane.user([rule(['list'])], {namespace})
    const result = await run('validate deploy/web', {token})
    assertExit(result, 1)
    assert.match(result.stdout, /list (pods|replicasets)/)
    assertUnknown(await run('validate deploy -A', {token}), 'Forbidden', /list deployments.apps/)
  })

  whenReady('ends one look at once on a lasting 401', async ({relay, run}) => {
    assertUnknown(await run('validate deploy/web', {token: 'wrong'}), 'Unauthorized')
    assert.equal(relay.requests.length, 1)
  })

  whenReady(
    'ends one look at once on 403, while a wait says so and outlasts it',
    async ({relay, namespace, run, start}) => {
      const {name, token} = await plane.user([rule(['create'])], {namespace})
      assertUnknown(await run('validate deploy/web', {token}), 'Forbidden')
      assert.ok(relay.requests.length <= 2)
      const waiting = start(`wait deploy/web ${PATIENT}`, {token})
      await waiting.untilStderr(/unknown Forbidden/)
      const role = {apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role', namespace, name: name.split(':').at(-1)}
      await plane.api.patch(role, {rules: [rule(['get'])]})
      assertExit(await waiting.result, 0)
    },
  )
})
