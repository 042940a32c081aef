// Vectors as signed bytes, and as one bit for each dimension, which is enough to pick candidates quickly.
import type { Likeness } from './types.ts'

/** Only a vector's direction matters, so its largest value becomes 127. */
export function quantize(vector: Float32Array): Int8Array {
  let largest = 1e-9
  for (const value of vector) largest = Math.max(largest, Math.abs(value))
  return new Int8Array(vector.map(value => Math.round((value * 127) / largest)))
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number)
  return sum
}

/** The weighted sum of some directions. */
export function blend(vectors: Int8Array[], weights?: number[]): Int8Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0)
  for (const [row, vector] of vectors.entries()) {
    const scale = (weights?.[row] ?? 1) / (Math.sqrt(dot(vector, vector)) || 1)
    for (let index = 0; index < sum.length; index++)
      sum[index] = (sum[index] as number) + scale * (vector[index] as number)
  }
  return quantize(sum)
}

const cosine = (a: Int8Array, b: Int8Array): number => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1)

/** The rest of a similarity is from all chunks together, or a long passage would win by having more tries. */
const CLOSEST_SHARE = 0.75

export function likenessOf(query: Int8Array, endToEnd: Int8Array): Likeness {
  const chunks = Array.from({ length: endToEnd.length / query.length }, (_, row) =>
    endToEnd.subarray(row * query.length, (row + 1) * query.length),
  )
  const similarities = chunks.map(chunk => cosine(query, chunk))
  const closest = Math.max(...similarities)
  const whole = chunks.length > 1 ? cosine(query, blend(chunks)) : closest
  return {
    similarity: CLOSEST_SHARE * closest + (1 - CLOSEST_SHARE) * whole,
    chunk: similarities.indexOf(closest),
  }
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** The signs of many vectors, each with the slot of its passage. */
export interface SignTable {
  add(slot: number, chunks: Int8Array): void
  /** The slots of about `count` vectors whose signs differ least from the query's. */
  nearest(query: Int8Array, count: number, accepts: (slot: number) => boolean): number[]
}

export function createSignTable(dimensions: number): SignTable {
  const width = Math.ceil(dimensions / 32)
  const slots: number[] = []
  let signs = new Int32Array(1024 * width)

  function writeSigns(vector: Int8Array, into: Int32Array, at: number): void {
    for (let index = 0; index < dimensions; index++)
      into[at + (index >> 5)] = (into[at + (index >> 5)] as number) | (((vector[index] as number) >>> 31) << index)
  }

  return {
    add(slot, chunks) {
      for (let start = 0; start < chunks.length; start += dimensions) {
        if (slots.length * width === signs.length) {
          const full = signs
          signs = new Int32Array(2 * full.length)
          signs.set(full)
        }
        writeSigns(chunks.subarray(start), signs, (slots.push(slot) - 1) * width)
      }
    },
    nearest(query, count, accepts) {
      const own = new Int32Array(width)
      writeSigns(query, own, 0)
      const byDistance = Array.from({ length: dimensions + 1 }, (): number[] => [])
      // Once `count` vectors are this close, one that is further cannot be wanted.
      let [bar, closer] = [dimensions + 1, 0]
      for (let row = slots.length - 1; row >= 0; row--) {
        let distance = 0
        for (let word = 0; word < width; word++)
          distance += bitCount((own[word] as number) ^ (signs[row * width + word] as number))
        if (distance >= bar || !accepts(slots[row] as number)) continue
        byDistance[distance]?.push(slots[row] as number)
        for (closer++; closer >= count;) closer -= byDistance[--bar]?.length ?? 0
      }
      const found = new Set(byDistance.slice(0, bar + 1).flat())
      return [...found]
    },
  }
}
