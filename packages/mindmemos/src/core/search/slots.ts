// A slot is a conclusion's place in the index. Its upper bits are its partition: one user's share of one project.

export const SLOTS_PER_PARTITION = 2 ** 32

export const partitionOf = (slot: number): number => Math.floor(slot / SLOTS_PER_PARTITION)

function firstFrom(slots: number[], slot: number): number {
  let [low, high] = [0, slots.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((slots[middle] as number) < slot) low = middle + 1
    else high = middle
  }
  return low
}

/** Of some slots in rising order, those of one partition. */
export const slotsIn = (slots: number[], partition: number): number[] =>
  slots.slice(
    firstFrom(slots, partition * SLOTS_PER_PARTITION),
    firstFrom(slots, (partition + 1) * SLOTS_PER_PARTITION),
  )
