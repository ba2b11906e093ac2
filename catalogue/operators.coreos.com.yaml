# AtLatestKnown says that the ClusterServiceVersion exists. With manual approval, an upgrade on offer is a resting state.
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  source: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
  checks:
    - failed: condition.InstallPlanFailed.status == 'True'
      reason: InstallPlanFailed
      message: its InstallPlan failed
      detail: condition.InstallPlanFailed.message
    - pending: status.conditions.exists(c, c.status == 'True' && c.type.matches('(Failed|Unhealthy|Missing)$'))
      reason: status.conditions.filter(c, c.status == 'True' && c.type.matches('(Failed|Unhealthy|Missing)$'))[0].type
      message: status.conditions.filter(c, c.status == 'True' && c.type.matches('(Failed|Unhealthy|Missing)$'))[0].type + '=True'
      detail: status.conditions.filter(c, c.status == 'True' && c.type.matches('(Failed|Unhealthy|Missing)$'))[0].message
    - ready: >-
        status.installedCSV != '' && status.installedCSV != status.currentCSV &&
        spec.?startingCSV.orValue('') != status.currentCSV && condition.InstallPlanPending.reason == 'RequiresApproval'
      reason: Installed
      message: status.installedCSV + ' is installed'
    - advisory: condition.InstallPlanPending.reason == 'RequiresApproval'
      reason: RequiresApproval
      message: "'the upgrade to %s waits for approval'.format([status.currentCSV])"
    - advisory: condition.Deprecated.status == 'True'
      reason: Deprecated
      message: is deprecated
      detail: condition.Deprecated.message
    - pending: condition.InstallPlanPending.status == 'True'
      reason: condition.InstallPlanPending.?reason.orValue('InstallPlanPending')
      message: "'its InstallPlan is pending (%s)'.format([condition.InstallPlanPending.?reason.orValue('Planning')])"
      detail: condition.InstallPlanPending.message
    - pending: '!has(status.state)'
      reason: NotInstalled
      message: nothing is installed yet
  current: status.state == 'AtLatestKnown'
  reason: status.state
  message: "'state is ' + status.state"
  detail: status.currentCSV

# Its conditions are a history. A version that has failed is tried again.
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  source: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/vendor/github.com/operator-framework/api/pkg/operators/v1alpha1/clusterserviceversion_types.go
  requires: status.phase
  current: status.phase == 'Succeeded'
  reason: status.?reason.orValue(status.phase)
  message: "'phase is ' + status.phase"
  detail: status.message

- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  source: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/vendor/github.com/operator-framework/api/pkg/operators/v1alpha1/installplan_types.go
  checks:
    - failed: status.phase == 'Failed'
      message: phase is Failed
      detail: condition.Installed.message
  requires: status.phase
  current: status.phase == 'Complete'
  reason: status.phase
  message: "'phase is ' + status.phase"
  detail: status.message

- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  source: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
  checks:
    - pending: has(status.reason) && !has(status.connectionState)
      reason: status.reason
      message: has no registry
      detail: status.message
  requires: status.connectionState.lastObservedState
  current: status.connectionState.lastObservedState == 'READY'
  reason: status.connectionState.lastObservedState
  message: "'the connection to its registry is ' + status.connectionState.lastObservedState"
  detail: status.message

# Every condition names a fault. A group for all namespaces lists one empty name.
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  source: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operatorgroup.go
  checks:
    - pending: status.conditions.exists(c, c.status == 'True')
      reason: status.conditions.filter(c, c.status == 'True')[0].reason
      message: status.conditions.filter(c, c.status == 'True')[0].type + '=True'
      detail: status.conditions.filter(c, c.status == 'True')[0].message
  requires: status.namespaces
  reason: NamespacesResolved
  message: its namespaces are resolved

# Their conditions are settings.
- apiVersion: operators.coreos.com/v1
  kind: [OLMConfig, OperatorCondition]
  source: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
  fallback: exists
  ignores: [DisabledCopiedCSVs, Upgradeable]
