SparkApplication.sparkoperator.k8s.io:
  completed: {is: ready Completed, status: {applicationState: {state: COMPLETED}, executorState: {a: FAILED}}}
  a stream:
    is: ready Running
    spec: {restartPolicy: {type: Always}}
    status: &running {applicationState: {state: RUNNING}, executorState: {a: FAILED, b: RUNNING}}
  a stream by its settings:
    is: ready Running
    spec: {restartPolicy: {type: OnFailure}, sparkConf: {spark.sql.streaming.checkpointLocation: /data}}
    status: *running
  a batch job that runs: {is: pending Running, spec: {restartPolicy: {type: Never}}, status: *running}
  running with no restart policy: {is: ready, advisory: StillRunning, status: *running}
  with no executor: {is: pending NoExecutors, status: {applicationState: {state: RUNNING}, executorState: {a: PENDING}}}
  submitted: {is: pending Submitted, status: {applicationState: {state: SUBMITTED}}}
  to be submitted again: {is: pending SubmissionFailed, status: {applicationState: {state: SUBMISSION_FAILED}}}
  failed: {is: failed, says: OOMKilled, status: {applicationState: {state: FAILED, errorMessage: OOMKilled}}}
ScheduledSparkApplication.sparkoperator.k8s.io:
  scheduled: {is: ready Scheduled, status: {scheduleState: Scheduled, pastFailedRunNames: [one-1]}}
  with a bad schedule:
    {is: pending FailedValidation, says: fields, status: {scheduleState: FailedValidation, reason: expected 5 fields}}
