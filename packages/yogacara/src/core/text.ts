import { maskSecrets } from '@dsh-mind/shared/signals/secrets'
import { clip, head, oneLine } from '@dsh-mind/shared/text/clip'

/** Room past the limit, so that a secret across the cut is still seen whole. */
const MASKING_MARGIN = 2000

/** Someone else's text, fit to store and to show: masked, on one line and at most `length` long. */
export const keepable = (text: string, length: number): string =>
  clip(maskSecrets(oneLine(maskSecrets(head(text, length + MASKING_MARGIN)))), length)

/** FNV-1a, to tell whether two texts are the same without keeping either. */
export function digest(text: string): number {
  let hash = 0x811c9dc5 | 0
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash
}

/** Appends to a list that holds only its latest `limit` items. */
export function pushBounded<Item>(items: Item[], item: Item, limit: number): void {
  if (items.push(item) > limit) items.shift()
}
