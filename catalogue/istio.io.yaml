# The status subresource stays empty unless istiod is asked to write its analysis there.
- apiVersion: '*.istio.io/v1'
  source:
    - https://github.com/istio/api/blob/master/meta/v1alpha1/status.proto
    - https://github.com/istio/api/blob/master/analysis/v1alpha1/message.proto
  checks:
    - pending: status.validationMessages.exists(m, m.level in ['ERROR', 'Error', 3])
      reason: Error
      message: its analysis found an error
      detail: >-
        status.validationMessages.filter(m, m.?level.orValue('') in ['ERROR', 'Error', 3])
          .map(m, [?m.?type.code, ?m.?type.name, ?m.?description].join(' '))[0]
    - advisory: status.validationMessages.exists(m, m.level in ['WARNING', 'Warning', 8])
      reason: Warning
      message: its analysis found a warning
      detail: >-
        status.validationMessages.filter(m, m.?level.orValue('') in ['WARNING', 'Warning', 8])
          .map(m, [?m.?type.code, ?m.?type.name, ?m.?description].join(' '))[0]
  fallback: exists
  ignores: status.validationMessages

- apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  source: https://github.com/istio/api/blob/1.22.0/operator/v1alpha1/operator.proto
  fallback: general
