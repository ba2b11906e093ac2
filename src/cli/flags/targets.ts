import {Flags, type Interfaces} from '@oclif/core'

const helpGroup = 'TARGET'
// With one of these, a fleet would ask the same server under each name.
const ONE_CLUSTER = ['context', 'cluster', 'server']

export const placeFlags = {
  namespace: Flags.string({char: 'n', helpGroup, helpValue: 'NAME', summary: "The namespace, if not the context's."}),
  contexts: Flags.string({
    helpGroup,
    helpValue: 'A,B',
    multiple: true,
    exclusive: [...ONE_CLUSTER, 'all-contexts'],
    summary: 'Check each of these kubeconfig contexts, side by side.',
  }),
  'all-contexts': Flags.boolean({helpGroup, exclusive: ONE_CLUSTER, summary: 'Check every kubeconfig context.'}),
}

export const targetFlags = {
  filename: Flags.string({
    char: 'f',
    helpGroup,
    helpValue: 'FILE|DIR|-',
    multiple: true,
    summary: 'The objects that these manifests name.',
  }),
  recursive: Flags.boolean({char: 'R', helpGroup, summary: 'Read the folders of -f recursively.'}),
  kustomize: Flags.string({char: 'k', helpGroup, helpValue: 'DIR', summary: 'The objects of a kustomization.'}),
  release: Flags.string({
    helpGroup,
    helpValue: 'NAME',
    multiple: true,
    summary: 'A Helm release and its objects.',
  }),
  selector: Flags.string({
    char: 'l',
    helpGroup,
    helpValue: 'SELECTOR',
    summary: 'Select by label; with no type, from `all`.',
  }),
  'field-selector': Flags.string({helpGroup, helpValue: 'SELECTOR', summary: 'Select by field.'}),
  all: Flags.boolean({helpGroup, summary: 'Every object of the given types.'}),
  'all-namespaces': Flags.boolean({char: 'A', helpGroup, summary: 'Select in all namespaces.'}),
  local: Flags.boolean({
    helpGroup,
    exclusive: ['release', 'probe', 'workload', 'contexts', 'all-contexts'],
    summary: 'Judge the objects in the files themselves, with no cluster.',
  }),
  probe: Flags.string({
    helpGroup,
    helpValue: 'FILE',
    multiple: true,
    summary: 'Dry-run these objects: ready once the API server admits them.',
  }),
  workload: Flags.boolean({
    helpGroup,
    summary: 'Also run the cluster checks inside each Cluster API workload cluster.',
  }),
  ...placeFlags,
}

export type PlaceFlags = Partial<Interfaces.InferredFlags<typeof placeFlags>>
export type TargetFlags = Partial<Interfaces.InferredFlags<typeof targetFlags>>

export function isFleet(flags: PlaceFlags): boolean {
  return !!(flags.contexts ?? flags['all-contexts'])
}
