Job.batch.volcano.sh:
  completed with a pod to spare: {is: ready Completed, status: {state: {phase: Completed}, succeeded: 2, failed: 1}}
  running: {is: pending Running, status: {state: {phase: Running}, running: 3, minAvailable: 3}}
  aborted: {is: pending Aborted, status: {state: {phase: Aborted}}}
  failed: {is: failed Failed, status: {state: {phase: Failed}, failed: 3}}
  terminated: {is: failed Terminated, status: {state: {phase: Terminated}}}
Queue.scheduling.volcano.sh:
  open and busy: {is: ready Open, status: {state: Open, pending: 4, running: 2}}
  closed: {is: pending Closed, status: {state: Closed}}
PodGroup.scheduling.volcano.sh:
  scheduled after a wait:
    is: ready Running
    status: {phase: Running, running: 2, conditions: [Unschedulable=True/NotEnoughResources, Scheduled=True]}
  waiting:
    is: pending Inqueue
    says: tasks in gang
    status: {phase: Inqueue, conditions: [Unschedulable=True/NotEnoughResources 2/2 tasks in gang unschedulable]}
JobTemplate.flow.volcano.sh:
  as applied: {is: ready Exists}
