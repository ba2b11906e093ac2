EC2NodeClass.karpenter.k8s.aws:
  ready: {is: ready, status: {conditions: [AMIsReady=True, SubnetsReady=True, Ready=True]}}
  with only its images found: {is: pending NotReported, status: {conditions: [AMIsReady=True]}}
