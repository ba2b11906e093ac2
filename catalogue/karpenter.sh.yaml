- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  source: https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/apis/v1/nodeclaim_status.go
  checks:
    # Drift only queues a working node for replacement.
    - advisory: condition.Drifted.status == 'True'
      reason: Drifted
      message: has drifted, and will be replaced
    # Ready only lists the steps that are not done. The cause is in the step.
    - pending: condition.Launched.status != 'True'
      reason: condition.Launched.reason
      message: "'Launched=' + condition.Launched.status"
      detail: condition.Launched.message
  requires: Ready

- apiVersion: karpenter.sh/v1
  source: https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/apis/v1/nodepool_status.go
  fallback: general
  requires: Ready
