import assert from 'node:assert/strict'
import {assertExit, crd, deployment, podTemplate, sharedPlane, sideBySide, until} from '../support/index.js'
import {createUser} from '../support/users.js'
import {application, COMMIT, kustomization} from '../unit/gitops/objects.js'

const FLUX = 'kustomize.toolkit.fluxcd.io'

describe('what a deploy stands for', () => {
  const it = sideBySide()
  let plane, api

  before(async () => {
    ;({api} = plane = await sharedPlane())
    const applications = crd('argoproj.io', 'Application')
    applications.spec.versions[0].name = 'v1alpha1'
    await Promise.all([crd(FLUX, 'Kustomization'), applications].map((definition) => api.installCrd(definition)))
  })

  const within = (namespace, object) => ({...object, metadata: {...object.metadata, namespace}})

  it('waits for the commit, and then for the pods of a Kustomization that holds itself', async () => {
    const namespace = await api.namespace()
    const web = await api.create(deployment(namespace, 'web', {image: 'example.test/web:crash'}))
    const secret = await api.create({apiVersion: 'v1', kind: 'Secret', metadata: {namespace, name: 'db'}})
    const members = [web, secret, within(namespace, kustomization('apps'))]
    const apps = await api.create(within(namespace, kustomization('apps', members)))
    const target = `kustomization/apps -n ${namespace} -o json`

    const waiting = plane.start(`wait ${target} --revision 0123abc --fail-after 1h`)
    await waiting.untilStderr(/not yet at revision 0123abc/)
    await api.patchStatus(apps, {lastAppliedRevision: `main@sha1:${COMMIT}`})
    await waiting.untilStderr(/CrashLoopBackOff/)
    assertExit(await plane.run(`validate ${target} --fail-after 0`), 3)

    const {token} = await createUser(api, [{apiGroups: [FLUX], resources: ['*'], verbs: ['list']}], namespace)
    const blind = await plane.run(`validate ${target} --token ${token}`)
    assertExit(blind, 0)
    assert.match(
      blind.report.advisories.map(({message}) => message).join(),
      /get deployments.apps.*get secrets/,
      blind.stdout,
    )

    await plane.kubelet.set(namespace, 'run')
    assertExit(await waiting.result, 0)
  })

  it('explains an Application down to the logs of its Pod', async () => {
    const namespace = await api.namespace()
    const web = await api.create(deployment(namespace, 'web', {image: 'example.test/web:crash'}))
    await api.create(within(namespace, application('shop', [web], {health: 'Progressing'})))
    const result = await plane.run(`wait applications.argoproj.io/shop -n ${namespace} --fail-after 0 -o json`)
    assertExit(result, 3)
    assert.deepEqual(
      result.report.blockers.map(({ref, logs}) => [ref.kind, logs.at(-1)]),
      [['Pod', 'fatal: cannot open the database']],
    )
  })

  it('takes the outcome of a Job that has expired from its Events', async () => {
    const namespace = await api.namespace()
    const job = (name, image) => {
      const template = podTemplate(name, {image, podSpec: {restartPolicy: 'Never'}})
      const spec = {ttlSecondsAfterFinished: 0, backoffLimit: 0, template}
      return {apiVersion: 'batch/v1', kind: 'Job', metadata: {namespace, name}, spec}
    }
    const wait = (manifest, timeout = '1m') =>
      plane.run(`wait -f - --timeout ${timeout} -o json`, {stdin: JSON.stringify(manifest)})
    const jobs = [job('good', 'example.test/job:complete'), job('bad', 'example.test/job:crash')]
    await Promise.all(jobs.map((each) => api.create(each)))
    await until(async () => (await api.list({apiVersion: 'batch/v1', kind: 'Job', namespace})).length === 0)
    assertExit(await wait(jobs[0]), 0)
    assertExit(await wait(jobs[1]), 3)
    const untold = await wait(job('untold'), '0')
    assertExit(untold, 5)
    assert.match(untold.report.message, /ttlSecondsAfterFinished.*--exclude job\/untold/)
  })
})
