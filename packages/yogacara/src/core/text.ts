/** Appends to a list that holds only its latest `limit` items. */
export function pushBounded<Item>(items: Item[], item: Item, limit: number): void {
  if (items.push(item) > limit) items.shift()
}
