// The words that operators use in condition types, reasons, phases and field names.

import {LRUCache} from 'lru-cache'

export type Meaning = 'good' | 'busy' | 'bad' | 'paused'

function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/))
}

const FINISHED = setOf(`complete completed done finished passed succeed succeeded success successful`)

const WORKING = setOf(`
  accepted active admitted advertised alive applied approved attached available balanced bound compliant configured
  connected created deployed discoverable enforced established exists fulfilled functional good green healthy
  initialised initialized installed issued joined latest live loaded merged mounted normal ok okay online operational
  pass programmed promoted propagated protected provided provisioned published reachable ready realized reconciled
  registered resolved running satisfied serving stable started steady synced synchronised synchronized up updated
  upgraded uptodate valid verified
`)

const BUSY = setOf(`
  activating applying attaching bootstrapping building cloning configuring connecting converging copying creating
  decommissioning deleting deploying deprovisioning destroying detaching downloading draining executing expanding
  finalizing importing initialising initializing installing issuing launching loading migrating modifying patching
  preparing processing progressing promoting provisioning pulling rebalancing rebooting rebuilding reconciling
  reconfiguring recovering reloading removing repairing replacing resizing restarting restoring resuming resyncing
  retrying rolling scaling scheduling starting stopping synchronizing syncing terminating transitioning uninstalling
  updating upgrading uploading validating verifying
`)

// These outweigh a good word beside them: WaitingForReady, PartiallyAvailable.
const UNFINISHED = setOf(
  `awaiting needed needs partial partially pending queued required requires unknown wait waiting`,
)

const FAULTY = setOf(`
  abnormal aborted backoff bad blocked broken canceled cancelled conflict conflicted conflicting conflicts corrupt
  corrupted crash crashed crashing crashloop critical dead degraded denied drifted err error errored errors evicted
  exceeded exception exhausted expired fail failed failing failure failures fatal fault faulted faulty forbidden
  insufficient irrecoverable killed lost misconfigured mismatch missing offline outdated pressure problem problems
  recoverable refused rejected revoked stale stalled stuck terminal throttled timeout unable unauthorized unrecoverable
  unschedulable unsupported violation violations
`)

// Not faults, but not working either.
const IDLE = setOf(`
  deactivated deleted disabled down halted hibernated hibernating poweroff red shutdown sleeping stopped terminated warn
  warning warnings yellow
`)

const PAUSED = setOf(`pause paused pausing suspend suspended suspending`)
const NEGATIONS = setOf(`cannot never no non not without`)
const FILLERS = setOf(`condition known phase state status successfully`)

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\bup to date\b/g, 'uptodate'],
  [/\bin ?progress\b/g, 'progressing'],
  [/\bin ?sync\b/g, 'synced'],
  [/\bin ?(use|service)\b|\bready (to|for) (use|serve)\b/g, 'ready'],
  [/\bout of (sync|date)\b/g, 'outdated'],
  [/\btimed? out\b/g, 'timeout'],
  [/\b(update|upgrade)s? available\b/g, 'offer'],
  [/\b(delete|deletion|destroy|uninstall) (completed?|succeeded)\b/g, 'deleted'],
  [/\bback off\b/g, 'backoff'],
  [/\b(rolled ?back|roll ?back)\b/g, 'aborted'],
  [/\b(scaling|setting|starting|backing|spinning|warming|cleaning) (up|down)\b/g, 'scaling'],
  [/\b(not|non)(?=ready|found|compliant)/g, 'not '],
  [/\bnot found\b/g, 'missing'],
  [/\bnot valid\b/g, 'invalid'],
  [/\bnot (all \w+ )?ready\b/g, 'unready'],
]

const EARLY_STEP =
  /\b(approved|created|deployed|initiali[sz]ed|resolved|started)$|^pre( ?flight|requisites?| ?checks?)\b/

const LONGEST_TEXT = 200

// The same few names come up in every object of a kind, on every pass.
const splitTexts = new LRUCache<string, readonly string[]>({max: 10_000, memoMethod: split})

function split(text: string): string[] {
  const spaced = text
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
  return PHRASES.reduce((words, [phrase, word]) => words.replace(phrase, word), spaced)
    .split(' ')
    .filter(Boolean)
}

/** Splits CamelCase, snake_case and prose into lower-case words. */
export function wordsOf(text: string): readonly string[] {
  return splitTexts.memo(text.slice(0, LONGEST_TEXT))
}

/** The words, with one space between them. */
export function phraseOf(text = ''): string {
  return wordsOf(text).join(' ')
}

function isGood(word: string): boolean {
  return WORKING.has(word) || FINISHED.has(word)
}

function isFault(word: string): boolean {
  return FAULTY.has(word) || (/^(un|in|dis)/.test(word) && isGood(word.replace(/^(un|in|dis)/, '')))
}

function splitAtNegation(words: readonly string[]): [before: readonly string[], negated?: readonly string[]] {
  const at = words.findIndex((word) => NEGATIONS.has(word))
  return at < 0 ? [words] : [words.slice(0, at), words.slice(at + 1)]
}

/** "SyncFailed" names a fault; "NoFailures" and "NotActive" do not. */
export function namesFault(text: string | undefined): boolean {
  return splitAtNegation(wordsOf(text ?? ''))[0].some(isFault)
}

/** Does it say that work is over, as "Completed" does and "Running" does not? */
export function saysFinished(text: string): boolean {
  return wordsOf(text).some((word) => FINISHED.has(word))
}

/** What a word or short phrase says about an object, if it is familiar. */
export function meaningOf(text: string | undefined): Meaning | undefined {
  const [words, negated] = splitAtNegation(wordsOf(text ?? '').filter((word) => !FILLERS.has(word)))
  if (words.some(isFault)) return 'bad'
  if (negated) {
    if (negated.some((word) => isFault(word) || word.startsWith('warning'))) return 'good'
    return negated.some((word) => BUSY.has(word) || PAUSED.has(word) || UNFINISHED.has(word)) ? undefined : 'bad'
  }
  if (words.some((word) => PAUSED.has(word))) return 'paused'
  if (words.some((word) => UNFINISHED.has(word))) return 'busy'
  if (words.some((word) => IDLE.has(word))) return 'bad'
  // The last word is the verdict on those before it: ScalingComplete, but not ReadyToDeploy.
  const last = words.at(-1) ?? ''
  if (FINISHED.has(last)) return 'good'
  if (words.some((word) => BUSY.has(word))) return /^(ready|active|healthy)$/.test(last) ? 'good' : 'busy'
  return WORKING.has(last) ? 'good' : undefined
}

/** A step that an object passes early, which says nothing about the rest. */
export function isEarlyStep(text: string): boolean {
  return EARLY_STEP.test(phraseOf(text))
}
