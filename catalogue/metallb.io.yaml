# A pool's status only counts addresses. The others declare a status that is never written, or that is only a record.
- apiVersion: metallb.io/v1beta1
  kind: [IPAddressPool, '*Advertisement', BGPPeer, BFDProfile, Community, ServiceL2Status, ServiceBGPStatus]
  source: https://github.com/metallb/metallb/tree/main/api/v1beta1
  checks:
    - advisory: status.availableIPv4 == 0 && status.availableIPv6 == 0
      reason: PoolExhausted
      message: has no address left
  fallback: exists
