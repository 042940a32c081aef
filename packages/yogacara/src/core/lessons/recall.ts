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

/** Only the latest, where several scripts of one program had the same failure. */
const fixFor = (act: Act, output: string, storehouse: Storehouse): Seed[] =>
  storehouse
    .lessonsFor([cueOf(act.situation)])
    .filter(seed => isFix(seed) && isItsFailure(seed, act, output))
    .sort((a, b) => b.lastAt - a.lastAt)
    .slice(0, 1)

interface Occasion {
  event: MindEvent
  act?: Act
  situations: string[]
  place: Place
}

/** A lesson that someone wrote comes with its situation. A fix comes only with its failure. */
export function relevantSeeds({ event, act, situations, place }: Occasion, storehouse: Storehouse): Seed[] {
  const seeds = situations.flatMap(situation =>
    storehouse.lessonsFor([cueOf(situation)]).filter(seed => bearsOn(seed, situation, act?.label ?? '')),
  )
  const files = act ? [...act.reads, ...act.edits.map(({ path }) => path)].slice(0, MAX_FILES) : []
  seeds.push(...files.flatMap(path => seedsOfFile(path, place, storehouse)))
  if (event.kind === 'message' || event.kind === 'feedback') {
    const request = readRequest(event.text)
    seeds.push(...storehouse.lessonsFor(request.cues).filter(seed => request.names(seed)))
  }
  const written = seeds.filter(
    (seed, at) => !isFix(seed) && seeds.findIndex(other => other.situation === seed.situation) === at,
  )
  return [...written, ...(act ? fixFor(act, 'output' in event ? (event.output ?? '') : '', storehouse) : [])]
}
