import assert from 'node:assert/strict'
import {once} from 'node:events'
import {createServer} from 'node:net'

import {assertExit, barePlane, sharedPlane, sideBySide, uniqueName} from '../support/index.js'
import {configMap, unreadyDeployment} from '../support/settled.js'

describe('a fleet of contexts', () => {
  const it = sideBySide()
  const sockets = []
  let planes, frozen, kubeconfig

  before(async () => {
    planes = {east: await barePlane(), west: await sharedPlane()}
    frozen = createServer((socket) => sockets.push(socket.on('error', () => {}))).listen(0, '127.0.0.1')
    await once(frozen, 'listening')
    const sites = {...planes, frozen: {...planes.east, server: `https://127.0.0.1:${frozen.address().port}`}}
    const named = (field, make) => Object.entries(sites).map(([name, site]) => ({name, [field]: make(site, name)}))
    const config = {
      clusters: named('cluster', ({server, ca}) => ({server, 'certificate-authority-data': btoa(ca)})),
      users: named('user', ({token}) => ({token})),
      contexts: named('context', (_, name) => ({cluster: name, user: name})),
    }
    kubeconfig = planes.east.write('fleet.json', JSON.stringify(config))
  })

  after(() => {
    for (const socket of sockets) socket.destroy()
    frozen?.close()
  })

  async function namespaceInBoth() {
    const name = uniqueName('fleet')
    await Promise.all(
      Object.values(planes).map(({api}) => api.create({apiVersion: 'v1', kind: 'Namespace', metadata: {name}})),
    )
    return name
  }
  const states = ({report}) => report.findings.map(({cluster, state}) => `${cluster} ${state}`)

  it('passes when the last cluster is ready', async () => {
    const ns = await namespaceInBoth()
    await planes.east.api.create(configMap(ns, 'flag'))
    const wait = planes.east.start(`wait cm/flag -n ${ns} --contexts east,west -o json`, {kubeconfig})
    await wait.untilStderr(/west.*missing/)
    await planes.west.api.create(configMap(ns, 'flag'))
    const result = await wait.result
    assertExit(result, 0)
    assert.deepEqual(states(result), ['east ready', 'west ready'])
  })

  it('reports on the living while a frozen cluster says nothing', async () => {
    const ns = await namespaceInBoth()
    await Promise.all(Object.values(planes).map(({api}) => api.create(configMap(ns, 'flag'))))
    const wait = planes.east.start(`wait cm/flag -n ${ns} --all-contexts -o json`, {kubeconfig})
    await wait.untilStderr(/./)
    assertExit(await planes.east.run(`wait cm/flag -n ${ns} --all-contexts --min-ready 2`, {kubeconfig}), 0)
    const result = await wait.kill()
    assert.deepEqual(states(result), ['east ready', 'frozen unknown', 'west ready'])
    assert.equal(result.report.blockers[0].cluster, 'frozen')
  })

  it("explains each cluster's findings from that cluster", async () => {
    const ns = await namespaceInBoth()
    await planes.east.api.create(unreadyDeployment(ns, 'web'))
    const broken = unreadyDeployment(ns, 'web')
    broken.spec.template.spec.containers[0].image = 'example.test/web:unpullable'
    await planes.west.api.create({...broken, status: undefined})
    const wait = planes.east.start(`wait deploy/web -n ${ns} --contexts east --contexts west -o json`, {kubeconfig})
    await wait.untilStderr(/web:unpullable/)
    const {report} = await wait.kill()
    const pulls = report.blockers.filter(({message}) => message.includes('unpullable'))
    assert.deepEqual(
      pulls.map(({cluster}) => cluster),
      ['west'],
    )
  })

  it('applies --strict, and --min-ready of a selection, within each cluster', async () => {
    const ns = await namespaceInBoth()
    await planes.east.api.create(configMap(ns, 'flag'))
    const validate = (line) => planes.east.run(`validate ${line} -n ${ns} --contexts east,west`, {kubeconfig})
    assertExit(await validate('cm --field-selector metadata.name=flag --min-ready 1'), 1)
    assertExit(await validate('cm/absent --strict'), 5)
  })

  it('refuses a context that the kubeconfig lacks', async () => {
    assertExit(await planes.east.run('validate --contexts east,nort', {kubeconfig}), 2)
  })
})
