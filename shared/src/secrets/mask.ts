// Secret scanners on npm are asynchronous or load hundreds of rules; this runs on every stored text.
import { maskNamed } from './named.ts'
import { maskShapes } from './shapes.ts'
import { MASK } from './values.ts'

const MAX_ROUNDS = 6

/** Replaces keys, tokens and passwords with `[masked]`. Mask before cutting, or a cut may hide a secret's shape. */
export function maskSecrets(text: string): string {
  let current = text.toWellFormed()
  // Masking one secret can uncover the edge of another, so go on until nothing changes.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const masked = maskNamed(maskShapes(current)).toWellFormed()
    if (masked === current) return current
    current = masked
  }
  // Only text built to uncover one secret a round gets here, and more rounds would make time quadratic.
  return MASK
}
