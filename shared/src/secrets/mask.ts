// Secret scanners on npm are asynchronous or load hundreds of rules; this runs on every stored text.
import { say } from '../messages/host.ts'
import { joined, type Phrase } from '../messages/phrase.ts'
import { shapedSecrets } from './keys.ts'
import { namedSecrets } from './named.ts'
import { placedSecrets } from './placed.ts'
import { withoutPrivate } from './private.ts'
import { replaceSpans, unescaped } from './spans.ts'
import { tabledSecrets } from './tables.ts'
import { MASK } from './values.ts'

const MAX_ROUNDS = 6
const FINDERS = [shapedSecrets, placedSecrets, namedSecrets, tabledSecrets]

/** Replaces keys, tokens and passwords with `[masked]`, and private text with `[private]`. To cut as well, use `excerpt`. */
export function maskSecrets(text: string): string {
  let current = text.toWellFormed()
  // Masking one secret can uncover the edge of another, so go on until nothing changes.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    current = withoutPrivate(current)
    const plain = unescaped(current)
    const spans = FINDERS.flatMap(find => find(plain))
    if (spans.length === 0) return current
    current = replaceSpans(current, spans, MASK).toWellFormed()
  }
  // Only text built to uncover one secret a round gets here, and more rounds would make time quadratic.
  return MASK
}

/** The values that masking would replace. */
export function secretsIn(text: string): string[] {
  const plain = unescaped(text)
  return FINDERS.flatMap(find => find(plain)).map(span => plain.slice(...span))
}

/** What to tell a user whose rule, note or lesson is not kept as typed, which is empty when it is. */
export function maskNotice(typed: string): Phrase {
  const visible = withoutPrivate(typed.toWellFormed())
  return joined(
    [maskSecrets(visible) !== visible && say.secretMasked(), visible !== typed.toWellFormed() && say.privateLeftOut()],
    'sentences',
  )
}
