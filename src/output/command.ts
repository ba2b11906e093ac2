import type {Hint, Whereabouts} from '../model/hint.js'

/** The connection flags that were given and that say where to go, and as whom. None of them is a credential. */
export interface Destination {
  /** The library also takes one that is no file. */
  kubeconfig?: unknown
  context?: string
  cluster?: string
  user?: string
  server?: string
  as?: string
  asGroup?: readonly string[]
}

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word
  // To the shell '#''#[' is still ##[, and to a CI runner it is no command.
  return `'${word.replaceAll("'", `'\\''`).replace(/#(?=#)/g, "#''")}'`
}

function flagsFor(destination: Destination, place: Whereabouts): string[] {
  // No flag reaches a workload cluster. This is the file that clusterctl's guide saves its kubeconfig in.
  if (place.cluster !== undefined && place.cluster !== place.context) {
    return ['--kubeconfig', `${place.cluster.split('/').at(-1)}.kubeconfig`]
  }
  const {cluster, user, as, asGroup} = destination
  const kubeconfig = typeof destination.kubeconfig === 'string' ? destination.kubeconfig : undefined
  const server = destination.server?.replace(/^(\w+:\/\/)?[^/]*@/, '$1')
  const flags = {
    kubeconfig,
    context: place.context ?? destination.context,
    cluster,
    user,
    server,
    as,
    'as-group': asGroup,
  }
  return Object.entries(flags).flatMap(([name, values]) =>
    [values || []].flat().flatMap((value) => [`--${name}`, value]),
  )
}

/** A command that acts where the finding was seen, and is safe to paste into a POSIX shell whatever the names hold. */
export function commandFor({args, namespace}: Hint, destination: Destination, place: Whereabouts): string {
  const words = ['kubectl', ...args, ...(namespace ? ['-n', namespace] : []), ...flagsFor(destination, place)]
  return words.map(quoted).join(' ')
}
