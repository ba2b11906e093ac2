import {parseApiVersion, refOf} from '../../../src/model/object.ts'

export const COMMIT = '0123abcd'.repeat(5)

function flux(apiVersion, kind, name, members, {ready = 'True', reason, spec, status} = {}) {
  const entries = members.map(({apiVersion, kind, metadata}) => {
    const {group, version} = parseApiVersion(apiVersion)
    return {id: [metadata.namespace ?? '', metadata.name.replaceAll(':', '__'), group, kind].join('_'), v: version}
  })
  const conditions = [{type: 'Ready', status: ready, reason, message: reason}]
  return {
    ...{apiVersion, kind, metadata: {namespace: 'shop', name}, spec: {...spec}},
    status: {conditions, inventory: {entries}, ...status},
  }
}

export const kustomization = (name, members = [], options = {}) =>
  flux('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, members, options)

export const helmRelease = (name, members = [], options = {}) =>
  flux('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, members, options)

export function application(name, members = [], {health = 'Healthy', sync, destination, resource, status} = {}) {
  const resources = members
    .map(refOf)
    .map(({apiVersion, ...ref}) => ({...parseApiVersion(apiVersion), ...ref, status: 'Synced', ...resource}))
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: {namespace: 'shop', name},
    spec: {destination: destination ?? {server: 'https://kubernetes.default.svc'}},
    status: {health: {status: health}, sync: {status: 'Synced', ...sync}, resources, ...status},
  }
}
