ResourceGroup.resources.azure.com:
  created: {is: ready, status: {properties: {provisioningState: Succeeded}, conditions: [Ready=True/Succeeded@2]}}
  just edited: {is: pending StaleGeneration, status: {conditions: [Ready=True/Succeeded@1]}}
StorageAccount.storage.azure.com:
  with no owner:
    {
      is: pending WaitingForOwner,
      status: {conditions: [{type: Ready, status: 'False', severity: Warning, reason: WaitingForOwner}]},
    }
  refused:
    {is: failed BadRequest, status: {conditions: [{type: Ready, status: 'False', severity: Error, reason: BadRequest}]}}
