import type {Environment} from '@marcbachmann/cel-js'

// cel-js has no namespaces, so each is a constant of a type of its own.
class Sets {}
class Base64 {}

/** Common functions of cel-go's extensions that Flux offers and cel-js lacks. */
export function addExtensions(environment: Environment): void {
  const covers = (list: unknown[], others: unknown[]): boolean => others.every((other) => list.includes(other))
  environment
    .registerFunction('string.charAt(int): string', (text: string, at: bigint) => [...text][Number(at)] ?? '')
    .registerFunction('string.replace(string, string): string', (text: string, old: string, next: string) =>
      text.replaceAll(old, () => next),
    )
    .registerFunction('string(google.protobuf.Timestamp): string', (at: Date) => at.toISOString().replace('.000', ''))
    .registerType('Sets', Sets)
    .registerConstant('sets', 'Sets', new Sets())
    .registerFunction('Sets.contains(list, list): bool', (_, a: unknown[], b: unknown[]) => covers(a, b))
    .registerFunction(
      'Sets.equivalent(list, list): bool',
      (_, a: unknown[], b: unknown[]) => covers(a, b) && covers(b, a),
    )
    .registerFunction('Sets.intersects(list, list): bool', (_, a: unknown[], b: unknown[]) =>
      a.some((x) => b.includes(x)),
    )
    .registerType('Base64', Base64)
    .registerConstant('base64', 'Base64', new Base64())
    .registerFunction('Base64.encode(bytes): string', (_, bytes: Uint8Array) => Buffer.from(bytes).toString('base64'))
    .registerFunction('Base64.decode(string): bytes', (_, text: string) => Buffer.from(text, 'base64'))
}
