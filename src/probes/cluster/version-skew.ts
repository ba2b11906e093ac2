import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import type {Advisory} from '../../model/verdict.js'
import {counted} from '../../model/words.js'

// https://kubernetes.io/releases/version-skew-policy/#kubelet
const MOST_MINORS_BEHIND = 3

export function minorOf(version: string | undefined): number | undefined {
  const minor = /^v?1\.(\d+)/.exec(version ?? '')?.[1]
  return minor === undefined ? undefined : Number(minor)
}

/** Kubelets on another minor version than the API server, or than the newest kubelet if the server's is not known. */
export function versionSkew(nodes: readonly KubeObject[], serverMinor?: number): Advisory | undefined {
  const counts = new Map<number, number>()
  for (const node of nodes) {
    const minor = minorOf(textAt(node, 'status.nodeInfo.kubeletVersion'))
    if (minor !== undefined) counts.set(minor, (counts.get(minor) ?? 0) + 1)
  }
  const reference = serverMinor ?? Math.max(...counts.keys())
  const skewed = [...counts]
    .filter(([minor]) => minor !== reference)
    .sort(([a], [b]) => a - b)
    .map(([minor, count]) => {
      const supported = minor < reference && reference - minor <= MOST_MINORS_BEHIND
      return `v1.${minor} on ${counted(count, 'node')}${supported ? '' : ' (unsupported)'}`
    })
  if (skewed.length === 0) return undefined
  const against = serverMinor === undefined ? 'the newest kubelet' : 'the API server'
  return {
    reason: 'VersionSkew',
    message: `version skew: ${against} is v1.${reference}, with kubelet ${skewed.join(', ')}`,
  }
}
