import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {symlinkSync} from 'node:fs'
import {delimiter, dirname, join} from 'node:path'
import {promisify} from 'node:util'

import * as support from '../support/index.js'
import {readyDeployment} from '../support/settled.js'

const {barePlane, crd, findKubectl, orSkip, PLUGIN_COMMAND, pluginEnvironment, reservePort, sideBySide} = support

describe('completion, through kubectl', () => {
  const it = sideBySide()
  let plane, ns, kubectl

  before(async () => {
    plane = await barePlane()
    ns = await plane.api.namespace('tab')
    await Promise.all(['web', 'worker', 'db'].map((name) => plane.api.create(readyDeployment(ns, name))))
    await plane.api.installCrd(crd('completion.test', 'Sprocket'))
    const [program, folder] = [await orSkip(findKubectl()), support.temporaryFolder()]
    symlinkSync(PLUGIN_COMMAND.at(-1), join(folder, 'kubectl-readiness'))
    const env = {PATH: [folder, dirname(process.execPath)].join(delimiter)}
    kubectl = (args, kubeconfig = plane.kubeconfig) =>
      promisify(execFile)(program, args, {env: pluginEnvironment({kubeconfig, env})})
    await kubectl(['readiness', 'completion', 'install'])
  })

  async function offered(line, kubeconfig) {
    const {stdout, stderr} = await kubectl(['__complete', 'readiness', ...line.split(' ')], kubeconfig)
    assert.match(stderr, /^((\[Debug\]|Completion ended) .*\n)*$/, 'only kubectl itself speaks')
    return stdout
      .trim()
      .split('\n')
      .map((each) => each.split('\t')[0])
      .join(' ')
  }

  const cases = {
    w: 'wait :4',
    'certmanager ': 'check :4',
    'wait --timeo': '--timeout :4',
    'wait -o j': 'json jsonl junit :4',
    'wait --output=y': 'yaml :4',
    'wait --for c': 'create condition= cel= :4',
    'wait --context ': 'test :4',
    'wait -f ': ':0',
    'wait -n NS': 'NS :4',
    'describe sprock': 'sprockets.completion.test :4',
    'wait -n NS deploy/w': 'deploy/web deploy/worker :4',
    'wait deploy web --namespace=NS ': 'db worker :4',
  }
  for (const [line, expected] of Object.entries(cases)) {
    it(`offers "${expected}" after "${line}"`, async () => {
      // A lookup has a second, which a loaded machine can miss.
      const right = async () => (await offered(line.replace('NS', ns))) === expected.replace('NS', ns)
      await support.until(right, {timeoutMs: 15_000})
    })
  }

  it('is silent when the cluster is away, and still knows the built-in types', async () => {
    const away = plane.writeKubeconfig({cluster: {server: `https://127.0.0.1:${await reservePort()}`}})
    assert.equal(await offered('wait deploy/', away), ':4')
    assert.equal(await offered('wait statef', away), 'statefulsets :4')
  })
})
