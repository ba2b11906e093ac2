import {isRecord, textAt, type Fields} from '../../model/fields.js'
import type {ApiResponse} from '../../model/reader.js'
import {failed, missing, pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {callFailureIn} from './call-failures.js'

/** What the API server's answer to a dry run means. */
export interface DryRunOutcome {
  /** For someone who wants to apply the object. */
  verdict: Verdict
  refusal?: 'denied' | 'invalid' | 'noNamespace' | 'kindNotServed' | 'notYet'
  /** The server's own words. */
  text: string
  /** The admission webhook that denied the request, or could not be called. */
  webhook?: string
  /** The object as it would have been stored. */
  admitted?: Fields
}

const LONGEST_EXCERPT = 300
const DENIAL = /^admission webhook "([^"]*)" denied the request/
const FAILED_CALL = /failed calling webhook "([^"]*)"|conversion webhook for .* failed/
const NO_RIGHT = /User "[^"]*" cannot |attempting to grant RBAC permissions/
// Built-in admission also answers 403 for what a controller or the next manifest will put right.
const PASSING_REFUSAL =
  /exceeded quota|status unknown for quota|being terminated|is terminating|not yet ready|not found|no \w+ with name/

function parse(body: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(body)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

function readRefusal(status: number, text: string): Pick<DryRunOutcome, 'verdict' | 'refusal'> {
  const because = (meaning: string): string => `${meaning} (${text})`
  if (/ValidatingAdmissionPolicy '.*denied request/.test(text))
    return {verdict: failed('Denied', text), refusal: 'denied'}
  if (status === 400 || status === 413 || status === 422 || /^failed to create typed patch object/.test(text)) {
    return {verdict: failed('Invalid', because('the API server finds it invalid')), refusal: 'invalid'}
  }
  if (status === 401)
    return {verdict: unknown('Unauthorized', because('the API server does not accept the credentials'))}
  if (status === 404 && /^namespaces "[^"]*" not found/.test(text)) {
    return {verdict: missing('NamespaceNotFound', because('its namespace does not exist')), refusal: 'noNamespace'}
  }
  if (status === 404 && /^404 page not found|could not find the requested resource/.test(text)) {
    return {
      verdict: missing(
        'KindNotServed',
        because('the cluster does not serve this kind and version; is its CRD installed?'),
      ),
      refusal: 'kindNotServed',
    }
  }
  if (status === 403 && (NO_RIGHT.test(text) || !text.includes('forbidden: '))) {
    return {verdict: unknown('Forbidden', because('a dry run needs the same right as the real request'))}
  }
  if (status === 409 || ((status === 403 || status === 405) && PASSING_REFUSAL.test(text))) {
    return {verdict: pending('NotAdmittedYet', because('the API server refuses it for now')), refusal: 'notYet'}
  }
  if (status === 403) return {verdict: failed('Denied', text), refusal: 'denied'}
  return {
    verdict: unknown(status >= 500 ? 'ServerError' : 'BadResponse', because(`the dry run was answered with ${status}`)),
  }
}

export function readDryRun({status, body}: ApiResponse): DryRunOutcome {
  const json = parse(body)
  if (status < 300) {
    if (isRecord(json?.metadata))
      return {verdict: ready('Admitted', 'the API server admits it'), text: '', admitted: json}
    return {
      verdict: unknown('BadResponse', `the dry run was answered with ${status}, but not with the object`),
      text: '',
    }
  }
  const text = textAt(json, 'message') ?? (body.replace(/\s+/g, ' ').trim().slice(0, LONGEST_EXCERPT) || 'no text')

  // A webhook chooses the status of its denial, so here the text comes first. HNC answers 503 while it warms up.
  const denial = DENIAL.exec(text)
  if (denial && (status >= 500 || status === 429)) {
    return {verdict: pending('DeniedForNow', text), text, webhook: denial[1]}
  }
  if (denial) return {verdict: failed('Denied', text), refusal: 'denied', text, webhook: denial[1]}

  const call = status >= 500 && FAILED_CALL.exec(text)
  if (!call) return {...readRefusal(status, text), text}
  const [, webhook] = call
  const {reason, meaning} = callFailureIn(text)
  const who = webhook ? `webhook "${webhook}"` : 'the conversion webhook'
  return {verdict: pending(reason, `${who} cannot be called: ${meaning} (${text})`), text, webhook}
}
