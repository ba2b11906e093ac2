- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  source: https://github.com/aws/karpenter-provider-aws/blob/main/pkg/apis/v1/ec2nodeclass_status.go
  fallback: general
  requires: Ready
