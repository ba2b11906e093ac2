Subscription.operators.coreos.com:
  installed:
    is: ready AtLatestKnown
    status: {state: AtLatestKnown, installedCSV: a.v1, currentCSV: a.v1, conditions: [CatalogSourcesUnhealthy=False]}
  with nothing installed: {is: pending NotInstalled, status: {conditions: [CatalogSourcesUnhealthy=False]}}
  held at a version:
    is: ready Installed
    advisory: RequiresApproval
    status:
      {
        state: UpgradePending,
        installedCSV: a.v1,
        currentCSV: a.v2,
        conditions: [InstallPlanPending=True/RequiresApproval],
      }
  waiting for its first approval:
    is: pending RequiresApproval
    status: {state: UpgradePending, currentCSV: a.v1, conditions: [InstallPlanPending=True/RequiresApproval]}
  moved to a channel that is not there:
    is: pending ResolutionFailed
    says: no operators found
    status: {state: AtLatestKnown, conditions: [ResolutionFailed=True/ConstraintsNotSatisfiable no operators found]}
  whose plan failed:
    {is: failed, status: {state: UpgradePending, conditions: [InstallPlanFailed=True/InstallComponentFailed]}}
ClusterServiceVersion.operators.coreos.com:
  installed:
    {is: ready InstallSucceeded, status: {phase: Succeeded, reason: InstallSucceeded, conditions: [{phase: Failed}]}}
  unhealthy: {is: pending ComponentUnhealthy, status: {phase: Failed, reason: ComponentUnhealthy}}
InstallPlan.operators.coreos.com:
  complete: {is: ready, status: {phase: Complete, conditions: [Installed=True], plan: [{status: Present}]}}
  waiting: {is: pending RequiresApproval, status: {phase: RequiresApproval}}
  failed: {is: failed, says: invalid CRD, status: {phase: Failed, conditions: [Installed=False invalid CRD]}}
CatalogSource.operators.coreos.com:
  connected: {is: ready, status: {connectionState: {lastObservedState: READY}}}
  unreachable: {is: pending TransientFailure, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
OperatorGroup.operators.coreos.com:
  for all namespaces: {is: ready, status: {lastUpdated: '2025-12-31T00:00:00Z', namespaces: ['']}}
  one of two:
    is: pending MultipleOperatorGroupsFound
    status: {namespaces: [shop], conditions: [MultipleOperatorGroup=True/MultipleOperatorGroupsFound]}
OLMConfig.operators.coreos.com:
  copying: {is: ready Exists, status: {conditions: [DisabledCopiedCSVs=False/CopiedCSVsEnabled]}}
