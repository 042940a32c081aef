import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { clip, head, oneLine } from '@dsh-mind/shared/text/clip'

/** Room past the limit, so that a secret across the cut is still seen whole. */
const MASKING_MARGIN = 2000

/** Someone else's text, fit to store and to show: masked, on one line and at most `length` long. */
export const keepable = (text: string, length: number): string =>
  clip(maskSecrets(oneLine(maskSecrets(head(text, length + MASKING_MARGIN)))), length)

/** Appends to a list that holds only its latest `limit` items. */
export function pushBounded<Item>(items: Item[], item: Item, limit: number): void {
  if (items.push(item) > limit) items.shift()
}
