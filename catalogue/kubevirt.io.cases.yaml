VirtualMachine.kubevirt.io:
  running on a local disk:
    is: ready
    status:
      {printableStatus: Running, ready: true, conditions: [Ready=True, LiveMigratable=False/DisksNotLiveMigratable]}
  halted: {is: pending Stopped, spec: {runStrategy: Halted}, status: {printableStatus: Stopped, observedGeneration: 1}}
  edited:
    is: pending RestartRequired
    status: {printableStatus: Running, observedGeneration: 1, conditions: [Ready=True, RestartRequired=True]}
  with no node:
    is: pending ErrorUnschedulable
    says: Insufficient memory
    status: {printableStatus: ErrorUnschedulable, conditions: [PodScheduled=False/Unschedulable Insufficient memory]}
VirtualMachineInstance.kubevirt.io:
  running after a migration that failed:
    is: ready
    status: {phase: Running, migrationState: {failed: true}, conditions: [Ready=True, LiveMigratable=True]}
  crashed: {is: failed, status: {phase: Failed, conditions: [Ready=False/PodTerminating]}}
KubeVirt.kubevirt.io:
  deployed:
    is: ready
    status:
      {
        phase: Deployed,
        conditions: [Available=True/AllComponentsReady, Progressing=False, Degraded=False, Created=True],
      }
  updating: {is: pending, status: {phase: Deployed, conditions: [Available=True, Progressing=True/UpdateInProgress]}}
VirtualMachineClusterInstancetype.instancetype.kubevirt.io:
  as applied: {is: ready Exists}
DataVolume.cdi.kubevirt.io:
  imported:
    {
      is: ready,
      status: {phase: Succeeded, progress: 100.0%, conditions: [Bound=True, Ready=True, Running=False/Completed]},
    }
  importing: {is: pending, status: {phase: ImportInProgress, conditions: [Bound=True, Ready=False, Running=True]}}
StorageProfile.cdi.kubevirt.io:
  detected: {is: ready Exists, status: {storageClass: fast, cloneStrategy: snapshot}}
