import {recordsAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {listOrNone, type Query, type Reader} from '../../model/reader.js'

const GROUP = 'admissionregistration.k8s.io'

export const MUTATING: Query = {group: GROUP, kind: 'MutatingWebhookConfiguration'}
export const VALIDATING: Query = {group: GROUP, kind: 'ValidatingWebhookConfiguration'}
export const DEFINITIONS: Query = {group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition'}

/** The configurations, of both kinds, that hold a webhook of this name. */
export async function configurationsWith(webhook: string, read: Reader): Promise<KubeObject[]> {
  const lists = await Promise.all([listOrNone(read, MUTATING), listOrNone(read, VALIDATING)])
  return lists.flat().filter((each) => recordsAt(each, 'webhooks').some(({name}) => name === webhook))
}
