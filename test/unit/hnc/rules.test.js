import {judgedTable} from '../../support/judged.js'

const object = (kind, spec, status) => ({
  apiVersion: 'hnc.x-k8s.io/v1alpha2',
  kind,
  metadata: {namespace: 'team', name: 'a'},
  spec,
  status,
})
const fault = (type, reason) => ({conditions: [{type, status: 'True', reason, message: 'why'}]})

describe('HNC', () => {
  const anchor = (status) => [object('SubnamespaceAnchor', {}, status && {status})]
  const hierarchy = (status) => object('HierarchyConfiguration', {parent: 'org'}, status)
  const under = (parent) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: {name: 'team', labels: {'team.tree.hnc.x-k8s.io/depth': '0', [`${parent}.tree.hnc.x-k8s.io/depth`]: '1'}},
  })
  const resources = [{group: '', resource: 'secrets', mode: 'Propagate'}]
  const configuration = (wanted, status) => [object('HNCConfiguration', {resources: [wanted]}, status)]
  const quota = (hard) => [object('HierarchicalResourceQuota', {hard: {cpu: 0.5, memory: '1024Mi'}}, hard && {hard})]

  judgedTable([
    ['an anchor with its namespace', anchor('Ok'), 'ready Ok'],
    ['a new anchor', anchor(), 'pending NoStatus'],
    ['an anchor without its namespace', anchor('Missing'), 'pending Missing'],
    ['an anchor whose name is taken', anchor('Conflict'), 'failed Conflict', /namespace a already exists/],
    ['an anchor whose name is excluded', anchor('Forbidden'), 'failed Forbidden'],
    ['a leaf', [hierarchy({})], 'ready Active'],
    ['a hierarchy that HNC has not seen', [hierarchy()], 'pending NoStatus'],
    ['one that it had no need to write', [hierarchy(), under('org')], 'ready Active'],
    ['one still under its old parent', [hierarchy({}), under('old')], 'pending ParentNotApplied'],
    ['one whose Namespace is refused', [hierarchy({})], 'ready Active', /NotChecked/, {forbidden: 'Namespace'}],
    ['a halted one', [hierarchy(fault('ActivitiesHalted', 'InCycle')), under('org')], 'failed InCycle', /why/],
    [
      'one without its anchor',
      [hierarchy(fault('BadConfiguration', 'SubnamespaceAnchorMissing'))],
      'pending SubnamespaceAnchorMissing',
    ],
    ['an applied configuration', configuration({resource: 'secrets'}, {resources}), 'ready Active'],
    ['a new one', configuration({resource: 'secrets'}), 'pending NoStatus'],
    [
      'one with a new mode',
      configuration({resource: 'secrets', mode: 'Remove'}, {resources}),
      'pending ModeNotApplied',
    ],
    ['one with a new resource', configuration({resource: 'configmaps'}, {resources}), 'pending ModeNotApplied'],
    [
      'a bad one',
      configuration({resource: 'x'}, fault('BadConfiguration', 'ResourceNotFound')),
      'pending ResourceNotFound',
    ],
    ['an enforced quota', quota({cpu: '500m', memory: '1Gi'}), 'ready Enforced'],
    ['a changed quota', quota({cpu: '1', memory: '1Gi'}), 'pending LimitsNotApplied', /on cpu$/],
    ['a quota with no controller', quota(), 'pending NoStatus', /--enable-hrq/],
  ])
})
