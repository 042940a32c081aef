import { cueOf } from './cues.ts'
import { imprinted, revived, type Seed, type Storehouse } from './seed.ts'

/** A storehouse that starts empty and is never stored, for a replay. */
export function createScratchStorehouse(halfLifeMs: number): Storehouse {
  const seeds = new Map<string, Seed>()
  const taught = new Map<string, Seed>()

  function put(seed: Seed): void {
    seeds.set(seed.situation, seed)
    if (seed.lesson) taught.set(seed.situation, seed)
  }

  return {
    find: situation => seeds.get(situation),
    lessonsFor: cues => [...taught.values()].filter(({ situation }) => cues.includes(cueOf(situation))),
    imprint: imprint => put(imprinted(seeds.get(imprint.situation), imprint, halfLifeMs)),
    revive(situation, now) {
      const seed = taught.get(situation)
      if (seed) put(revived(seed, now, halfLifeMs))
    },
  }
}
