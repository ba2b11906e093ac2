# These are settings. A pool or a tier has a condition only in newer versions.
- apiVersion: projectcalico.org/v3
  source: https://github.com/tigera/operator/tree/master/pkg/imports/crds/calico
  checks:
    - pending: condition.Allocatable.status == 'False' && condition.Allocatable.reason != 'PoolDisabled'
      reason: condition.Allocatable.reason
      message: Allocatable=False
      detail: condition.Allocatable.message
    - advisory: condition.Allocatable.reason == 'PoolDisabled'
      reason: PoolDisabled
      message: gives out no new addresses
  fallback: exists
  ignores: [Allocatable, status.environmentVars]

# The same kinds, as they are stored.
- apiVersion: crd.projectcalico.org/v1
  source: https://github.com/tigera/operator/tree/master/pkg/imports/crds/calico
  checks:
    - pending: condition.Allocatable.status == 'False' && condition.Allocatable.reason != 'PoolDisabled'
      reason: condition.Allocatable.reason
      message: Allocatable=False
      detail: condition.Allocatable.message
    - advisory: condition.Allocatable.reason == 'PoolDisabled'
      reason: PoolDisabled
      message: gives out no new addresses
  fallback: exists
  ignores: [Allocatable, status.environmentVars]
