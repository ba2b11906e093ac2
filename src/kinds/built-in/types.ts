import type * as api from '@kubernetes/client-node'

import type {KubeObject} from '../../model/object.js'

/** A generated type as JSON has it: times are text, and a file may leave out any field. */
export type Json<T> = T extends Date
  ? string
  : T extends readonly (infer Item)[]
    ? readonly Json<Item>[]
    : T extends object
      ? {readonly [Key in keyof T]?: Json<T[Key]>}
      : T

export type Typed<T> = KubeObject & Json<Omit<T, 'apiVersion' | 'kind' | 'metadata'>>

export type Pod = Typed<api.V1Pod>
export type Node = Typed<api.V1Node>
export type Service = Typed<api.V1Service>
export type Namespace = Typed<api.V1Namespace>
export type Claim = Typed<api.V1PersistentVolumeClaim>
export type Volume = Typed<api.V1PersistentVolume>
export type StorageClass = Typed<api.V1StorageClass>
export type EndpointSlice = Typed<api.V1EndpointSlice>
export type Ingress = Typed<api.V1Ingress>
export type Deployment = Typed<api.V1Deployment>
export type ReplicaSet = Typed<api.V1ReplicaSet>
export type StatefulSet = Typed<api.V1StatefulSet>
export type DaemonSet = Typed<api.V1DaemonSet>
export type Job = Typed<api.V1Job>
export type CronJob = Typed<api.V1CronJob>
export type Autoscaler = Typed<api.V2HorizontalPodAutoscaler>
export type DisruptionBudget = Typed<api.V1PodDisruptionBudget>
export type ApiService = Typed<api.V1APIService>

export type Container = Json<api.V1Container>
export type ContainerStatus = Json<api.V1ContainerStatus>
export type ContainerEnd = Json<api.V1ContainerStateTerminated>
export type Endpoint = Json<api.V1Endpoint>

/** Any kind that keeps pods running. Each has only its own fields of these. */
export type Workload = Typed<api.V1Deployment & api.V1StatefulSet & api.V1DaemonSet & api.V1Job>
