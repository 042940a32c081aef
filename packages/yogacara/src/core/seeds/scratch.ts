import { cueOf } from './cues.ts'
import { imprinted, type Seed, type Storehouse } from './seed.ts'

/** A storehouse that starts empty and is never stored, for a replay. */
export function createScratchStorehouse(halfLifeMs: number): Storehouse {
  const seeds = new Map<string, Seed>()
  const taught = new Map<string, Seed>()
  return {
    find: situation => seeds.get(situation),
    lessonsFor: cues => [...taught.values()].filter(({ situation }) => cues.includes(cueOf(situation))),
    imprint(imprint) {
      const seed = imprinted(seeds.get(imprint.situation), imprint, halfLifeMs)
      seeds.set(seed.situation, seed)
      if (seed.lesson) taught.set(seed.situation, seed)
    },
  }
}
