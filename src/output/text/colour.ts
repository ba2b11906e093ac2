import type {View} from '../view.js'

const CODES = {ready: 32, pending: 33, failed: 31, missing: 31, unknown: 35, advisory: 36, heading: 1} as const

export type Tone = keyof typeof CODES

export function paint(text: string, tone: Tone | undefined, {colour}: Pick<View, 'colour'>): string {
  return colour && tone && text ? `\x1b[${CODES[tone]}m${text}\x1b[0m` : text
}
