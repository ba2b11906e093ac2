# Azure Service Operator gives a condition the severity Error when it has stopped trying.
- apiVersion: '*.azure.com/v1'
  source: https://github.com/Azure/azure-service-operator/blob/main/docs/hugo/content/guide/conditions.md
  checks:
    - failed: >-
        status.conditions.exists(c, c.type == 'Ready' && c.status == 'False' && c.severity == 'Error')
      reason: condition.Ready.reason
      message: Ready=False
      detail: condition.Ready.message
  fallback: general
