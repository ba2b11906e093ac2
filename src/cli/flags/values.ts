import {Flags} from '@oclif/core'

import {parseDuration} from '../../model/duration.js'
import {UsageError} from '../../model/errors.js'
import type {MinReady} from '../../probes/min-ready.js'

const WEEK_MS = 7 * 24 * 3_600_000

/** A duration, in milliseconds. */
export const durationFlag = Flags.custom<number>({
  helpValue: 'DURATION',
  parse: (text) => Promise.resolve(parseDuration(text)),
})

/** As in `kubectl wait`, a negative one means a week. */
export const deadlineFlag = Flags.custom<number>({
  helpValue: 'DURATION',
  parse: (text) =>
    Promise.resolve(text.startsWith('-') ? parseDuration(text.slice(1)) && WEEK_MS : parseDuration(text)),
})

export function parseMinReady(text: string): MinReady {
  const [, digits, percent] = /^(\d+)(%?)$/.exec(text) ?? []
  const amount = Number(digits)
  if (!(amount >= 1) || (percent && amount > 100)) {
    throw new UsageError(`"${text}" is neither a number from 1 up nor a percentage from 1% to 100%`)
  }
  return percent ? {percent: amount} : {count: amount}
}

export const minReadyFlag = Flags.custom<MinReady>({
  helpValue: 'N|N%',
  parse: (text) => Promise.resolve(parseMinReady(text)),
})
