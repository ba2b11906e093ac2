import {Flags, type Interfaces} from '@oclif/core'

import {UsageError} from '../../model/errors.js'
import type {Policy} from '../../retry/policy.js'
import type {Subject} from '../subject.js'
import {policyFlags, policyFrom, verdictFlags} from './policy.js'
import {deadlineFlag, durationFlag} from './values.js'

const CMCTL_INTERVAL_MS = 5000
const RETRY_FOR_MS = 1000
const RETRY_INTERVAL_MS = 250

function parseVersion(text: string): string {
  if (/^v?(0|[1-9]\d{0,8})(\.(0|[1-9]\d{0,8})){1,2}(-[0-9A-Za-z]+([.-][0-9A-Za-z]+)*)?$/.test(text)) return text
  throw new UsageError(`"${text}" is not a version; write one like 1.16 or v1.16.2`)
}

export const certManagerFlags = {
  installed: Flags.boolean({helpGroup: 'TARGET', summary: 'Stop after the first stage: is all of it installed?'}),
  'min-version': Flags.custom<string>({parse: (text) => Promise.resolve(parseVersion(text))})({
    helpGroup: 'TARGET',
    helpValue: 'VERSION',
    summary: 'Require this version of cert-manager, or a later one.',
  }),
  wait: deadlineFlag({helpGroup: 'POLICY', aliases: ['timeout'], summary: 'Keep checking for up to this long.'}),
  ...policyFlags,
  interval: durationFlag({helpGroup: 'POLICY', summary: 'The pause between dry runs in a wait. Default: 5s.'}),
  'retry-for': durationFlag({
    helpGroup: 'POLICY',
    summary: 'Without --wait, repeat a check that does not pass for this long. Default: 1s.',
  }),
  'retry-interval': durationFlag({helpGroup: 'POLICY', summary: 'The pause between those repeats. Default: 250ms.'}),
  // Not --min-ready: some of the stages are no answer.
  strict: verdictFlags.strict,
  'fail-after': verdictFlags['fail-after'],
  rules: verdictFlags.rules,
}

type CertManagerFlags = Partial<Interfaces.InferredFlags<typeof certManagerFlags>>

export function certManagerPolicyFrom(flags: CertManagerFlags): Policy {
  const retry = {forMs: flags['retry-for'] ?? RETRY_FOR_MS, intervalMs: flags['retry-interval'] ?? RETRY_INTERVAL_MS}
  if (retry.intervalMs <= 0) throw new UsageError('--retry-interval must be longer than 0s')
  return {...policyFrom({...flags, interval: flags.interval ?? CMCTL_INTERVAL_MS}, flags.wait), retry}
}

export async function certManagerSubjectFrom(flags: CertManagerFlags): Promise<Subject> {
  const {certManagerProbe} = await import('../../probes/cert-manager/probe.js')
  const options = {installedOnly: flags.installed, minVersion: flags['min-version']}
  return {probeIn: (namespace, inspecting) => certManagerProbe({...options, namespace}, inspecting)}
}
