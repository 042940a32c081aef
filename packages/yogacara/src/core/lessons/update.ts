// What one event does to the seeds and lessons: it imprints seeds, may teach a lesson, and may bring lessons back.
import type { MindEvent } from '@dsh-mind/shared/events/types'
import { stirBySign } from '../affect.ts'
import { remember } from '../calls/memory.ts'
import { type Act, isCommand, isFailure } from '../calls/types.ts'
import type { Sign } from '../factors/signs.ts'
import type { Run } from '../ledger.ts'
import { countContact, type Deps, type Mind } from '../mind.ts'
import type { Contact } from '../senses/contact.ts'
import { trackBlockers } from './blockers.ts'
import { cueOf } from './cues.ts'
import { addOnce, providingLine, tidyLine } from './cures.ts'
import { failureDigests, lackOf } from './failures.ts'
import { fixOf } from './fixes.ts'
import { manifest, markTold } from './lessons.ts'
import { relevantSeeds } from './recall.ts'
import { type Lesson, needsReviving, type Storehouse, type Taught } from './seed.ts'

const MAX_FAILED_CHECKS = 6

interface Observed {
  act?: Act
  /** The failure that the act tried again. */
  earlier?: Run
  contacts: Contact[]
}

/** No lesson will quote anything that has happened so far. */
export function forgetFailures(mind: Mind): void {
  Object.assign(mind.lessons, { blockers: [], failedChecks: [] })
}

function learn({ lessons, acts, manas: { ledger } }: Mind, typed: Act, before: Run | undefined): Taught | undefined {
  const act = isCommand(typed) ? { ...typed, line: tidyLine(typed.line, acts) } : typed
  const earlier = before && { ...before, line: tidyLine(before.line, acts) }
  const { blockers, failedChecks } = lessons
  const failed = failedChecks.find(({ id }) => id === earlier?.step)
  const taught = trackBlockers(blockers, act) ?? (earlier && failed && fixOf(ledger, earlier, failed, act))
  const provided = failedChecks.length > 0 ? providingLine(act) : undefined
  for (const { ran } of failedChecks) addOnce(ran, provided)
  const digests = act.kind === 'check' && act.outcome === 'failed' && !lackOf(act) ? failureDigests(act) : []
  if (digests.length > 0) remember(failedChecks, { id: ledger.step, digests, ran: [] }, MAX_FAILED_CHECKS)
  // A call with no program in its key would share its lesson with every other such call.
  return taught?.situation.includes(':') && !act.execution?.isUnsure ? taught : undefined
}

/** Rewording a known lesson would only make it be told again. */
function isKnown({ situation, lesson, gist }: Taught, storehouse: Storehouse): boolean {
  const says = ({ text, failures = [] }: Lesson): boolean =>
    Boolean(gist?.every(part => text.includes(part)) && lesson.failures?.every(each => failures.includes(each)))
  return storehouse.lessonsFor([cueOf(situation)]).some(seed => seed.lesson && says(seed.lesson))
}

function moveFocus(mind: Mind, act: Act): void {
  const isStillFailing = mind.manas.ledger.runs.some(run => run.failures > 0 && run.situation === mind.focus)
  if (isFailure(act.outcome) || !isStillFailing) mind.focus = act.situation
}

/** A lesson stays for a few steps, and a fix only until its command works. */
function expireLessons({ lessons, step }: Mind, act: Act | undefined): void {
  const worked = act && isCommand(act) && act.outcome === 'ok' ? cueOf(act.situation) : undefined
  lessons.atHand = lessons.atHand.filter(
    ({ seed, untilStep, isFix }) => untilStep > step && !(isFix && cueOf(seed.situation) === worked),
  )
}

/** Returns the sign `remembered` when a lesson came back. */
export function updateLessons(mind: Mind, event: MindEvent, observed: Observed, deps: Deps): Sign[] {
  const { act, earlier, contacts } = observed
  const { settings, storehouse } = deps
  const { time: now } = event
  const { halfLifeMs, seedHalfLifeMs } = settings
  if (event.kind === 'compaction') mind.lessons.told = []
  if (contacts.length === 0) return []

  const situations = [...new Set([act, ...contacts].flatMap(each => each?.situation ?? []))]
  const seeds = relevantSeeds({ event, act, situations, place: mind.acts }, storehouse)
  const learnt = act && learn(mind, act, earlier)
  const taught = learnt && !isKnown(learnt, storehouse) ? learnt : undefined
  if (act) moveFocus(mind, act)

  for (const { situation, valence, force } of contacts) {
    if (!situation) continue
    storehouse.imprint({ situation, valence, force, at: now, ...(taught?.situation === situation && taught) })
    countContact(mind, 'storehouse', situation)
  }
  if (taught && !situations.includes(taught.situation)) storehouse.imprint({ ...taught, valence: 0, force: 0, at: now })
  // The agent knows the bug that it has just fixed. A setup mistake that it makes again is worth one reminder.
  if (taught && !taught.lesson.isSetup) markTold(mind.lessons, taught.situation, taught.lesson.text)

  expireLessons(mind, act)
  const retell = act !== undefined && isFailure(act.outcome) && !earlier
  const arrived = manifest(mind.lessons, seeds, { step: mind.step, now, seedHalfLifeMs, retell })
  for (const seed of seeds) if (needsReviving(seed, now, seedHalfLifeMs)) storehouse.revive(seed.situation, now)
  if (arrived.length === 0) return []
  stirBySign(mind.affect, 'remembered', now, halfLifeMs)
  return ['remembered']
}
