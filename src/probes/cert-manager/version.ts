import coerce from 'semver/functions/coerce.js'
import compare from 'semver/functions/compare.js'

import {versionOf} from '../../kinds/cert-manager/components.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'

function compareVersions(a: string, b: string): number {
  const parse = (text: string): string => coerce(text, {includePrerelease: true})?.version ?? '0.0.0'
  return compare(parse(a), parse(b))
}

/** Halfway through an upgrade, the oldest part is the one that counts. */
export function oldestVersion(objects: readonly KubeObject[]): string | undefined {
  return objects.flatMap((object) => versionOf(object) ?? []).sort(compareVersions)[0]
}

export function judgeVersion(version: string | undefined, least: string | undefined): Verdict {
  if (!version) {
    return unknown(
      'VersionUnknown',
      `no label or image tag that can be read gives the version, and ${least} is required`,
    )
  }
  if (least && compareVersions(version, least) < 0) {
    return pending('VersionTooOld', `${version} is installed, but ${least} or later is required`)
  }
  return ready('Version', version)
}
