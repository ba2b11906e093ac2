import {groupKind, type KubeObject} from './object.js'

export function isSecret(object: KubeObject): boolean {
  return groupKind(object) === 'Secret'
}

/** Helm and Kustomize print a whole object, a Secret too, when they cannot use it. This cuts the text off there. */
export function withoutDumps(complaint: string): string {
  return complaint.replace(/(?:&?\{|map\[|literal sources? |`).*/s, '...')
}
