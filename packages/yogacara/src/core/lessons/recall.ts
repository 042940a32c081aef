// Finds the seeds whose lessons apply to an event.
import type { MindEvent } from '@dsh-mind/shared/events/types'
import type { Place } from '../calls/paths.ts'
import type { Act } from '../calls/types.ts'
import { bearsOn, cueOf, readRequest } from './cues.ts'
import { isItsFailure } from './failures.ts'
import type { Seed, Storehouse } from './seed.ts'

const MAX_FILES = 5

export const isFix = ({ lesson }: Seed): boolean => lesson?.author === 'fix'

/** Format 1 keyed a file by its path from the session's folder, and one outside that folder by its full path. */
function formerPaths(path: string, { cwd = '', root = cwd }: Place): string[] {
  const [from, top] = [cwd.replaceAll('\\', '/'), root.replaceAll('\\', '/')]
  const full = `${top}/${path}`
  return [full, full.startsWith(`${from}/`) ? full.slice(from.length + 1) : full]
}

function seedsOfFile(path: string, place: Place, storehouse: Storehouse): Seed[] {
  const paths = (seed: Seed): string[] => [path, ...(seed.isFromFormat1 ? formerPaths(path, place) : [])]
  return storehouse
    .lessonsFor([cueOf(`read:${path}`)])
    .filter(seed => paths(seed).some(each => bearsOn(seed, `read:${each}`, '')))
}

interface Occasion {
  event: MindEvent
  act?: Act
  situations: string[]
  place: Place
}

/** A lesson that someone wrote comes with its situation. A fix comes only with its failure. */
export function relevantSeeds({ event, act, situations, place }: Occasion, storehouse: Storehouse): Seed[] {
  const output = 'output' in event ? (event.output ?? '') : ''
  const seeds = situations.flatMap(situation =>
    storehouse
      .lessonsFor([cueOf(situation)])
      .filter(seed =>
        isFix(seed) ? act && isItsFailure(seed, act, output) : bearsOn(seed, situation, act?.label ?? ''),
      ),
  )
  const files = act ? [...act.reads, ...act.edits.map(({ path }) => path)].slice(0, MAX_FILES) : []
  const written = files.flatMap(path => seedsOfFile(path, place, storehouse))
  if (event.kind === 'message' || event.kind === 'feedback') {
    const request = readRequest(event.text)
    written.push(...storehouse.lessonsFor(request.cues).filter(seed => request.names(seed)))
  }
  seeds.push(...written.filter(seed => !isFix(seed)))
  return seeds.filter((seed, index) => seeds.findIndex(other => other.situation === seed.situation) === index)
}
