import type { Sign } from '../factors/signs.ts'
import type { Consciousness } from '../names.ts'

/** One thing that reached one consciousness. Its text is masked and short. */
export interface Contact {
  gate: Consciousness
  /** What happened, for a person to read. */
  note: string
  /** The key of the seed that it imprints, if it leaves one. */
  situation?: string
  /** -1 to 1. */
  valence: number
  /** 0 to 1: how far it moves the feeling, and how deep it imprints. */
  force: number
  signs: Sign[]
}
