/** A count in words that stop changing at four, so that a warning's text settles. */
export function countBucket(count: number): string {
  if (count >= 4) return '4+ times'
  return count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`
}
