import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, unknown, type Verdict} from '../../model/verdict.js'
import {PODS} from '../built-in/related.js'
import type {Kind} from '../kind.js'
import {inspects} from '../reads.js'
import {ACME, firstCauseOf, issuerReads, issuerStep, ownedStep} from './chain.js'
import {componentReads} from './installs.js'
import {notPickedUp} from './ready-condition.js'

// In ACME, `ready` means ready to be finalised: no certificate exists yet.
const UNFINISHED = ['pending', 'ready', 'processing']
const FINAL = ['invalid', 'expired', 'errored']

function judgeState(object: KubeObject, what: string): Verdict {
  const state = textAt(object, 'status.state')
  const why = textAt(object, 'status.reason')
  if (!state) return why ? pending('Pending', `${what} has not begun: ${why}`, {fact: 'unexplained'}) : notPickedUp()
  if (state === 'valid') return ready('Valid', `${what} is valid`)
  const message = `${what} is ${state === 'ready' ? 'authorised, but not finalised' : state}${why ? `: ${why}` : ''}`
  if (FINAL.includes(state))
    return failed(reasonFrom(state, 'Failed'), message, {since: textAt(object, 'status.failureTime')})
  if (UNFINISHED.includes(state))
    return pending(state === 'ready' ? 'Finalizing' : reasonFrom(state, 'Pending'), message, {
      fact: state === 'pending' ? 'unexplained' : undefined,
    })
  return unknown('UnrecognizedStatus', message)
}

function judgeOrder(order: KubeObject): Verdict {
  return judgeState(order, 'the ACME order')
}

function judgeChallenge(challenge: KubeObject): Verdict {
  const dnsName = textAt(challenge, 'spec.dnsName')
  return judgeState(
    challenge,
    `the ${textAt(challenge, 'spec.type') ?? 'ACME'} challenge${dnsName ? ` for ${dnsName}` : ''}`,
  )
}

export const orderKind: Kind = {
  match: `Order.${ACME}`,
  judge: judgeOrder,
  reads: {causes: (order) => [inspects(`Challenge.${ACME}`), ...issuerReads(order), ...componentReads()]},
  causes: firstCauseOf(ownedStep({group: ACME, kind: 'Challenge'}), issuerStep),
}

export const challengeKind: Kind = {
  match: `Challenge.${ACME}`,
  judge: judgeChallenge,
  reads: {causes: (challenge) => [inspects(PODS), ...issuerReads(challenge), ...componentReads()]},
  causes: firstCauseOf(ownedStep(PODS), issuerStep),
}
