import {FAILSAFE_SCHEMA, Type} from 'js-yaml'

function scalar(tag: string, pattern: RegExp, construct: (text: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${tag}`, {
    kind: 'scalar',
    resolve: (text: string | null) => pattern.test(text ?? ''),
    construct: (text: string | null) => construct(text ?? ''),
  })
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
    scalar('float', /^[-+]?(?:\.\d+|\d[\d_]*(?:\.[\d_]*)?)(?:[eE][-+]?0*[12]?\d{1,2})?$/, (text) =>
      Number(text.replaceAll('_', '')),
    ),
    scalar('merge', /^<<$/, (text) => text),
  ],
  explicit: [
    scalar('binary', /^[\w+/=\s]*$/, (text) => Buffer.from(text, 'base64').toString()),
    // kubectl ignores other tags, such as the one that PyYAML puts on a lone `=`.
    ...(['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', {kind, multi: true})),
  ],
})
