FlinkDeployment.flink.apache.org:
  streaming:
    is: ready Running
    spec: {job: {state: running}}
    status: &running {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}}
  a session cluster: {is: ready, status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {}}}
  a batch job that runs:
    is: pending Running
    spec: {job: {}, flinkConfiguration: {execution.runtime-mode: BATCH}}
    status: *running
  finished, and its JobManager removed:
    is: ready Finished
    spec: {job: {}}
    status: {lifecycleState: STABLE, jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}}
  with a job that is only created:
    is: pending Deployed
    says: the job is CREATED
    spec: {job: {}}
    status: {lifecycleState: DEPLOYED, jobManagerDeploymentStatus: READY, jobStatus: {state: CREATED}}
  restarting:
    is: pending Restarting
    status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {state: RESTARTING}}
  stopped for an upgrade:
    is: pending Upgrading
    spec: {job: {}}
    status: {lifecycleState: UPGRADING, jobStatus: {state: FINISHED}}
  failed:
    is: failed JobFailed
    says: out of memory
    status: &failed {lifecycleState: FAILED, error: out of memory, jobStatus: {state: FAILED}}
  failed, and to be restarted:
    is: pending Error
    spec: {flinkConfiguration: {kubernetes.operator.job.restart.failed: 'true'}}
    status: *failed
  rolled back: {is: failed RolledBack, status: {lifecycleState: ROLLED_BACK, jobStatus: {state: RUNNING}}}
FlinkSessionJob.flink.apache.org:
  running: {is: ready, spec: {job: {}}, status: {lifecycleState: STABLE, jobStatus: {state: RUNNING}}}
  suspended: {is: pending Suspended, spec: {job: {state: suspended}}, status: {jobStatus: {state: FINISHED}}}
FlinkBlueGreenDeployment.flink.apache.org:
  active: {is: ready, status: {blueGreenState: ACTIVE_BLUE, jobStatus: {state: RUNNING}}}
  changing over: {is: pending, status: {blueGreenState: TRANSITIONING_TO_GREEN, jobStatus: {state: RUNNING}}}
  restarting: {is: pending, status: {blueGreenState: ACTIVE_GREEN, jobStatus: {state: RESTARTING}}}
