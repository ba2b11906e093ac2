import {ReadFault} from '../../model/errors.js'
import {finding, type Finding, type Subject} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import {notRun, type ClusterCheck} from './check.js'
import {parseReadyz, type Readyz} from './readyz.js'

function faultFor(status: number): ReadFault {
  if (status === 401) return new ReadFault('Unauthorized', 'the API server does not accept the credentials (401)')
  if (status === 403) {
    const right = {verb: 'get', resource: '/readyz'}
    return new ReadFault('Forbidden', 'forbidden: the user lacks the right to get /readyz', right)
  }
  const message = `/readyz answered ${status} without the API server's checks, so a proxy or load balancer may be answering`
  return new ReadFault(status >= 500 ? 'ServerError' : 'BadResponse', message)
}

function failingLine({id}: Subject, {name, why}: Readyz['failing'][number]): Finding {
  const verdict = pending('ReadyzFailing', `the API server's ${name} check fails${why ? `: ${why}` : ''}`)
  return {
    ...finding({id: `${id}/${name}`, title: `readyz/${name}`}, verdict),
    // The list withholds the reason, which the check's own path gives.
    hint: kubectl(['get', '--raw', `/readyz/${name}`]),
  }
}

export const apiCheck: ClusterCheck = async (subject, {read}) => {
  if (!read.live) return notRun(subject, 'it needs a live cluster')
  const {status, body} = await read.get('/readyz?verbose')
  const readyz = parseReadyz(body)
  if (!readyz || (status !== 200 && readyz.failing.length === 0)) throw faultFor(status)
  const {passing, failing} = readyz
  if (failing.length === 0) {
    return finding(subject, ready('Ready', passing ? `/readyz passes ${counted(passing, 'check')}` : '/readyz passes'))
  }
  const verdict = pending('ReadyzFailing', `/readyz fails on ${listed(failing.map(({name}) => name))}`)
  return withParts(
    finding(subject, verdict),
    failing.map((line) => failingLine(subject, line)),
  )
}
