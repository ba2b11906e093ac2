import type {Finding} from '../../model/finding.js'
import {idOf, refOf} from '../../model/object.js'
import {rootCausesOf} from '../../model/root-causes.js'
import type {Revision} from './storage.js'

const UNDEPLOYED = ['pending-install', 'pending-upgrade', 'pending-rollback', 'failed']

/** What one wait has seen of one release. Helm undoes a failed revision at once, and the evidence goes with it. */
export class Witness {
  /** The newest revision that the wait took for its own. */
  awaited?: Revision
  /** The root causes that held it up, when that was last explained. */
  causes: readonly Finding[] = []

  /** Did this revision roll back what the wait was for? A wait that began with the rollback is for the rollback. */
  sawRollback({number, restores}: Revision): boolean {
    return restores !== undefined && this.awaited !== undefined && this.awaited.number < number
  }

  /** Was the awaited revision uninstalled before it was ever deployed, as `helm install --rollback-on-failure` does? */
  sawAbandoned(newest: Revision | undefined): boolean {
    const isGoing = !newest || newest.status === 'uninstalling' || newest.status === 'uninstalled'
    return isGoing && UNDEPLOYED.includes(this.awaited?.status ?? '')
  }

  /** Was the awaited revision's record deleted, as is done to free a stuck release? That leaves an older one newest. */
  sawDiscarded(newest: Revision | undefined): boolean {
    const {number = 0, status = '', deployedAt = ''} = this.awaited ?? {}
    if (!newest || newest.number >= number || !UNDEPLOYED.includes(status)) return false
    // A release that was installed anew counts from 1 again.
    return !(Date.parse(newest.deployedAt ?? '') > Date.parse(deployedAt))
  }

  follow(revision: Revision): void {
    if (revision.uid !== this.awaited?.uid) this.causes = []
    this.awaited = revision
  }

  /** Takes the explained findings of a pass that looked at this revision. */
  note(revision: Revision, releaseId: string, targets: readonly Finding[]): void {
    if (revision.uid !== this.awaited?.uid) return
    const refs = (revision.objects ?? []).map(refOf)
    // A manifest's cluster-scoped objects were given the release's namespace.
    const ids = new Set(refs.flatMap((ref) => [idOf(ref), idOf({...ref, namespace: undefined})]))
    const hooks = targets.find(({id}) => id === releaseId)?.parts ?? []
    const own = [...hooks, ...targets.filter(({id, object}) => object && ids.has(id))]
    this.causes = rootCausesOf(own)
      .flatMap(({members}) => members)
      // Without its object it is not explained again, and no command can show more of it.
      .map(({found}) => ({...found, object: undefined, hint: undefined, parts: [], causes: []}))
  }
}
