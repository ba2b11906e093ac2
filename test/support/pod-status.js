// The status that a kubelet would write for a pod whose containers behave in given ways.

const BEHAVIOUR_IN_IMAGE = /\b(unready|crash|oom|unpullable|misconfigured|complete|creating|untouched)(?:-(\d+))?\b/

/** `example.test/web:crash-7` crashes with exit code 7. An image with none of the words just runs. */
export function behaviourOfImage(image) {
  const [, does = 'run', exitCode] = BEHAVIOUR_IN_IMAGE.exec(image) ?? []
  return {does, exitCode: exitCode && Number(exitCode)}
}

function waiting(reason, message) {
  return {state: {waiting: {reason, message}}}
}

function exited(reason, exitCode, now) {
  return {terminated: {reason, exitCode, startedAt: now, finishedAt: now}}
}

function crashed({name}, pod, state) {
  if (pod.spec.restartPolicy === 'Never') return {state}
  const {name: podName, namespace, uid} = pod.metadata
  const message = `back-off 40s restarting failed container=${name} pod=${podName}_${namespace}(${uid})`
  return {...waiting('CrashLoopBackOff', message), lastState: state, restartCount: 3}
}

function containerState(container, {does, exitCode, message}, pod, now) {
  switch (does) {
    case 'run':
    case 'unready':
      return {state: {running: {startedAt: now}}, started: true, ready: does === 'run'}
    case 'complete':
      return {state: exited('Completed', 0, now)}
    case 'crash':
      return crashed(container, pod, exited('Error', exitCode ?? 1, now))
    case 'oom':
      return crashed(container, pod, exited('OOMKilled', 137, now))
    case 'unpullable': {
      const failure = `ErrImagePull: failed to pull and unpack image "${container.image}": manifest unknown`
      return waiting('ImagePullBackOff', message ?? `Back-off pulling image "${container.image}": ${failure}`)
    }
    case 'misconfigured':
      return waiting('CreateContainerConfigError', message ?? 'secret "settings" not found')
    case 'creating':
      return waiting('ContainerCreating')
    case 'initializing':
      return waiting('PodInitializing')
    default:
      throw new Error(`a container cannot "${does}"`)
  }
}

function phaseOf(initStatuses, statuses) {
  const hasFailed = ({state}) => state.terminated?.exitCode > 0
  if (initStatuses.some(hasFailed)) return 'Failed'
  if (statuses.every(({state}) => state.terminated)) return statuses.some(hasFailed) ? 'Failed' : 'Succeeded'
  return statuses.some(({state, restartCount}) => state.waiting && restartCount === 0) ? 'Pending' : 'Running'
}

function conditionsFor(pod, {initialized, phase, statuses}, now) {
  const unready = statuses.filter(({ready}) => !ready).map(({name}) => name)
  const why = {Succeeded: {reason: 'PodCompleted'}, Failed: {reason: 'PodFailed'}}[phase] ?? {
    reason: 'ContainersNotReady',
    message: `containers with unready status: [${unready.join(' ')}]`,
  }
  const readiness = unready.length === 0 ? {status: 'True'} : {status: 'False', ...why}
  const conditions = [
    {type: 'Initialized', ...(initialized ? {status: 'True'} : {status: 'False', reason: 'ContainersNotInitialized'})},
    {type: 'Ready', ...readiness},
    {type: 'ContainersReady', ...readiness},
    {type: 'PodScheduled', status: 'True'},
  ]
  return conditions.map((condition) => {
    const same = pod.status?.conditions?.find(
      ({type, status}) => type === condition.type && status === condition.status,
    )
    return {...condition, lastTransitionTime: same?.lastTransitionTime ?? now}
  })
}

export function podStatus(pod, behaviourOf, podIP) {
  const now = new Date().toISOString()
  let initialized = true
  const statusOf = (container, behaviour) => ({
    ...{name: container.name, image: container.image, imageID: '', ready: false, started: false, restartCount: 0},
    ...containerState(container, initialized ? behaviour : {does: 'initializing'}, pod, now),
  })
  const initStatuses = (pod.spec.initContainers ?? []).map((container) => {
    const behaviour = behaviourOf(container)
    const isSidecar = container.restartPolicy === 'Always'
    const status = statusOf(container, behaviour.does === 'run' && !isSidecar ? {does: 'complete'} : behaviour)
    const completed = status.state.terminated?.exitCode === 0
    initialized &&= isSidecar ? status.started : completed
    return {...status, ready: status.ready || completed}
  })
  const statuses = pod.spec.containers.map((container) => statusOf(container, behaviourOf(container)))
  const phase = phaseOf(initStatuses, statuses)
  return {
    phase,
    podIP,
    podIPs: [{ip: podIP}],
    startTime: pod.status?.startTime ?? now,
    conditions: conditionsFor(pod, {initialized, phase, statuses}, now),
    initContainerStatuses: initStatuses,
    containerStatuses: statuses,
  }
}
