import {uniqueName} from './api.js'
import {until} from './until.js'

const RBAC = 'rbac.authorization.k8s.io'

export async function isAllowed(
  api,
  user,
  {apiGroups, resources, resourceNames, nonResourceURLs, verbs: [verb]},
  namespace,
) {
  const [resource, subresource] = resources?.[0].split('/') ?? []
  const attributes = nonResourceURLs
    ? {nonResourceAttributes: {verb, path: nonResourceURLs[0]}}
    : {resourceAttributes: {verb, group: apiGroups[0], resource, subresource, name: resourceNames?.[0], namespace}}
  const review = {apiVersion: 'authorization.k8s.io/v1', kind: 'SubjectAccessReview', spec: {user, ...attributes}}
  return (await api.create(review)).status.allowed
}

/** A service account with just these RBAC rules: in one namespace if that is given, otherwise everywhere. */
export async function createUser(api, rules, namespace) {
  const account = {name: uniqueName('user'), namespace: 'default'}
  const name = `system:serviceaccount:${account.namespace}:${account.name}`
  const stored = await api.create({apiVersion: 'v1', kind: 'ServiceAccount', metadata: account})
  const kind = namespace ? 'Role' : 'ClusterRole'
  const common = {apiVersion: `${RBAC}/v1`, metadata: {name: account.name, namespace}}
  await api.create({...common, kind, rules})
  await api.create({
    ...common,
    kind: `${kind}Binding`,
    roleRef: {apiGroup: RBAC, kind, name: account.name},
    subjects: [{kind: 'ServiceAccount', ...account}],
  })
  for (const rule of rules) await until(() => isAllowed(api, name, rule, namespace), {what: 'a role to take effect'})
  const {status} = await api.request('POST', `${await api.pathOf(stored)}/token`, {spec: {}})
  return {name, token: status.token}
}
