// What one event does to the seeds and lessons: it imprints seeds, may teach a lesson, and may bring lessons back.
import type { MindEvent } from '@dsh-mind/shared/events/types'
import { stirBySign } from '../affect.ts'
import { type Act, isFailure } from '../calls/types.ts'
import type { Sign } from '../factors/signs.ts'
import type { Run } from '../ledger.ts'
import { countContact, type Deps, type Mind } from '../mind.ts'
import type { Contact } from '../senses/contact.ts'
import { bearsOn, cueOf, readRequest } from './cues.ts'
import { describeFix } from './fixes.ts'
import { expireLessons, manifest, markTold } from './lessons.ts'
import { needsReviving, type Seed, type Storehouse } from './seed.ts'

const MAX_FILES_RECALLED = 5

interface Observed {
  act?: Act
  /** The failure that the act tried again. */
  earlier?: Run
  contacts: Contact[]
}

function relevantSeeds(event: MindEvent, { act, contacts }: Observed, storehouse: Storehouse): Seed[] {
  // A lesson on a file also applies to a command that reads or changes it.
  const files = act ? [...act.reads, ...act.edits.map(({ path }) => path)].slice(0, MAX_FILES_RECALLED) : []
  const situations = [act?.situation, ...files.map(path => `read:${path}`), ...contacts.map(each => each.situation)]
  const seeds = situations.flatMap(situation =>
    situation
      ? storehouse.lessonsFor([cueOf(situation)]).filter(seed => bearsOn(seed, situation, act?.label ?? ''))
      : [],
  )
  if (event.kind === 'message' || event.kind === 'feedback') {
    const request = readRequest(event.text)
    seeds.push(...storehouse.lessonsFor(request.cues).filter(seed => request.names(seed)))
  }
  return seeds.filter((seed, index) => seeds.findIndex(other => other.situation === seed.situation) === index)
}

export function forgetFailures(mind: Mind): void {
  mind.struggles = []
}

/** Returns the sign `remembered` when a lesson came back. */
export function updateLessons(
  mind: Mind,
  event: MindEvent,
  observed: Observed,
  { settings, storehouse }: Deps,
): Sign[] {
  const { act, earlier, contacts } = observed
  const { ledger } = mind.manas
  const { time: now } = event
  const { halfLifeMs, seedHalfLifeMs } = settings
  if (event.kind === 'compaction') mind.lessons.told = []
  if (contacts.length === 0) return []

  const seeds = relevantSeeds(event, observed, storehouse)
  const retell = act !== undefined && isFailure(act.outcome) && !earlier
  const fix = act && earlier && describeFix(ledger, earlier, act)
  if (act && (isFailure(act.outcome) || !ledger.runs.some(run => run.failures > 0 && run.situation === mind.focus)))
    mind.focus = act.situation

  for (const { situation, valence, force } of contacts) {
    if (!situation) continue
    const lesson = fix && situation === act.situation ? { text: fix, author: 'fix' as const } : undefined
    storehouse.imprint({ situation, valence, force, at: now, lesson })
    countContact(mind, 'storehouse', situation)
    if (lesson) markTold(mind.lessons, situation, lesson.text)
  }

  expireLessons(mind.lessons, mind.step)
  const arrived = manifest(mind.lessons, seeds, { step: mind.step, now, seedHalfLifeMs, retell })
  for (const seed of seeds) if (needsReviving(seed, now, seedHalfLifeMs)) storehouse.revive(seed.situation, now)
  if (arrived.length === 0) return []
  stirBySign(mind.affect, 'remembered', now, halfLifeMs)
  return ['remembered']
}
