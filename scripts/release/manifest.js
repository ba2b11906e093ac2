import {dump, load} from 'js-yaml'

const UNPUBLISHED = '# Built without --base-url, so each uri is only a file name: install with --archive.\n'

/** Fills in plugin.yaml. `checksums` maps the names of the archives that were built to their sha256. */
export function krewManifest(template, {version, checksums, baseUrl = ''}) {
  const manifest = load(template)
  manifest.spec.version = `v${version}`
  manifest.spec.platforms = manifest.spec.platforms
    .filter(({uri}) => checksums.has(uri))
    .map((platform) => ({...platform, uri: baseUrl + platform.uri, sha256: checksums.get(platform.uri)}))
  return (baseUrl ? '' : UNPUBLISHED) + dump(manifest, {lineWidth: -1, noRefs: true})
}
