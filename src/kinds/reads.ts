// What kinds and probes declare that they read. `kubectl readiness rbac` makes its roles from this alone.
import {parseApiVersion, type KubeObject, type Ref} from '../model/object.js'
import type {KindName} from '../model/reader.js'

/** The members of a `Kind` that read other objects. */
export type ReadingStep = 'inspect' | 'pods' | 'frontends' | 'causes' | 'causesWhenReady' | 'deletionCauses'

export interface Read {
  /** Absent for every group. */
  group?: string
  /** Absent for every kind of the group. */
  kind?: string
  /** By default it is that of the object that asks, and every namespace if that has none. */
  namespace?: string
  anywhere?: boolean
  name?: string
  /** The next revision may name another, so the right is for the whole kind. */
  mayBeRenamed?: boolean
  /** By default `list` and `watch`. */
  verbs?: readonly string[]
  /** What is then done with each object. */
  steps: readonly ReadingStep[]
  /** The steps are taken only for these, so they need rights only where such objects are found. */
  only?: {what: string; test: (object: KubeObject) => boolean}
  /** Only causes need it. */
  explains?: boolean
  /** Of a Secret: what goes unchecked, with an advisory, if it is refused. */
  optionalFor?: string
  /** The object, where a manifest gives it. */
  manifest?: KubeObject
}

type Details = Omit<Read, 'steps'>
/** `Deployment.apps`, `Pod`, or a reference to one object. */
type Wanted = string | (KindName & Details) | Ref

function readOf(wanted: Wanted, steps: readonly ReadingStep[], details?: Details): Read {
  if (typeof wanted === 'string') {
    const [kind, ...group] = wanted.split('.')
    return {kind, group: group.join('.'), steps, ...details}
  }
  const group = 'apiVersion' in wanted ? parseApiVersion(wanted.apiVersion).group : wanted.group
  return {group, kind: wanted.kind, namespace: wanted.namespace, name: wanted.name, steps, ...details}
}

export const ANYWHERE = {anywhere: true}
export const ALL_STEPS: readonly ReadingStep[] = ['inspect', 'pods', 'causes', 'causesWhenReady']

/** Objects that are only looked at. */
export function lists(wanted: Wanted, details?: Details): Read {
  return readOf(wanted, [], details)
}

/** Objects that are judged alone, and explained if they are not ready. */
export function judges(wanted: Wanted, details?: Details): Read {
  return readOf(wanted, ['causes'], details)
}

/** Objects that go through `look.inspect`. */
export function inspects(wanted: Wanted, details?: Details): Read {
  return readOf(wanted, ALL_STEPS, details)
}

export function forCauses(...reads: Read[]): Read[] {
  return reads.map((read) => ({...read, explains: true}))
}
