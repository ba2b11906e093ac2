import {plainText} from '../../output/plain-text.js'
import type {FlagsByCommand} from '../route.js'
import {candidatesFor} from './candidates.js'
import {clusterLookup} from './lookup.js'

// Cobra's directives, which kubectl reads from the last line.
const OFFER_FILES = 0
const NO_SPACE = 2
const NO_FILES = 4

/** The answer that kubectl expects from `kubectl_complete-readiness`. Whatever goes wrong, it offers nothing. */
export async function complete(argv: readonly string[], commands: FlagsByCommand): Promise<string> {
  const candidates = await candidatesFor(argv, commands, clusterLookup).catch(() => [])
  if (candidates === 'files') return `:${OFFER_FILES}\n`
  const unfinished = candidates.length > 0 && candidates.every((each) => /[/=]$/.test(each))
  const lines = candidates.map((each) =>
    each
      .split('\t')
      .map((part) => plainText(part))
      .join('\t'),
  )
  return [...lines, `:${NO_FILES + (unfinished ? NO_SPACE : 0)}\n`].join('\n')
}
