import assert from 'node:assert/strict'
import {assertExit, barePlane, crd} from '../support/index.js'

describe('HNC', () => {
  let plane

  before(async () => {
    plane = await barePlane()
    for (const kind of ['SubnamespaceAnchor', 'HierarchyConfiguration']) {
      const definition = crd('hnc.x-k8s.io', kind)
      // As upstream, these have no status subresource.
      Object.assign(definition.spec.versions[0], {name: 'v1alpha2', subresources: undefined})
      await plane.api.installCrd(definition)
    }
  })

  const halt = {
    type: 'ActivitiesHalted',
    status: 'True',
    reason: 'ParentMissing',
    message: 'Parent "org" does not exist',
  }
  const CASES = [
    ['passes a leaf once it has an empty status', 'HierarchyConfiguration', {}, 0, /under namespace org/],
    ['fails on a halt', 'HierarchyConfiguration', {conditions: [halt]}, 3, /Parent "org" does not exist/],
    ['fails on a conflict', 'SubnamespaceAnchor', {status: 'Conflict'}, 3, /namespace a already exists/],
  ]

  for (const [title, kind, status, code, message] of CASES) {
    it(title, async () => {
      const metadata = {namespace: await plane.api.namespace(), name: 'a'}
      const object = await plane.api.create({
        apiVersion: 'hnc.x-k8s.io/v1alpha2',
        kind,
        metadata,
        spec: {parent: 'org'},
      })
      const waiting = plane.start(`wait ${kind}/a -n ${metadata.namespace} -o json`)
      await waiting.untilStderr(/HNC has not reported/)
      await plane.api.patchStatus(object, status)
      const result = await waiting.result
      assertExit(result, code)
      assert.match(result.report.findings[0].message, message)
    })
  }
})
