/** FNV-1a as a signed 32-bit number, to tell whether two texts are the same without keeping either. Stores hold these. */
export function digest(text: string): number {
  let hash = 0x811c9dc5 | 0
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash
}
