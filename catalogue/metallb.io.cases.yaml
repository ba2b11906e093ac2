IPAddressPool.metallb.io:
  in use: {is: ready Exists, status: {assignedIPv4: 2, assignedIPv6: 0, availableIPv4: 8, availableIPv6: 0}}
  used up: {is: ready, advisory: PoolExhausted, status: {assignedIPv4: 10, availableIPv4: 0, availableIPv6: 0}}
  being deleted: {is: pending Terminating, metadata: {deletionTimestamp: '2025-12-31T00:00:00Z'}}
L2Advertisement.metallb.io:
  as applied: {is: ready Exists}
ConfigurationState.metallb.io:
  invalid: {is: pending, says: no such profile, status: {result: Invalid, errorSummary: no such profile}}
