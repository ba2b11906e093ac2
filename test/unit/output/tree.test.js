import assert from 'node:assert/strict'
import fc from 'fast-check'
import stringWidth from 'string-width'
import {render} from '../../../src/output/render.ts'
import {blocker, cellsOf, crashingReport, found, many, reportOf, VIEW} from './reports.js'

const tree = (report, view) => render(report, 'tree', {...VIEW, ...view})

async function rows(findings, view) {
  return cellsOf((await tree(reportOf(findings), view)).split('\n\n')[0]).slice(1)
}

const stuckOn = (causes) => found('Job/j', 'pending', {reason: 'Running', causes})

describe('the tree', () => {
  it('opens what is not ready, folds alike Pods, and gives logs and hint once', async () => {
    const expected = `\
NAME                STATE    REASON            SINCE  MESSAGE
Deployment/web      pending  RollingOut        4m     0 of 2 available
└─ReplicaSet/web-1  pending  ScalingUp         4m
  └─2 Pods...       pending  CrashLoopBackOff  4m     container app exits with code 7
        | no database
      Next: kubectl logs a -n shop
Service/web         ready    Fine

Not ready after 5m: Deployment/web: container app exits with code 7.
`
    assert.equal(await tree(crashingReport()), expected)
  })

  it('keeps a healthy target to one line, unless it is the only one', async () => {
    const healthy = found('Cluster/a', 'ready', {parts: [found('Workers', 'ready', {causes: [found('Machine/m')]})]})
    assert.deepEqual(await rows([healthy, found('Cluster/b')]), ['Cluster/a|ready|Fine', 'Cluster/b|ready|Fine'])
    assert.deepEqual(await rows([healthy]), [
      'Cluster/a|ready|Fine',
      '└─Workers|ready|Fine',
      '  └─Machine/m|ready|Fine',
    ])
  })

  it('keeps advisories and conditions in sight under a healthy target', async () => {
    const conditions = [{type: 'Ready', status: 'True'}]
    const parts = [found('Pod/a', 'ready', {conditions}), found('Pod/b', 'ready', {conditions}), found('Pod/c')]
    parts.push(found('skew', 'pending', {advisory: true}))
    assert.deepEqual((await rows([found('Job/other'), found('Job/j', 'ready', {parts})])).slice(2), [
      '├─Pod/a|ready|Fine',
      '│ └─condition Ready|True',
      '├─Pod/b|ready|Fine',
      '│ └─condition Ready|True',
      '└─skew|advisory|Stuck',
    ])
  })

  it('gives a row to each way of being broken, and lists those that a crowd leaves out', async () => {
    const pods = many(23, (n) => found(`Pod/p${n}`, 'pending', {message: `cannot pull image-${n}.`}))
    const text = await tree(reportOf([stuckOn(pods)], {blockers: pods.map((pod) => blocker(pod))}))
    assert.ok(cellsOf(text).includes('└─3 others|pending'), text)
    for (const {message} of pods) assert.equal(text.split(message).length, 2)
    assert.equal((await rows([stuckOn(pods)], {grouping: false})).length, 24)
  })

  it('draws a problem once, under its workload, with the worst first', async () => {
    const pod = found('Pod/a', 'pending', {message: 'crashes'})
    const web = found('Deployment/web', 'pending', {replicas: {ready: 0}, message: '0 of 1', causes: [pod]})
    const findings = [
      found('Job/ok'),
      pod,
      found('Service/web', 'pending', {causes: [pod]}),
      web,
      found('Job/j', 'failed'),
    ]
    assert.deepEqual(await rows(findings), [
      'Job/j|failed|Stuck',
      'Deployment/web|pending|Stuck|0 of 1',
      '└─Pod/a|pending|Stuck|crashes',
      'Service/web|pending|Stuck|see Pod/a',
      'Job/ok|ready|Fine',
    ])
    assert.equal((await rows(findings, {grouping: false})).length, 7)
  })

  it('leaves out a message that only quotes the rows below it', async () => {
    const parts = [found('Service/a', 'pending', {message: 'down'})]
    const route = (message) => [found('Ingress/i', 'pending', {message, parts})]
    assert.equal((await rows(route('Service/a: down')))[0], 'Ingress/i|pending|Stuck')
    assert.match((await rows(route('no address; Service/a: down')))[0], /no address/)
  })

  it('shows the Node under folded Pods once', async () => {
    const causes = [found('Node/n', 'pending', {namespace: '', reason: 'NotReady'})]
    const lines = await rows([stuckOn(many(40, (n) => found(`Pod/p${n}`, 'pending', {message: 'lost', causes})))])
    assert.deepEqual(lines.slice(1), ['└─40 Pods...|pending|Stuck|lost', '  └─Node/n|pending|NotReady'])
  })

  it('does not fold siblings whose causes differ only further down', async () => {
    const set = (name, reason) =>
      found(`ReplicaSet/${name}`, 'pending', {
        causes: [found(`Pod/${name}`, 'pending', {causes: [found(`Node/${name}`, 'pending', {reason})]})],
      })
    const lines = await rows([stuckOn([set('a', 'NotReady'), set('b', 'NetworkUnavailable')])])
    assert.equal(lines.filter((line) => line.includes('ReplicaSet/')).length, 2)
  })

  it('does not fold a Pod that has a cause of its own with those that have none', async () => {
    const causes = [found('Node/n', 'pending', {namespace: '', reason: 'NotReady'})]
    const pods = many(3, (n) => found(`Pod/p${n}`, 'pending', {message: 'lost', causes: n ? [] : causes}))
    const names = (await rows([stuckOn(pods)])).map((line) => line.split('|')[0])
    assert.deepEqual(names, ['Job/j', '├─Pod/p0', '│ └─Node/n', '└─2 Pods...'])
  })

  it("hides a child that repeats its parent, and a Machine's ready causes, unless asked to echo", async () => {
    const machine = found('Machine/m', 'pending', {
      causes: [found('AWSMachine/m', 'pending'), found('KubeadmConfig/m')],
    })
    machine.ref.apiVersion = 'cluster.x-k8s.io/v1beta2'
    assert.equal((await rows([machine])).length, 1)
    assert.equal((await rows([machine], {echo: true})).length, 3)
  })

  it('adds SEVERITY and REPLICAS where a row has them, and keeps such controllers apart', async () => {
    const parts = ['a', 'b'].map((name) =>
      found(`MachinePool/${name}`, 'pending', {severity: 'Warning', replicas: {ready: 1, desired: 3}}),
    )
    const lines = cellsOf(await tree(reportOf([stuckOn(parts)])))
    assert.equal(lines[0], 'NAME|STATE|REASON|SEVERITY|REPLICAS|SINCE|MESSAGE')
    assert.deepEqual(lines.slice(2, 4), [
      '├─MachinePool/a|pending|Stuck|Warning|1/3',
      '└─MachinePool/b|pending|Stuck|Warning|1/3',
    ])
  })

  it('gives the next step for an advisory once, however many branches it is under', async () => {
    const node = found('Node/n', 'pending', {advisory: true, message: 'cordoned', hint: 'kubectl describe node n'})
    const targets = ['Job/a', 'Job/b'].map((title) => found(title, 'pending', {causes: [node]}))
    assert.equal((await tree(reportOf(targets))).match(/Next: /g).length, 1)
  })

  it('carries its lines past a wrapped message', async () => {
    const message = 'one two three four five six seven eight nine ten'
    const report = reportOf([stuckOn([found('Pod/a', 'pending', {message}), found('Secret/s', 'missing')])])
    assert.match(await tree(report, {width: 70}), /^├─Pod\/a .* one two .*\n│ +\w[\w ]* ten\n└─Secret/m)
    assert.match(await tree(report, {width: 50}), /^├─Pod\/a .*Stuck\n│ +one two .*\n│ +ten\n└─Secret/m)
  })

  it('puts only the messages that do not fit under their rows', async () => {
    const pods = ['short', 'far too long to stand beside its row'].map((message) =>
      found(`Job/${message.length}`, 'pending', {message}),
    )
    const drawn = await tree(reportOf(pods), {width: 50})
    assert.match(drawn, /^Job\/5 +pending +Stuck +short\nJob\/36 +pending +Stuck\n +far too long/m)
  })

  it('aligns the columns after wide characters', async () => {
    const lines = (await tree(reportOf([found('Role/管理者'), found('Role/admin')]))).split('\n').slice(1, 3)
    assert.deepEqual(
      lines.map((line) => stringWidth(line.slice(0, line.indexOf('ready')))),
      [13, 13],
    )
  })

  it('fits any width from 50 columns up, and drops no character', async () => {
    const text = fc.string({
      unit: fc.constantFrom('Z', 'Z', 'Z', ' ', '界', '🚀', 'Z\u0301'),
      maxLength: 150,
      size: 'max',
    })
    const count = (within) => within.normalize('NFD').match(/[Z界🚀]/gu)?.length ?? 0
    const fits = async (name, reason, message, width) => {
      const pod = found(`Pod/p${name}`, 'pending', {reason, message})
      const drawn = await tree(reportOf([stuckOn([stuckOn([pod])])], {message}), {width})
      for (const line of drawn.split('\n')) assert.ok(stringWidth(line) <= width, drawn)
      assert.equal(count(drawn), count(name + reason + message + message))
    }
    await fc.assert(fc.asyncProperty(text, text, text, fc.integer({min: 50, max: 200}), fits), {seed: 1, numRuns: 60})
  })
})
