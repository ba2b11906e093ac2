import {existsSync, readdirSync, readFileSync, readlinkSync} from 'node:fs'

import {spawnOwned} from '../../test/support/index.js'

const GNU_TIME = '/usr/bin/time'

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

/** Starts a command. `ended` gives its output, and the moments at which it started and exited. */
export function start([program, ...args], env) {
  const startedAt = performance.now()
  const child = spawnOwned(program, args, {env, stdio: ['ignore', 'pipe', 'pipe']})
  const output = {stdout: [], stderr: []}
  for (const name of Object.keys(output)) child[name].on('data', (chunk) => output[name].push(chunk))
  const text = (name) => Buffer.concat(output[name]).toString()
  const ended = new Promise((resolve, reject) => {
    let endedAt
    child.on('error', reject).on('exit', () => (endedAt = performance.now()))
    child.on('close', (code) => resolve({code, startedAt, endedAt, stdout: text('stdout'), stderr: text('stderr')}))
  })
  return {child, ended, stderr: () => text('stderr')}
}

/** A time counts only if the answer was right. */
export function checked(result, {command, code = 0, says}) {
  if (result.code === code && says.test(result.stdout)) return result
  const output = `${result.stderr.slice(-1000)}${result.stdout.slice(-1000)}`
  throw new Error(`${command.join(' ')} exited ${result.code}; wanted ${code} and ${says}:\n${output}`)
}

/** The lines of `-v 6` that stand for a request, in kubectl's log and in ours. */
export function countRequests(log) {
  return log.match(/\bGET\b.*https:\/\/.*/g)?.length ?? 0
}

/** From one more run that is not timed, since logging and `time` cost something. */
async function footprint(entrant) {
  const timed = process.platform === 'linux' && existsSync(GNU_TIME) ? [GNU_TIME, '-f', 'peak %M'] : []
  const {stderr} = checked(await start([...timed, ...entrant.command, '-v', '6'], entrant.env).ended, entrant)
  const kilobytes = /peak (\d+)\s*$/.exec(stderr)?.[1]
  return {megabytes: kilobytes && kilobytes / 1024, requests: countRequests(stderr)}
}

/** The CPU time and peak memory of one run. It needs GNU `time`. */
export async function cost(entrant) {
  const {stdout, stderr, startedAt, endedAt} = checked(
    await start([GNU_TIME, '-f', 'cost %U %S %M', ...entrant.command], entrant.env).ended,
    entrant,
  )
  const [user, system, kilobytes] = /cost (\S+) (\S+) (\d+)\s*$/.exec(stderr).slice(1).map(Number)
  return {
    name: entrant.name,
    seconds: user + system,
    megabytes: kilobytes / 1024,
    wallSeconds: (endedAt - startedAt) / 1000,
    stdout,
  }
}

/** What a running process has used, from Linux's /proc. */
export function usageOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  const [megabytes, peakMegabytes] = [/VmRSS:\s+(\d+)/, /VmHWM:\s+(\d+)/].map((line) => line.exec(status)[1] / 1024)
  const sockets = readdirSync(`/proc/${pid}/fd`).filter((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`).startsWith('socket:')
    } catch {
      return false
    }
  }).length
  return {seconds: (Number(fields[11]) + Number(fields[12])) / 100, megabytes, peakMegabytes, sockets}
}

/** Runs the entrants in turn, round after round, so that a drift of the machine meets them all alike. */
export async function race(entrants, rounds) {
  const results = []
  for (const entrant of entrants) results.push({name: entrant.name, times: [], ...(await footprint(entrant))})
  for (let round = 0; round < rounds; round++) {
    for (const [index, entrant] of entrants.entries()) {
      if (round >= (entrant.rounds ?? rounds)) continue
      const {startedAt, endedAt} = checked(await start(entrant.command, entrant.env).ended, entrant)
      results[index].times.push(endedAt - startedAt)
    }
  }
  return results.map(({times, ...result}) => ({...result, ms: median(times), runs: times.length}))
}
