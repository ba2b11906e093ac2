// The forms: `main@sha1:HEX`, `v1.2.3@sha256:HEX`, `refs/tags/v1@sha1:HEX`, `sha256:HEX`, older Flux's `main/HEX`,
// a bare commit, a tag, and a chart version, to which Flux may add 12 digits of a commit or digest: `1.2.3+HEX`.
const WITH_DIGEST = [
  /^(?:(?<name>.*)@)?(?:sha\d+|blake3):(?<digest>[0-9a-f]+)$/i,
  /^(?:(?<name>.*)\/)?(?<digest>[0-9a-f]{40}|[0-9a-f]{64})$/i,
  /^(?<name>.*)\+(?<digest>[0-9a-f]{12})$/i,
]
// The shortest prefix that Git takes.
const PREFIX = /^[0-9a-f]{4,}$/i

function split(revision: string): {name?: string; digest?: string} {
  const {name, digest} = WITH_DIGEST.map((form) => form.exec(revision)?.groups).find(Boolean) ?? {name: revision}
  // An OCI tag has _ for a version's +.
  const plain = name?.replace(/^(?:refs\/tags\/)?(?:v(?=\d))?/, '').replaceAll('_', '+')
  return {name: plain, digest: digest?.toLowerCase()}
}

function sharesPrefix(digest: string | undefined, wanted: string): boolean {
  return !!digest && PREFIX.test(wanted) && digest.startsWith(wanted.toLowerCase().slice(0, digest.length))
}

function matches(revision: string, wanted: string): boolean {
  const [has, wants] = [split(revision), split(wanted)]
  if (!wants.digest) return has.name === wants.name || sharesPrefix(has.digest, wanted)
  return sharesPrefix(has.digest, wants.digest) && (!wants.name || !has.name || wants.name === has.name)
}

/** Is the wanted commit, prefix, tag or chart version one of these? */
export function includesRevision(revisions: readonly (string | undefined)[], wanted: string): boolean {
  return revisions.some((revision) => revision !== undefined && matches(revision, wanted))
}

export function shortRevision(revision: string | undefined): string | undefined {
  return revision?.replace(/([0-9a-f]{12})[0-9a-f]{28,}$/, '$1')
}
