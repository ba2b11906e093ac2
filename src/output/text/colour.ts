import {styleText} from 'node:util'

import type {View} from '../view.js'

const STYLES = {
  ready: 'green',
  pending: 'yellow',
  failed: 'red',
  missing: 'red',
  unknown: 'magenta',
  advisory: 'cyan',
  heading: 'bold',
} as const

export type Tone = keyof typeof STYLES

// The view has decided for its own stream; Node would decide again for stdout. Node 20's types lack this option.
const style: (format: (typeof STYLES)[Tone], text: string, options: {validateStream: false}) => string = styleText

export function paint(text: string, tone: Tone | undefined, {colour}: Pick<View, 'colour'>): string {
  return colour && tone && text ? style(STYLES[tone], text, {validateStream: false}) : text
}
