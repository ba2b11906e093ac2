import {FAILSAFE_SCHEMA, Type} from 'js-yaml'

const FLOAT = /^[-+]?(?:\.\d+|\d[\d_]*(?:\.[\d_]*)?)(?:[eE][-+]?\d+)?$/

function scalar(tag: string, form: {test(text: string): boolean}, construct: (text: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${tag}`, {
    kind: 'scalar',
    resolve: (text: string | null) => form.test(text ?? ''),
    construct: (text: string | null) => construct(text ?? ''),
  })
}

function float(text: string): number {
  return Number(text.replaceAll('_', ''))
}

function integer(text: string): number {
  const digits = text.replace(/[-+_]/g, '')
  const size = /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits)
  return text.startsWith('-') ? 0 - size : size
}

/** Scalars as kubectl reads them: YAML 1.1 (`yes`, `0644`, `1_000`), with timestamps left as text. */
export const KUBECTL_SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar('null', /^(?:~|null|Null|NULL|)$/, () => null),
    scalar('bool', /^(?:[yYnN]|yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF)$/, (text) =>
      /^(?:y|t|on)/i.test(text),
    ),
    scalar('int', /^[-+]?(?:\d[\d_]*|0[xX][\da-fA-F][\da-fA-F_]*|0[oO][0-7][0-7_]*|0[bB][01][01_]*)$/, integer),
    scalar('float', {test: (text) => FLOAT.test(text) && Number.isFinite(float(text))}, float),
    scalar('merge', /^<<$/, (text) => text),
  ],
  explicit: [
    scalar('binary', /^[\w+/=\s]*$/, (text) => Buffer.from(text, 'base64').toString()),
    scalar('timestamp', /./, (text) => text),
    // PyYAML puts this tag on a lone `=`.
    scalar('value', /./, (text) => text),
  ],
})
