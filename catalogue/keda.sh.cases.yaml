ScaledObject.keda.sh:
  idle: {is: ready, status: {conditions: [Ready=True, Active=False/ScalerNotActive, Fallback=False, Paused=Unknown]}}
  fallen back: {is: pending Fallback, status: {conditions: [Ready=True, Fallback=True]}}
  paused: {is: pending Paused, status: {conditions: [Ready=True, Paused=True/ScaledObjectPaused]}}
  with no target: {is: pending ScaledObjectCheckFailed, status: {conditions: [Ready=False/ScaledObjectCheckFailed]}}
ScaledJob.keda.sh:
  at work: {is: ready, status: {conditions: [Ready=True/ScaledJobReady, Active=True/ScalerActive]}}
TriggerAuthentication.keda.sh:
  in use: {is: ready Exists, status: {scaledobjects: web}}
CloudEventSource.eventing.keda.sh:
  active: {is: ready, status: {conditions: [Active=True/CloudEventSourceActive]}}
  just made: {is: pending, status: {conditions: [Active=Unknown]}}
